// The cases that the checker lists at a node of a tree. Each way to list them is held against a plainer one.
#include <gtest/gtest.h>

#include <bit>
#include <string_view>

#include "checker/covers.hpp"
#include "naive.hpp"
#include "submarine/bounds/records.hpp"
#include "submarine/exact/covers/cover_lists.hpp"
#include "submarine/exact/table/ring.hpp"
#include "support/random.hpp"

namespace reckon::submarine::certificate {
namespace {

bool fits_naively(const reckon_check::Supply& supply, const naive::Lines& lines) {
  for (std::size_t d = 0; d < lines.size(); ++d) {
    const auto enough = [&](const auto& offer) {
      return std::popcount(lines[d] & ~offer.fired) <= offer.free;
    };
    if (std::ranges::none_of(supply[d], enough)) return false;
  }
  return true;
}

// With shots already fired there is no symmetry, and with none there is all of it.
TEST(CheckerCases, TheCasesAreThoseOfBruteForce) {
  Random random(2);
  for (int q = 2; q <= 4; ++q) {
    const std::set<naive::Lines> all = naive::minimal_covers(q);
    std::size_t cases = 0;
    for (int trial = 0; trial < 300; ++trial) {
      const bool symmetric = trial % 2 == 0;
      reckon_check::Supply supply(q);
      for (auto& offers : supply) {
        for (int k = 0; k < 2; ++k) {
          const auto fired = static_cast<std::uint64_t>(symmetric ? 0 : random.below(1 << q));
          offers.push_back({fired, random.below(symmetric ? q + 1 : 2)});
        }
      }
      std::vector<naive::Map> maps = naive::maps_mod(q);
      std::vector<reckon_check::ShotMap> group = reckon_check::all_maps(q);
      if (!symmetric) maps.resize(1), group.resize(1);
      std::set<naive::Lines> expected = all;
      std::erase_if(expected, [&](const naive::Lines& cover) {
        return !fits_naively(supply, cover) ||
               std::ranges::any_of(maps, [&](const auto& map) { return naive::image(map, cover) < cover; });
      });
      reckon_check::Meter meter;
      ASSERT_EQ(minimal_covers(supply, group, meter), expected);
      cases += expected.size();
    }
    EXPECT_GT(cases, 300U);
  }
}

// Below the root, the group is that which fixes a cover, and the offers are those that it permutes.
TEST(CheckerCases, TheCasesUnderASubgroupAreThoseOfBruteForce) {
  Random random(3);
  for (int q = 3; q <= 4; ++q) {
    const std::set<naive::Lines> all = naive::minimal_covers(q);
    std::size_t cases = 0;
    for (int trial = 0; trial < 300; ++trial) {
      const naive::Lines& fixed = *std::next(all.begin(), random.below(static_cast<int>(all.size())));
      std::vector<reckon_check::ShotMap> group = reckon_check::all_maps(q);
      std::erase_if(group, [&](const auto& map) { return map.image(fixed) != fixed; });
      reckon_check::Supply supply(q);
      for (int d = 0; d < q; ++d) {
        const auto fired = static_cast<std::uint64_t>(random.below(1 << q));
        const int free = random.below(3);
        for (const auto& map : group) supply[d].push_back({map.image(d, fired), free});
      }
      std::set<naive::Lines> expected = all;
      std::erase_if(expected, [&](const naive::Lines& cover) {
        return !fits_naively(supply, cover) ||
               std::ranges::any_of(group, [&](const auto& map) { return map.image(cover) < cover; });
      });
      reckon_check::Meter meter;
      ASSERT_EQ(minimal_covers(supply, group, meter), expected);
      cases += expected.size();
    }
    EXPECT_GT(cases, 300U);
  }
}

// Returns the number of orbits of minimal covers in some random profiles of that size.
std::size_t expect_algebra_lists_as_backtracking_does(int p, int size, int profiles) {
  Random random(size);
  reckon_check::Meter meter;
  const std::vector<reckon_check::ShotMap> group = reckon_check::all_maps(p);
  std::size_t orbits = 0;
  while (profiles > 0) {
    std::vector<int> lines(p);
    for (int i = 0; i < size; ++i) ++lines[random.below(p)];
    if (!reckon_check::suits_algebra(lines) || !exact::RingTest(p).passes(lines)) continue;
    reckon_check::Supply supply;
    for (const int count : lines) supply.push_back({{.free = count}});
    const std::set<reckon_check::Lines> expected = minimal_covers(supply, group, meter);
    EXPECT_EQ(reckon_check::covers_by_algebra(lines, meter), expected) << testing::PrintToString(lines);
    orbits += expected.size();
    --profiles;
  }
  return orbits;
}

TEST(CheckerCases, AlgebraListsTheCasesThatBacktrackingDoes) {
  EXPECT_GT(expect_algebra_lists_as_backtracking_does(7, 11, 10), 0U);
  EXPECT_GT(expect_algebra_lists_as_backtracking_does(7, 12, 10), 0U);
}

TEST(CheckerCases, AlgebraListsTheCasesForElevenSlow) {
  EXPECT_GT(expect_algebra_lists_as_backtracking_does(11, 18, 3), 0U);
}

// Offers for a coset with these numbers of lines, which fire most lines of a cover. In two directions one
// of those may be a stray shot, and a third has that as a second offer. The group permutes the offers.
reckon_check::Supply supply_near(const reckon_check::Lines& cover, const std::vector<int>& lines,
                                 const std::vector<reckon_check::ShotMap>& group, Random& random) {
  const int p = std::ssize(lines);
  reckon_check::Supply supply;
  for (int d = 0; d < p; ++d) {
    const std::uint64_t most =
        cover[d] & ~static_cast<std::uint64_t>(random.below(1 << p) & random.below(1 << p));
    const std::uint64_t stray = most == 0 ? 0 : (most & (most - 1)) | reckon_check::bit(random.below(p));
    std::set<reckon_check::Offer> offers;
    const std::uint64_t fired = d < 2 && random.below(3) == 0 ? stray : most;
    for (const auto& map : group) {
      offers.insert({map.image(d, fired), lines[d] - std::popcount(fired)});
      if (d == 2) offers.insert({map.image(d, stray), lines[d] - std::popcount(stray)});
    }
    supply.emplace_back(offers.begin(), offers.end());
  }
  return supply;
}

// For p = 11 `minimal_covers` goes by choices itself, so there the judge of those is the algebra. Each group
// has at most one more map than the identity, or the choices would be too many.
void expect_the_same_cases_below_the_root(int p, int size, int trials) {
  Random random(size);
  reckon_check::Meter meter;
  const std::vector<reckon_check::ShotMap> maps = reckon_check::all_maps(p);
  int leaves = 0, inner_nodes = 0;
  while (leaves + inner_nodes < trials) {
    std::vector<int> lines(p);
    for (int i = 0; i < size; ++i) ++lines[random.below(p)];
    if (std::ranges::max(lines) >= std::min(p, 7) || !exact::RingTest(p).passes(lines)) continue;
    const std::set<reckon_check::Lines> roots = reckon_check::minimal_covers(lines, meter);
    for (const reckon_check::Lines& root : roots) {
      const reckon_check::Lines cover = maps[random.below(std::ssize(maps))].image(root);
      std::vector<reckon_check::ShotMap> group{maps[0]};
      if (p < 11 && random.below(2) == 0) group.push_back({p, p - 1, random.below(p), random.below(p)});
      const reckon_check::Supply supply = supply_near(cover, lines, group, random);
      const std::set<reckon_check::Lines> expected = minimal_covers(supply, group, meter);
      ASSERT_EQ(covers_by_choices(supply, group, meter), expected) << testing::PrintToString(lines);
      ASSERT_EQ(images_that_fit(roots, supply, group), expected) << testing::PrintToString(lines);
      ++(expected.empty() ? leaves : inner_nodes);
    }
  }
  EXPECT_GT(leaves, 0);
  EXPECT_GT(inner_nodes, leaves);
}

TEST(CheckerCases, EachMethodListsTheSameBelowTheRoot) {
  expect_the_same_cases_below_the_root(5, 8, 50);
  expect_the_same_cases_below_the_root(7, 11, 50);
  expect_the_same_cases_below_the_root(7, 12, 50);
}

TEST(CheckerCases, EachMethodListsTheSameBelowTheRootForElevenSlow) {
  expect_the_same_cases_below_the_root(11, 18, 50);
}

// No test has the time for a whole tree of these patterns. So each coset is met as it is below a root, with
// the lines known that it shares with another, and the covers that the strategy fires must be among its
// cases.
TEST(CheckerCases, IncludeTheCoversOfTheRecordsForTwiceAPrimeSlow) {
  reckon_check::Meter meter;
  for (const int p : {11, 13}) {
    const Strategy& shots = records().at(2 * p).shots;
    const auto hits = [&](int t, int coset) { return shots[t] % 2 == (coset + coset / 2 * t) % 2; };
    const std::vector<reckon_check::ShotMap> identity{{.q = p}};
    for (int coset = 0; coset < 4; ++coset) {
      reckon_check::Supply whole(p, {reckon_check::Offer{}}), half = whole;
      for (int t = 0; t < std::ssize(shots); ++t) {
        if (!hits(t, coset)) continue;
        whole[t % p][0].fired |= reckon_check::bit(shots[t] % p);
        if (hits(t, coset ^ 2)) half[t % p][0].fired |= reckon_check::bit(shots[t] % p);
        if (!hits(t, coset ^ 2)) ++half[t % p][0].free;
      }
      const std::set<reckon_check::Lines> fired = minimal_covers(whole, identity, meter);
      ASSERT_FALSE(fired.empty());
      EXPECT_TRUE(std::ranges::includes(minimal_covers(half, identity, meter), fired)) << p << " " << coset;
    }
  }
}

// Backtracking would take hours for the profiles that f(26) rests on. So the judge is the engine, which
// solves for other unknowns.
TEST(CheckerCases, AlgebraListsTheCasesForThirteenAsTheEngineDoesSlow) {
  const Control control;
  Watch watch(control, "");
  exact::CoverLists<16> lists(13, {}, SIZE_MAX, watch);
  reckon_check::Meter meter;
  std::size_t covers = 0;
  for (const std::string_view digits : {"2100243021223", "2214042310102", "0422100431212"}) {
    std::vector<int> lines;
    for (const char digit : digits) lines.push_back(digit - '0');
    std::set<reckon_check::Lines> images, listed;
    for (const reckon_check::Lines& cover : reckon_check::minimal_covers(lines, meter)) {
      for (const reckon_check::ShotMap& map : reckon_check::all_maps(13)) images.insert(map.image(cover));
    }
    const exact::ListView<16> view = lists.of(lines);
    for (const exact::LineSet<16>& cover : view.list->covers()) {
      reckon_check::Lines renamed(13);
      for (int lane = 0; lane < 13; ++lane) renamed[view.residues[lane]] = exact::Lanes<16>::get(cover, lane);
      listed.insert(renamed);
    }
    EXPECT_EQ(images, listed) << digits;
    covers += listed.size();
  }
  EXPECT_GT(covers, 0U);
}

}  // namespace
}  // namespace reckon::submarine::certificate
