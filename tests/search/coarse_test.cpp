// The coarse search and its automata, against enumeration, each other and known strategies.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "reckon/submarine/bounds.hpp"
#include "search/starts.hpp"
#include "submarine/exact/choice.hpp"
#include "support/arithmetic.hpp"
#include "support/random.hpp"

namespace reckon::submarine::exact {
namespace {

// Two separately written programs gave these numbers.
TEST(CoarseSearch, CountsThePatternsOfTwoCosetsSlow) {
  for (const auto& [n, length, patterns] : {std::array{14, 23, 0},
                                            {14, 24, 24},
                                            {18, 31, 0},
                                            {22, 38, 0},
                                            {22, 39, 88},
                                            {22, 40, 21600},
                                            {26, 46, 0},
                                            {26, 47, 2012}}) {
    EXPECT_EQ(std::ssize(patterns_of(Split(n, length, 2), {})), patterns) << n << " " << length;
  }
}

TEST(CoarseSearch, LayersGiveThePatternsThatTimesDoSlow) {
  for (const Case c : {Case{14, 25, 2}, {12, 19, 3}, {15, 26, 3}, {12, 19, 4}, {9, 17, 3}}) {
    const Split split(c.n, c.length, c.modulus);
    ASSERT_TRUE(LayerTables::suit(split));
    const std::vector<Shots> patterns = patterns_of(split, {}, {0, 0});
    EXPECT_FALSE(patterns.empty()) << c.n;
    EXPECT_EQ(patterns, patterns_of(split, {.layers = false}, {0, 0})) << c.n;
  }
}

// With few shots to spare, late columns have one or two deals, and the layer search looks for forced ones.
TEST(CoarseSearch, LayersGiveThePatternsThatTimesDoWhereDealsAreFewSlow) {
  for (const Case c : {Case{12, 18, 3}, {21, 37, 3}, {12, 19, 4}}) {
    const Split split(c.n, c.length, c.modulus);
    Watch watch(one_thread, "test");
    const Units units = Units::list(split, default_layout(c.n, c.length, c.modulus).depth, {}, watch).value();
    const CoarseStage layers = CoarseStage::build(split, {}, watch).value(),
                      times = CoarseStage::build(split, {.layers = false}, watch).value();
    const auto by_layers = layers.search(), by_times = times.search();
    Pulse pulse([] { return false; });
    std::size_t patterns = 0;
    for (std::uint64_t unit = 0; unit < std::min<std::uint64_t>(units.size(), 1000); ++unit) {
      const Shots start(units[unit].shots.begin(), units[unit].shots.end());
      const std::vector<Shots> expected = patterns_of(*by_times, start, pulse);
      ASSERT_EQ(patterns_of(*by_layers, start, pulse), expected) << c.n << " " << unit;
      patterns += expected.size();
    }
    EXPECT_GT(patterns, 0) << c.n;
  }
}

// The sanitizers skip the slow tests, so these small cases take them through both coarse searches.
TEST(CoarseSearch, LayersAndTimesAgreeForEachSmallModulus) {
  for (const auto& [n, m] : {std::pair{10, 2}, {12, 3}, {12, 4}}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), m);
    const Shots start = start_of(known, split, 3);
    const std::vector<Shots> patterns = patterns_of(split, {}, start);
    EXPECT_EQ(std::ranges::count(patterns, pattern_of(known, split)), 1) << m;
    EXPECT_EQ(patterns, patterns_of(split, {.layers = false}, start)) << m;
  }
}

bool table_allows(const ProfileTable& table, const Split& split, const Shots& pattern) {
  std::vector<Profile> profiles(split.m * split.m, Profile(split.q));
  auto shot = pattern.begin();
  for (const Cell& cell : split.cells) {
    if (!std::is_sorted(shot, shot + cell.size)) return false;
    for (int i = 0; i < cell.size; ++i, ++shot) {
      for (int v = 0; v < split.m; ++v)
        ++profiles[v * split.m + mod(*shot - v * cell.direction, split.m)][cell.direction % split.q];
    }
  }
  return std::ranges::all_of(profiles, [&](const Profile& profile) { return table.allows(profile); });
}

