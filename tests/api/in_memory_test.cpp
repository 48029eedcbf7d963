// The api as a browser uses it: verbs by name, JSON in and out, and no files.
#include "api/in_memory.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "api/json.hpp"

namespace reckon::api {
namespace {

struct Reply {
  Ending ending;
  std::vector<Object> results;
};

Reply ask(std::string_view verb, std::string_view request) {
  Reply reply;
  const auto keep = [&](const Object& result) { reply.results.push_back(result); };
  reply.ending = run_in_memory(find_verb(verb), parse_request(request), {.result = keep});
  return reply;
}

std::string key(const Object& result, std::string_view name) {
  const auto found = std::ranges::find(result, name, &Key::name);
  return found == result.end() || !found->value.in_json ? "absent" : to_json(found->value);
}

std::string refusal(std::string_view verb, std::string_view request) {
  try {
    ask(verb, request);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(InMemory, ShotsAreAListOrText) {
  for (const char* shots : {"[0, null, 1, 6]", R"("0 x 1 6")"}) {
    const Reply reply = ask("submarine verify", R"({"n": 4, "shots": )" + std::string(shots) + "}");
    EXPECT_EQ(reply.ending.exit, Exit::check_failed);
    EXPECT_EQ(key(reply.results.at(0), "escape"), R"({"start":3,"velocity":0})");
    EXPECT_NE(key(reply.results.at(0), "notes").find("mod 4"), std::string::npos);
  }
}

TEST(InMemory, ATrackIsTextOrBytes) {
  for (const char* track : {R"("S..F")", "[83, 46, 46, 70]"}) {
    const Reply reply = ask("race solve", R"({"start": [1, 0], "track": )" + std::string(track) + "}");
    EXPECT_EQ(key(reply.results.at(0), "starts"), "[[1,0]]");
    EXPECT_EQ(key(reply.results.at(0), "moves"), "2");
  }
  EXPECT_EQ(
      key(ask("race verify", R"({"track": "S.F", "path": [[0,0],[1,0],[2,0]]})").results.at(0), "legal"),
      "true");
}

TEST(InMemory, ResultsAndProgressArriveAsTheyCome) {
  std::vector<std::string> events;
  const Listeners listeners{[&](const Progress& progress) { events.emplace_back(progress.task); },
                            [&](const Object& result) { events.push_back(key(result, "radius")); }};
  run_in_memory(find_verb("race circle"), {{"radius", "1..2"}}, listeners);
  events.erase(std::unique(events.begin(), events.end()), events.end());
  EXPECT_EQ(events, (std::vector<std::string>{"laps", "1", "laps", "2"}));
}

TEST(InMemory, LargeIntegersAreStrings) {
  EXPECT_EQ(key(ask("lander moves", R"({"state": ["0", "10^40"]})").results.at(0), "moves"),
            R"("200000000000000000000")");
}

TEST(InMemory, BadRequestsAreRefused) {
  EXPECT_EQ(refusal("submarine sink", "{}"), "'submarine sink' is not a verb");
  EXPECT_EQ(refusal("submarine find", "{}"), "N is missing");
  EXPECT_EQ(refusal("submarine find", "[6]"), "a request must be one JSON object");
  EXPECT_EQ(refusal("submarine find", R"({"n": 6.5})"), "N must be an integer");
  EXPECT_EQ(refusal("submarine find", R"({"n": 6, "fast": true})"), "find has no field 'fast'");
  EXPECT_EQ(refusal("submarine find", R"({"n": 6, "fresh": "no"})"),
            "the option fresh must be true or false");
  EXPECT_EQ(refusal("submarine count", R"({"n": 3, "length": 5, "journal": "j"})"),
            "a journal needs a file system");
  EXPECT_EQ(refusal("race solve", R"({"track": "S.F", "draw": "f.svg"})"), "an output needs a file system");
}

TEST(Json, TextStaysText) {
  EXPECT_EQ(to_json(Object{{"a", "\"\n\xff"}, {"b", only_if(false, 1)}, {"c", 2.0}, {"d", digits(-3)}}),
            R"({"a":"\"\n)"
            "\xEF\xBF\xBD"
            R"(","c":2.0,"d":"-3"})");
}

TEST(Tables, EachVerbIsWhole) {
  for (const Group& group : groups()) {
    for (const Verb& verb : group.verbs()) {
      SCOPED_TRACE(verb.example);
      EXPECT_EQ(&find_verb(group.name + ' ' + verb.name), &verb);
      EXPECT_TRUE(verb.run != nullptr && !verb.summary.empty());
      std::set<std::string> names;
      for (const Field& field : joined(joined(verb.operands, verb.options), common_fields()))
        EXPECT_TRUE(names.insert(field.name).second) << field.name;
    }
  }
}

}  // namespace
}  // namespace reckon::api
