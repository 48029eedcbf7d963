// The lists of covers and the cover solver, and known strategies followed through all stages of the split
// engine.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "reckon/submarine/bounds.hpp"
#include "search/starts.hpp"
#include "submarine/exact/choice.hpp"
#include "submarine/exact/covers/cover_lists.hpp"
#include "submarine/exact/covers/cover_solver.hpp"
#include "submarine/exact/covers/prime_covers.hpp"
#include "submarine/exact/fine/fine_search.hpp"
#include "submarine/exact/table/ring.hpp"
#include "support/arithmetic.hpp"
#include "support/random.hpp"

namespace reckon::submarine::exact {
namespace {

// Two listings that share only the cover search: with symmetry and a cache, and with neither.
TEST(CoverLists, HoldEveryMinimalCover) {
  for (const Profile& profile :
       {Profile{3, 2, 2}, {4, 2, 1, 1}, {2, 2, 2, 2}, {5, 1, 1, 0, 0}, {3, 2, 2, 1, 1}}) {
    const int q = std::ssize(profile);
    Watch watch(one_thread, "test");
    CoverLists<8> lists(q, {}, SIZE_MAX, watch);
    const ListView<8> view = lists.of(profile);
    std::set<std::vector<ShotSet>> listed, searched;
    for (const LineSet<8>& cover : view.list->covers()) {
      std::vector<ShotSet> lines(q);
      for (int lane = 0; lane < q; ++lane) lines[view.residues[lane]] = Lanes<8>::get(cover, lane);
      listed.insert(lines);
    }
    Pulse pulse([] { return false; });
    for_each_minimal_cover(std::vector<ShotSet>(q), profile, *make_cover_search(lists.plane(), {}), pulse,
                           [&](auto lines) {
                             searched.emplace(lines.begin(), lines.end());
                             return true;
                           });
    EXPECT_FALSE(listed.empty());
    EXPECT_EQ(listed, searched) << testing::PrintToString(profile);
  }
}

// The profiles of each size that pass the ring test, in a fixed random order.
std::vector<Profile> passing_profiles(int p, int size, int most, std::size_t wanted) {
  RingTest ring(p);
  Random random(size);
  std::vector<Profile> profiles;
  while (profiles.size() < wanted) {
    Profile profile(p);
    for (int i = 0; i < size; ++i) ++profile[random.below(p)];
    if (std::ranges::max(profile) <= most && ring.passes(profile)) profiles.push_back(profile);
  }
  return profiles;
}

// Returns how many covers there were.
std::size_t expect_algebra_lists_as_search_does(int p, int size, std::size_t profiles) {
  Watch watch(one_thread, "test");
  CoverLists<16> by_algebra(p, {}, SIZE_MAX, watch), by_search(p, {.ring = false}, SIZE_MAX, watch);
  std::size_t covers = 0;
  for (const Profile& profile : passing_profiles(p, size, std::min(p - 1, 6), profiles)) {
    EXPECT_TRUE(prime_cover_steps(profile));
    EXPECT_EQ(by_algebra.of(profile).list->shadows, by_search.of(profile).list->shadows)
        << testing::PrintToString(profile);
    covers += by_algebra.of(profile).list->covers().size();
  }
  return covers;
}

TEST(PrimeCovers, AreThoseThatSearchFinds) {
  EXPECT_GT(expect_algebra_lists_as_search_does(5, 8, 20), 0);
  EXPECT_GT(expect_algebra_lists_as_search_does(7, 11, 10), 0);
  EXPECT_GT(expect_algebra_lists_as_search_does(7, 12, 10), 0);
}

TEST(PrimeCovers, AreThoseThatSearchFindsForElevenSlow) {
  EXPECT_GT(expect_algebra_lists_as_search_does(11, 18, 10), 0);
  EXPECT_GT(expect_algebra_lists_as_search_does(11, 19, 6), 0);
}

// No search lists the covers of so many lines in Z_13^2 within a test's time. But each coset of a known
// strategy has a cover, and algebra must find it.
TEST(PrimeCovers, IncludeThoseOfKnownStrategiesSlow) {
  int followed = 0;
  for (const auto& [n, m] : {std::pair{22, 2}, {26, 2}, {33, 3}, {39, 3}}) {
    const Strategy known = find(n).shots;
    const int p = n / m;
    Watch watch(one_thread, "test");
    CoverLists<16> lists(p, {}, SIZE_MAX, watch);
    const auto search = make_cover_search(lists.plane(), {});
    Pulse pulse([] { return false; });
    for (int coset = 0; coset < m * m; ++coset) {
      std::vector<ShotSet> fired(p);
      for (int t = 0; t < std::ssize(known); ++t) {
        if (known[t] % m == (coset + coset / m * t) % m) fired[t % p] |= only(known[t] % p);
      }
      for_each_minimal_cover(fired, std::vector<int>(p), *search, pulse, [&](std::span<const ShotSet> lines) {
        Profile profile;
        for (const ShotSet shots : lines) profile.push_back(std::popcount(shots));
        if (prime_cover_steps(profile).value_or(INFINITY) > 3e7) return true;
        const ListView<16> view = lists.of(profile);
        LineSet<16> cover{};
        for (int lane = 0; lane < p; ++lane) Lanes<16>::add(cover, lane, lines[view.residues[lane]]);
        EXPECT_EQ(std::ranges::count(view.list->covers(), cover), 1) << n << " " << coset;
        ++followed;
        return false;
      });
    }
  }
  EXPECT_GT(followed, 0);
}

// Visits the strategies that the solver finds for a pattern, each as the first of its class.
template <typename Visit>
bool solve_pattern(CoverSolver& solver, const Split& split, const Shots& pattern, Visit visit) {
  std::vector<int> times;
  for (const Cell& cell : split.cells) {
    for (int t = cell.direction; t < split.length; t += split.n) times.push_back(t);
  }
  Strategy shots(split.length);
  std::span<const Domain> domains;
  const std::function<bool(int)> fill = [&](int i) {
    if (i == split.length) return visit(earliest_image(split.n, shots, true).shots);
    for (int shot = pattern[i]; shot < split.n; shot += split.m) {
      shots[times[i]] = shot;
      if ((domains[i] >> shot % split.q & 1) != 0 && !fill(i + 1)) return false;
    }
    return true;
  };
  Pulse pulse([] { return false; });
  return solver.run(pattern, pulse, [&](std::span<const Domain> found) { return domains = found, fill(0); });
}

std::set<Strategy> classes_by_solver(CoverSolver& solver, const Split& split, const Shots& pattern) {
  std::set<Strategy> classes;
  solve_pattern(solver, split, pattern, [&](const Strategy& least) {
    classes.insert(least);
    return true;
  });
  return classes;
}

std::set<Strategy> classes_by_fine_search(const Split& split, const Shots& shots) {
  const CosetLines lines(split);
  Pulse pulse([] { return false; });
  std::set<Strategy> classes;
  make_fine_search(split, lines, {})->run(shots, 1, pulse, [&](const Family& family) {
    return for_each_sorted(split.n, family, [&](const Strategy& found) {
      classes.insert(earliest_image(split.n, found, true).shots);
      return true;
    });
  });
  return classes;
}

// A count shows only that the solver finds something wherever there is something. This asks for everything.
TEST(CoverSolver, FindsTheClassesThatTheFineSearchDoesSlow) {
  for (const Case c : {Case{6, 11, 2},
                       {6, 11, 3},
                       {10, 18, 2},
                       {12, 19, 3},
                       {12, 20, 3},
                       {12, 19, 4},
                       {14, 24, 2},
                       {15, 26, 3},
                       {6, 10, 1},
                       {7, 13, 1}}) {
    const Split split(c.n, c.length, c.modulus);
    Watch watch(one_thread, "test");
    const auto listing = CoverStage::make(split, {}, watch);
    const auto searching = CoverStage::make(split, {.lists = false}, watch);
    const std::vector<Shots> patterns = patterns_of(split, {}, {0});
    std::size_t found = 0;
    const auto solver = listing->solver();
    for (std::size_t i = 0; i < patterns.size() && found < 300; ++i) {
      const std::set<Strategy> classes = classes_by_solver(*solver, split, patterns[i]);
      if (classes.empty() && i % 50 != 0) continue;  // The counts vouch for the rest.
      ASSERT_EQ(classes_by_fine_search(split, patterns[i]), classes) << c.n << " " << i;
      if (!classes.empty()) {
        ASSERT_EQ(classes_by_solver(*searching->solver(), split, patterns[i]), classes) << c.n << " " << i;
      }
      found += classes.size();
    }
    EXPECT_GT(found, 0) << c.n << " " << c.modulus;
  }
}

// One record for each m from 2 to 5.
TEST(SplitEngine, FindsEachRecordAgainWithEveryInstructionSet) {
  for (const auto& [n, m] : {std::pair{10, 2}, {12, 3}, {12, 4}, {10, 5}}) {
    const Strategy known = find(n).shots;
    Watch watch(one_thread, "test");
    const Plan plan = Plan::make(n, std::ssize(known), {.modulus = m}, {}, watch).value();
    const Shots start = start_of(known, plan.split, std::ssize(plan.split.cells) - 2);
    for_each_instruction_set([&, n = n, m = m] {
      EXPECT_TRUE(search_meets(n, *plan.engine->worker(), {start}, known)) << n << " " << m;
    });
  }
}

// The image of a strategy whose start is one of the units.
Strategy image_in_a_unit(const Strategy& known, const Plan& plan) {
  const int n = plan.split.n;
  std::map<Shots, Strategy> images;
  for (const int multiplier : units_mod(n)) {
    for (int map = 0; map < 2 * n * n; ++map) {
      const Strategy image = apply_symmetry({map >= n * n, multiplier, map % n, map / n % n}, n, known);
      images[start_of(image, plan.split, plan.depth)] = image;
    }
  }
  for (std::uint64_t unit = 0; unit < plan.units.size(); ++unit) {
    const std::span<const std::uint8_t> start = plan.units[unit].shots;
    if (const auto image = images.find({start.begin(), start.end()}); image != images.end())
      return image->second;
  }
  return {};
}

// The lower bounds for these N rest on splits that no count is small enough to reach.
TEST(SplitEngine, TheDefaultSplitReachesEachRecordSlow) {
  for (const int n : {18, 20, 21, 22, 24}) {
    const Strategy known = find(n).shots, wanted = earliest_image(n, known, true).shots;
    const int length = std::ssize(known);
    Watch watch(one_thread, "test");
    const Plan plan = Plan::make(n, length, choose_layout(n, length, {}), {}, watch).value();
    const Strategy image = image_in_a_unit(known, plan);
    ASSERT_FALSE(image.empty()) << n;

    const Shots pattern = pattern_of(image, plan.split);
    const std::vector<Shots> patterns = patterns_of(plan.split, {}, start_of(image, plan.split, plan.depth));
    EXPECT_TRUE(std::ranges::binary_search(patterns, pattern)) << n;

    const auto covers = CoverStage::make(plan.split, {}, watch);
    const auto is_other = [&](const Strategy& least) { return least != wanted; };
    EXPECT_FALSE(solve_pattern(*covers->solver(), plan.split, pattern, is_other)) << n;

    Pulse pulse([] { return false; });
    std::optional<Strategy> witness;
    plan.engine->worker()->search({pattern}, pulse, [&](const Family& family) {
      witness = first_member(n, family);
      return !witness;
    });
    EXPECT_TRUE(verify(n, witness.value()).wins) << n;
  }
}

TEST(SplitEngine, OtherSplitsReachTheRecordsSlow) {
  for (const auto& [n, m] : {std::pair{18, 6}, {18, 9}, {20, 4}, {24, 8}, {24, 12}}) {
    const Strategy known = find(n).shots;
    Watch watch(one_thread, "test");
    const Plan plan = Plan::make(n, std::ssize(known), {.modulus = m}, {}, watch).value();
    EXPECT_TRUE(search_meets(n, *plan.engine->worker(), {pattern_of(known, plan.split)}, known))
        << n << " " << m;
  }
}

}  // namespace
}  // namespace reckon::submarine::exact