// No whole count is small enough for a large m or q, so only the last shots of a record are left open.
TEST(CoarseSearch, CompletesARecordAsEnumerationDoesSlow) {
  for (const auto& [n, m, open] : {std::array{18, 2, 15},
                                   {22, 2, 15},
                                   {21, 3, 10},
                                   {24, 3, 10},
                                   {20, 4, 8},
                                   {18, 6, 6},
                                   {24, 8, 5},
                                   {18, 9, 5},
                                   {24, 12, 4}}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), m);
    Watch watch(one_thread, "test");
    const ProfileTable table = ProfileTable::build(split, {}, watch).value();
    Shots pattern = pattern_of(known, split);
    const Shots start(pattern.begin(), pattern.end() - open);
    std::fill(pattern.end() - open, pattern.end(), 0);
    std::vector<Shots> expected;
    for (int t = split.length; t >= std::ssize(start);) {
      if (table_allows(table, split, pattern)) expected.push_back(pattern);
      for (t = split.length - 1; t >= std::ssize(start) && ++pattern[t] == m; --t) pattern[t] = 0;
    }
    EXPECT_EQ(std::ranges::count(expected, pattern_of(known, split)), 1) << n << " " << m;
    EXPECT_EQ(patterns_of(split, {}, start), expected) << n << " " << m;
  }
}

std::vector<Profile> coset_profiles(const Strategy& shots, const Split& split) {
  std::vector<Profile> profiles(split.m * split.m, Profile(split.q));
  for (int t = 0; t < split.length; ++t) {
    for (int v = 0; v < split.m; ++v) ++profiles[v * split.m + mod(shots[t] - v * t, split.m)][t % split.q];
  }
  return profiles;
}

// These records have shots to spare, and so more live columns than a test can afford. The sweeps therefore
// get a thinner table: the record's own profiles, and a sample of the others. That also leaves them no slack.
TEST(CoarseSearch, KeepsTheRecordsOfOpenCasesSlow) {
  for (const int n : {26, 28, 33, 36}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), choose_modulus(n, {}));
    Watch watch(one_thread, "test");
    const ProfileTable table = ProfileTable::build(split, {}, watch).value();
    ProfileTable thinner{.enough = split.length + 1, .strides = table.strides};
    for (std::size_t i = 0; i < table.listed.size(); i += table.listed.size() / 200 + 1)
      thinner.listed.push_back(table.listed[i]);
    for (const Profile& profile : coset_profiles(known, split)) {
      EXPECT_TRUE(table.allows(profile)) << n;
      thinner.listed.push_back(table.index_of(profile));
    }
    const std::set distinct(thinner.listed.begin(), thinner.listed.end());
    thinner.listed.assign(distinct.begin(), distinct.end());

    const auto columns =
        ColumnAutomaton::build(CosetAutomaton::build(thinner, split, watch).value(), split.m, true, watch);
    const LayerTables layers = LayerTables::build(split, *columns, watch).value();
    Pulse pulse([] { return false; });
    const Shots wanted = pattern_of(known, split);
    EXPECT_FALSE(make_layer_search(layers)->run(start_of(known, split, 2), pulse, [&](auto shots) {
      return !std::ranges::equal(shots, wanted);
    })) << n;
  }
}

// The patterns that the table allows do not depend on how soon the others are seen to fail.
TEST(CoarseSearch, LookingAheadLosesNoPattern) {
  for (const auto& [n, m, open] : {std::array{14, 2, 22}, {15, 3, 15}, {12, 4, 9}, {10, 5, 6}, {12, 6, 6}}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), m);
    Shots start = pattern_of(known, split);
    start.resize(start.size() - open);
    const std::vector<Shots> patterns = patterns_of(split, {}, start);
    EXPECT_FALSE(patterns.empty()) << n << " " << m;
    EXPECT_EQ(patterns, patterns_of(split, {.columns = false, .layers = false}, start)) << n << " " << m;
  }
}

