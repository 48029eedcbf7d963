// Given shots and restricted speeds, against plain enumeration.
#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "reckon/submarine/certificate.hpp"
#include "reckon/submarine/cnf.hpp"
#include "reckon/submarine/journal.hpp"
#include "search/oracle.hpp"
#include "submarine/exact/runner.hpp"
#include "support/random.hpp"

namespace reckon::submarine {
namespace {

struct VariantCase {
  int n = 0, length = 0;
  SearchOptions options;

  std::vector<Strategy> winners(int shots) const {
    return oracle::winning_lists(n, shots, options.given, options.speeds);
  }
  std::string name() const {
    return testing::PrintToString(std::tuple(n, length, options.given, options.speeds));
  }
};

// Given shots, idle steps and free times are mixed, and few enough times are free to enumerate them. Shots
// that are all 0, and speeds around 0 or in steps, keep many symmetries.
VariantCase seeded_case(int seed, double most_lists) {
  Random random(seed);
  VariantCase c{.n = 1 + random.below(6)};
  const int n = c.n, kind = random.below(4);
  for (int i = 0, some = 1 + random.below(n); kind != 0 && i < some; ++i) {
    c.options.speeds.push_back(kind == 1 ? random.below(3 * n) - n : kind == 2 ? i - some / 2 : 2 * i);
  }
  const int free_times =
      random.below(3) == 0 ? random.below(n + 1) : std::log(most_lists) / std::log(std::max(n, 3));
  const int spread = random.below(2) == 0 ? 1 : n;
  Strategy& given = c.options.given;
  given.assign(random.below(free_times + 1), any_shot);
  const int free_after = free_times - static_cast<int>(given.size());
  for (int more = random.below(2 * n + 1) + (kind == 0 ? 1 : 0); more > 0; --more) {
    given.insert(given.begin() + random.below(given.size() + 1),
                 random.below(4) == 0 ? idle : random.below(spread));
  }
  c.length = static_cast<int>(given.size()) + free_after;
  c.options.engine = seed % 2 == 0 ? Engine::automatic : Engine::plain;
  return c;
}

void expect_as_enumeration(int first_seed, int cases) {
  int with_winners = 0;
  for (int seed = first_seed; seed < first_seed + cases; ++seed) {
    const VariantCase c = seeded_case(seed, 4100);
    SCOPED_TRACE(c.name());
    const Control control{.threads = 1U + seed % 3};
    const std::vector<Strategy> winners = c.winners(c.length);
    with_winners += winners.empty() ? 0 : 1;
    EXPECT_EQ(count(c.n, c.length, {c.options}, control).count, winners.size());

    std::vector<Strategy> lists;
    const auto keep = [&](const Strategy& shots) {
      lists.push_back(shots);
      return true;
    };
    EXPECT_EQ(list(c.n, c.length, keep, {c.options}, control), Status::complete);
    std::ranges::sort(lists);
    EXPECT_EQ(lists, winners);

    const Decision decision = decide(c.n, c.length, c.options, control);
    EXPECT_EQ(decision.result, winners.empty() ? Answer::no : Answer::yes);
    EXPECT_TRUE(!decision.shots || std::ranges::binary_search(winners, *decision.shots));
    EXPECT_TRUE(winners.empty() ? decision.lower > c.length : decision.upper <= c.length);
  }
  EXPECT_GT(with_winners, cases / 3);
  EXPECT_LT(with_winners, cases - cases / 15);
}

TEST(Variants, CountListAndDecideAsEnumerationDoesOnAnyThreads) { expect_as_enumeration(0, 60); }

TEST(Variants, CountListAndDecideAsEnumerationDoesSlow) { expect_as_enumeration(60, 240); }

TEST(Variants, SolveGivesTheEarliestOfTheShortest) {
  int checked = 0;
  for (int seed = 1000; seed < 1300; ++seed) {
    const VariantCase c = seeded_case(seed, 4100);
    SCOPED_TRACE(c.name());
    const Solution solution = solve(c.n, {c.options, true}, {.threads = 1});
    ASSERT_TRUE(solution.optimal && solution.earliest);
    if (solution.upper > c.length) {
      EXPECT_TRUE(c.winners(c.length).empty());
      continue;
    }
    ++checked;
    EXPECT_EQ(solution.shots, c.winners(solution.upper).at(0));
    EXPECT_TRUE(solution.upper == std::ssize(c.options.given) || c.winners(solution.upper - 1).empty());
  }
  EXPECT_GT(checked, 100);
}

// These are too large to enumerate.
TEST(Variants, SymmetryChangesNoCountSlow) {
  const Control control{.threads = 1};
  for (const VariantCase& c : {VariantCase{7, 13, {.given = {0, any_shot, 0}}},
                               {8, 12, {.speeds = {0, 2, 4, 6, 1}}},
                               {9, 12, {.speeds = {-1, 0, 1}}},
                               {6, 12, {.given = {0, idle, any_shot, any_shot, any_shot, any_shot, 3}}}}) {
    const auto counted = [&](const exact::Cuts& cuts) {
      Watch watch(control, "test");
      const auto plan = exact::Plan::for_variant(Variant(c.n, c.options), c.length, cuts, watch).value();
      return exact::search_all_units(plan, exact::Goal::count, watch).findings;
    };
    const exact::Findings with = counted({}), without = counted({.symmetry = false});
    EXPECT_GT(with.count, 0) << c.name();
    EXPECT_EQ(with.count, without.count) << c.name();
    EXPECT_LT(with.nodes, without.nodes) << c.name();
  }
}

TEST(Variants, ThatRuleNothingOutCountAsTheWholeGame) {
  EXPECT_EQ(count(7, 13, {{.given = {any_shot}}}).count, 2700096);
  EXPECT_EQ(count(6, 12, {{.given = {idle, idle}, .speeds = {-3, -2, -1, 0, 1, 2}}}).count, 31104);
  EXPECT_EQ(count(6, 10, {{.given = {4, 1}}}).count, 31104 / 36);
}

TEST(Variants, UseATheoremOnlyWhereItHolds) {
  const SearchOptions one_speed{.speeds = {3}};
  const Solution solution = solve(7, {one_speed});
  EXPECT_EQ(solution.lower, 7);
  EXPECT_EQ(solution.upper, 7);
  EXPECT_EQ(decide(7, 7, one_speed).result, Answer::yes);
  EXPECT_EQ(count(7, 7, {one_speed}).count, 5040);
  EXPECT_EQ(solve(64, {{.speeds = {0, 32}}}).upper, 64);
  // All speeds keep the theorem, but 13 shots no longer do once one is wasted.
  EXPECT_EQ(decide(7, 12, {.given = {0}}).method, Method::theorem);
  EXPECT_EQ(decide(7, 13, {.given = {0, idle}}).result, Answer::no);
}

TEST(Variants, ThatAreStoppedStillGiveAStrategy) {
  const SearchOptions options{.given = {0, 5, idle, 7}};
  const Solution solution = solve(20, {options}, {.deadline = std::chrono::steady_clock::now()});
  EXPECT_EQ(solution.stopped_by, StopReason::time);
  EXPECT_TRUE(oracle::wins(20, solution.shots));
  EXPECT_EQ(Strategy(solution.shots.begin(), solution.shots.begin() + 4), options.given);
}

TEST(Variants, RefuseWhatTheyCannotDo) {
  const SearchOptions given{.given = {0, 0}};
  std::ostringstream out;
  EXPECT_THROW(decide(6, 1, given), InputError);
  EXPECT_THROW(decide(6, 10, {.given = {6}}), InputError);
  EXPECT_THROW(decide(6, 10, {.given = {-3}}), InputError);
  EXPECT_THROW(solve(6, {{.given = Strategy(max_length + 1)}}), InputError);
  EXPECT_THROW(decide(6, 10, {.engine = Engine::split, .speeds = {0}}), InputError);
  EXPECT_THROW(count(6, 10, {given, true}), InputError);
  EXPECT_THROW(list(6, 10, [](const Strategy&) { return true; }, {given, false, true}), InputError);
  EXPECT_THROW(decide(6, 10, given, {.shard = Shard{0, 2}}, {}), InputError);
  EXPECT_THROW(estimate(6, 10, given, "", {}), InputError);
  EXPECT_THROW(certify(6, 9, out, given), InputError);
}

TEST(Speeds, VerifyChecksOnlyThose) {
  Random random(3);
  for (int seed = 0; seed < 300; ++seed) {
    const VariantCase c = seeded_case(seed, 100);
    Strategy shots(random.below(4 * c.n));
    for (Shot& shot : shots) shot = random.below(c.n + 1) - 1;
    const Verdict verdict = verify(c.n, shots, VerifyOptions{.speeds = c.options.speeds}, {.threads = 1});
    EXPECT_EQ(verdict.wins, oracle::wins(c.n, shots, c.options.speeds)) << c.name();
  }
  const Verdict verdict = verify(7, Strategy(7, 0), VerifyOptions{.speeds = {8, 1, 0, -1}}, {});
  EXPECT_EQ(verdict.velocities, 3);
  EXPECT_EQ(verdict.escapes, 6U);
  EXPECT_EQ(verdict.escape, (Submarine{1, 0}));
}

// Whether the shots satisfy every clause of a formula, whose header must count its clauses rightly.
bool satisfies(const std::string& formula, int n, const Strategy& shots) {
  std::istringstream in(formula.substr(formula.find("p cnf") + 5));
  int variables = 0, clauses = 0;
  in >> variables >> clauses;
  bool all = true, any = false;
  for (int literal = 0; in >> literal;) {
    if (literal == 0) {
      all &= std::exchange(any, false);
      --clauses;
    } else {
      any |= (shots[(std::abs(literal) - 1) / n] == (std::abs(literal) - 1) % n) == (literal > 0);
    }
  }
  EXPECT_EQ(clauses, 0);
  return all;
}

TEST(Speeds, FormulaHasTheWinningListsAsItsModels) {
  const std::vector<int> speeds{1, 3};
  std::ostringstream plain, broken;
  cnf(plain, 4, 5, CnfOptions{.speeds = speeds}, {});
  cnf(broken, 4, 5, CnfOptions{true, speeds}, {});
  int winners = 0;
  for (int code = 0; code < 1024; ++code) {
    const Strategy shots{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6 & 3, code >> 8};
    const bool wins = oracle::wins(4, shots, speeds);
    winners += wins ? 1 : 0;
    EXPECT_EQ(satisfies(plain.str(), 4, shots), wins);
    EXPECT_EQ(satisfies(broken.str(), 4, shots), wins && shots[0] == 0);
  }
  EXPECT_GT(winners, 0);
}

}  // namespace
}  // namespace reckon::submarine
