#include "io/shots.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace reckon::io {
namespace {

using namespace std::string_view_literals;
using submarine::idle;
using submarine::Strategy;

std::string shot_error(std::string_view text) {
  try {
    parse_shots(text, 6);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Shots, ReadsListsAsPeopleTypeThem) {
  for (const std::string_view text :
       {"0 x 5"sv, "0,x,5"sv, " 0 ;\tX ; 5 ;"sv, "[0, null, 5]"sv, "{0,x,5}"sv, "(0, None, 5,)"sv,
        "\n0\r\nx\r5"sv, "[\n 0,\n x,\n 5\n]\n"sv, "# mine\n0 # first\n# beats f(5) = 9\nx 5"sv,
        R"("0","x","5")"sv, R"({"0","x","5"})"sv, ",,,\n,0,x,5,,\n"sv, "+0 x 5.0"sv,
        "\xEF\xBB\xBF"
        "0\u00A0x 5"sv,
        "\xFF\xFE"
        "0\0 \0x\0 \0"
        "5\0"sv,
        R"({"n":6,"escape":{"start":1},"shots":[0,null,5],"other":[1,2]})"sv,
        "{\n \"shots\": [\n 0,\n \"x\",\n 5\n ]\n}"sv}) {
    const ShotList list = parse_shots(text, 6);
    EXPECT_EQ(list.shots, (Strategy{0, idle, 5})) << text;
    EXPECT_EQ(list.note, "") << text;
  }
}

TEST(Shots, ReducesWithANote) {
  const ShotList list = parse_shots("0 6 -1 \u22122 10^30+1 1_000 99999999999999999999", 6);
  EXPECT_EQ(list.shots, (Strategy{0, 0, 5, 4, 5, 4, 3}));
  EXPECT_EQ(list.note, "the shot '6' at time 1 was reduced mod 6, and so were 5 more");
}

TEST(Shots, TakesTheResultForItsN) {
  const char* plain =
      "# f(5) = 9\n1 1\n# f(6) = 10\n# more\n2 2\n# 28 <= f(18) <= 32\n3 17\n# N = 7: so\n4\n";
  const char* json = "{\"n\":5,\"shots\":[1,1]}\n{\"shots\":[2,2],\"n\":6}\n\n{\"n\":18,\"shots\":[3,17]}\n";
  for (const char* text : {plain, json}) {
    EXPECT_EQ(parse_shots(text, 6).shots, (Strategy{2, 2}));
    EXPECT_EQ(parse_shots(text, 6).note, "");
    EXPECT_EQ(parse_shots(text, 18).shots, (Strategy{3, 17}));
  }
}

TEST(Shots, RefusesWhatCouldBeMisread) {
  const std::pair<const char*, const char*> cases[] = {
      {"0 1\n2 three\n", "line 2: a shot must be a number, not 'three'"},
      {"0 1.5", "whole number"},
      {"0-1-2", "separate shots"},
      {"0,,2", "missing between"},
      {"[0 1", "closing ']'"},
      {"[0 1)", "unmatched"},
      {"[0 1] [2]", "one list"},
      {"[[0,1],[1,2]]", "one list"},
      {"[0 1] 2", "follows the closing"},
      {"", "no shots"},
      {"# nothing\n[]", "no shots"},
      {R"({"n":6,"result":"no","shots":null})", "no shots"},
      {"# N = 7: 2 shots\n0 1", "for N = 7, not N = 6"},
      {R"({"n":7,"shots":[0]})", "for N = 7, not N = 6"},
      {"{\"shots\":[0]}\n{\"shots\":[1]}", "several strategies"},
      {"# f(6) = 10\n0\n# f(6) = 10\n1", "several strategies"},
      {R"({"shots":[0,1)", "cut short"},
      {R"({"shots":[[0]]})", "list of numbers"},
      {R"({"shots":{"a":1}})", "list of numbers"},
      {R"({"shots":[true]})", "must be a number"}};
  for (const auto& [text, cause] : cases) {
    EXPECT_NE(shot_error(text).find(cause), std::string::npos) << text << ": " << shot_error(text);
  }
}

TEST(Shots, ReadsWhatItWrites) {
  Strategy shots;
  for (int t = 0; t < 30'000; ++t) shots.push_back(t * 333 - 1);
  std::ostringstream text;
  write_shots(text, shots);
  EXPECT_EQ(parse_shots(text.str(), submarine::max_n).shots, shots);
}

}  // namespace
}  // namespace reckon::io