// A thread's tables are emptied at nearly every step, and each question is broken off once.
TEST(CoarseSearch, ForgettingAndStoppingChangeNoNode) {
  for (const auto& [n, m, open] : {std::array{12, 4, 12}, {10, 5, 9}, {12, 6, 8}, {24, 12, 4}}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), m);
    Shots start = pattern_of(known, split);
    start.resize(start.size() - open);
    Watch watch(one_thread, "test");
    const auto cosets = CosetAutomaton::build(ProfileTable::build(split, {}, watch).value(), split, watch);
    TimeSteps steps = TimeSteps::build(cosets.value(), m, true, watch).value();
    const std::uint64_t spare = watch.spare_memory();
    Pulse roomy([] { return false; }), cramped([] { return false; });
    const std::vector<Shots> patterns = patterns_of(*make_time_search(split, steps), start, roomy);
    EXPECT_FALSE(patterns.empty()) << n << " " << m;

    steps.room = 1 << 14;
    auto search = make_time_search(split, steps);
    for (int effort = 1 << 19; effort > 0; effort /= 2) {
      Pulse impatient([] { return true; });
      impatient.spend((1 << 20) - effort);
      patterns_of(*search, start, impatient);
    }
    EXPECT_EQ(patterns_of(*search, start, cramped), patterns) << n << " " << m;
    EXPECT_EQ(cramped.nodes(), roomy.nodes()) << n << " " << m;
    search.reset();
    EXPECT_EQ(watch.spare_memory(), spare);
  }
}

// These have far too many live columns to list.
TEST(CoarseSearch, FollowsTheRecordsOfLargeModuliInLittleMemorySlow) {
  for (const int n : {30, 35, 40}) {
    const Strategy known = find(n).shots;
    const Split split(n, std::ssize(known), choose_modulus(n, {}));
    const Control small{.threads = 1, .memory = 1 << 28};
    Watch watch(small, "test");
    const CoarseStage stage = CoarseStage::build(split, {}, watch).value();
    const Shots wanted = pattern_of(known, split);
    Pulse pulse([] { return false; });
    const std::vector<Shots> patterns =
        patterns_of(*stage.search(), {wanted.begin(), wanted.end() - 4}, pulse);
    EXPECT_EQ(std::ranges::count(patterns, wanted), 1) << n;
  }
}

// A column that could not be stored must not pass for a dead one.
TEST(CoarseSearch, ReportsAStopWhenMemoryRunsOut) {
  const Control small{.threads = 1, .memory = 1 << 20};
  Watch watch(small, "test");
  const CoarseStage stage = CoarseStage::build(Split(30, 43, 6), {}, watch).value();
  Pulse pulse([] { return false; });
  EXPECT_FALSE(stage.search()->run({}, pulse, [](auto /*shots*/) { return true; }));
  EXPECT_EQ(watch.stopped_by(), StopReason::memory);
}

TEST(CosetAutomaton, IsTheTableOnAnyThreads) {
  const Split split(40, 52, 5);
  Watch alone(one_thread, "test");
  const Control four{.threads = 4};
  Watch shared(four, "test");
  const ProfileTable table = ProfileTable::build(split, {}, shared).value();
  const CosetAutomaton one = CosetAutomaton::build(table, split, alone).value(),
                       many = CosetAutomaton::build(table, split, shared).value();
  for (std::size_t i = 0; i < one.steps.size(); ++i) EXPECT_EQ(one.steps[i].states(), many.steps[i].states());
  const auto layers = cells_by_layer(split);
  Random random(1);
  int listed = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    Profile profile(split.q);
    State state = many.start;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      const int hits = profile[layers[i][0].direction % split.q] =
          random.below(random.below(many.steps[i].times + 1) + 1);
      state = many.steps[i].moves_of(state)[hits].next;
    }
    ASSERT_EQ(state != dead, table.allows(profile)) << testing::PrintToString(profile);
    listed += state != dead && std::reduce(profile.begin(), profile.end()) < table.enough ? 1 : 0;
  }
  EXPECT_GT(listed, 100);
}

}  // namespace
}  // namespace reckon::submarine::exact
