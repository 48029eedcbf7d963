// The patterns that the checker asks a certificate to refute, against brute force and the ring test itself.
#include <gtest/gtest.h>

#include "checker/rules.hpp"
#include "naive.hpp"
#include "submarine/exact/table/ring.hpp"
#include "support/random.hpp"

namespace reckon::submarine::certificate {
namespace {

// The walk must ask for each orbit that brute force finds, and for no other.
TEST(CheckerPatterns, TheWalkMeetsEveryPatternThatPassesSlow) {
  struct Case {
    int m, q, length;
  };
  for (const auto [m, q, length] :
       {Case{2, 3, 10}, {2, 3, 11}, {2, 3, 13}, {3, 2, 9}, {3, 2, 10}, {3, 2, 11}, {2, 5, 17}}) {
    std::unordered_set<reckon_check::Pattern> all;
    for (const naive::Numbers& shots : naive::Writer(m, q, length).patterns()) {
      reckon_check::Pattern pattern(shots.begin(), shots.end());
      reckon_check::sort_directions(pattern, m * q);
      all.insert(pattern);
    }
    ASSERT_FALSE(all.empty());
    const reckon_check::Split split{m * q, length, m, q};
    reckon_check::Meter meter;
    EXPECT_EQ(check_every_pattern(split, all, meter), all.size());
    for (const reckon_check::Pattern& pattern : all) {
      auto others = all;
      others.erase(pattern);
      EXPECT_THROW(check_every_pattern(split, others, meter), reckon_check::Rejection);
    }
  }
}

TEST(CheckerPatterns, TheHalvesAreThoseOfTheRingTest) {
  for (const auto& [q, length] : {std::pair{3, 10}, {5, 17}, {5, 18}, {7, 23}}) {
    exact::RingTest ring(q);
    std::vector<int> times(q), hits(q), rest(q);
    for (int t = 0; t < length; ++t) ++times[t % q];
    std::set<std::vector<int>> expected;
    for (int j = 0; j >= 0;) {
      std::ranges::transform(times, hits, rest.begin(), std::minus());
      if (ring.passes(hits) && ring.passes(rest)) expected.insert(hits);
      for (j = q - 1; j >= 0 && ++hits[j] > times[j]; --j) hits[j] = 0;
    }
    reckon_check::Meter meter;
    EXPECT_FALSE(expected.empty());
    EXPECT_EQ(reckon_check::list_halves(q, length, meter), expected) << q << " " << length;
  }
}

// The engine finds 88 patterns, and no orbit has more than 8.
TEST(CheckerPatterns, TheWalkOverHalvesMeetsEveryOrbitSlow) {
  reckon_check::Meter meter;
  int orbits = 0;
  walk_patterns(
      reckon_check::Split{22, 39, 2, 11}, [&](const reckon_check::Pattern&) { ++orbits; }, meter);
  EXPECT_EQ(orbits, 11);
}

TEST(CheckerPatterns, TheAutomatonIsTheRingTest) {
  Random random(1);
  for (const auto& [q, p] : {std::pair{2, 2}, {3, 3}, {4, 2}, {5, 5}, {7, 7}, {8, 2}, {9, 3}}) {
    std::vector<int> order(3 * q);
    for (int i = 0; i < 3 * q; ++i) order[i] = i / 3 + i % 3 * q;
    reckon_check::Meter meter;
    const auto automaton = reckon_check::make_coset_automaton(q, order, meter);
    int passed = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      naive::Numbers times;
      int state = automaton.start;
      for (const int t : order) {
        const bool hit = random.below(5) < 3;
        if (hit) times.push_back(t);
        state = hit ? automaton.states[state].if_hit : automaton.states[state].if_missed;
      }
      ASSERT_EQ(state, naive::passes(q, p, times) ? automaton.passes : automaton.fails);
      passed += state;
    }
    EXPECT_TRUE(passed > 100 && passed < 900) << passed;
  }
}

}  // namespace
}  // namespace reckon::submarine::certificate
