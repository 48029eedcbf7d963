// Typed fields, and the types that results get from their values.
#include "api/schema.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "api/request.hpp"
#include "api/words.hpp"

namespace reckon::api {
namespace {

std::string spelling(const Value& blank) {
  return type_name(blank, {"flag", "int", "digits", "real", "text", "any", "null", "list({})", "tuple({})",
                           "pair({}, {})", "record {}", "one of {}", " or "});
}

TEST(Schema, ABlankValueKeepsItsType) {
  EXPECT_EQ(spelling(std::optional<mpz_class>()), "digits | null");
  EXPECT_EQ(spelling(std::vector<std::optional<double>>()), "list(real | null)");
  EXPECT_EQ(spelling(std::optional<std::vector<std::string>>()), "list(text) | null");
  EXPECT_EQ(spelling(list_of(std::vector<int>(), [](int n) { return pair(n, n > 0); })),
            "list(pair(int, flag))");
  EXPECT_EQ(spelling(one_of("9|five", 0)), R"(one of 9 or "five")");
  EXPECT_EQ(spelling(null_unless(false, record("Cell", {{"x", 1}}))), "record Cell | null");
}

TEST(Schema, AResultThatDiffersFromItsTableIsNoticed) {
  const Object blank{{"moves", std::optional<int>()}, {"answer", one_of("yes|no", "")}};
  EXPECT_TRUE(has_type_of(Object{{"moves", 3}, {"answer", "no"}}, blank));
  EXPECT_TRUE(has_type_of(Object{{"moves", {}}, {"answer", "yes"}}, blank));
  for (const Object& wrong : std::vector<Object>{{{"moves", 3}},
                                                 {{"moves", 3}, {"answer", "no"}, {"more", 1}},
                                                 {{"steps", 3}, {"answer", "no"}},
                                                 {{"moves", 3.5}, {"answer", "no"}},
                                                 {{"moves", digits(3)}, {"answer", "no"}},
                                                 {{"moves", only_if(false, 3)}, {"answer", "no"}},
                                                 {{"moves", 3}, {"answer", "maybe"}},
                                                 {{"moves", 3}, {"answer", {}}}}) {
    EXPECT_FALSE(has_type_of(wrong, blank));
  }
}

// Python and TypeScript have one class for each name.
TEST(Schema, EachKeyIsExplainedAndEachNameIsOneKind) {
  for (const Group& group : groups()) {
    const std::vector<Result> kinds = kinds_of_result(group.verbs());
    for (const Verb& verb : group.verbs()) {
      EXPECT_EQ(verb.results.empty(), verb.gives == Gives::picture) << verb.name;
      for (const Result& kind : verb.results) {
        const Object& keys = std::ranges::find(kinds, kind.name, &Result::name)->keys;
        EXPECT_TRUE(std::ranges::equal(joined(kind.keys, {notes_key()}), keys, {}, &Key::name, &Key::name))
            << kind.name;
      }
    }
    for (const Result& kind : kinds) {
      EXPECT_NE(kind.name, "");
      for (const Key& key : kind.keys) EXPECT_STRNE(key.help, "") << kind.name << '.' << key.name;
    }
  }
}

TEST(Fields, AProbabilityIsTextOrANumberFrom0To1) {
  const Verb verb{.options = {field::probability("slip", "").by_default(0.5)}};
  const auto slip = [&](const Value& given) { return Request(verb, {{"slip", given}}).real("slip"); };
  EXPECT_EQ(slip("0.1"), 0.1);
  EXPECT_EQ(slip("1e-6"), 1e-6);
  EXPECT_EQ(slip(0.3), 0.3);
  EXPECT_EQ(slip(1), 1);
  EXPECT_EQ(slip({}), 0.5);
  for (const Value& bad : std::vector<Value>{"1.01", "-0.1", "10%", "0,1", "", "1e400", std::nan("")})
    EXPECT_THROW(slip(bad), InputError);
}

TEST(Fields, AnOptionThatIsNotGivenIsLeftAlone) {
  const Verb verb{.options = {field::integer("limit", "K", 1, 9), field::cells("start", "")}};
  const Request request(verb, {{"start", "1,2;3,4"}});
  std::optional<int> limit = 7;
  std::vector<racetrack::Point> starts;
  request.read("limit", limit);
  request.read("start", starts);
  EXPECT_EQ(limit, 7);
  EXPECT_EQ(starts, (std::vector<racetrack::Point>{{1, 2}, {3, 4}}));
}

TEST(Words, AnInternalFaultSaysSoOnce) {
  for (const char* cause : {"no predecessor", "internal fault: no predecessor"}) {
    EXPECT_EQ(internal_fault(std::logic_error(cause)),
              "internal fault: no predecessor; this is a fault in reckon, not in the input");
  }
}

}  // namespace
}  // namespace reckon::api
