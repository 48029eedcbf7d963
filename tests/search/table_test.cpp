// The ring test, its sieve and the table, each against something slower and plainer.
#include "submarine/exact/table/table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "submarine/exact/table/gap_sieve.hpp"
#include "submarine/exact/table/ring.hpp"
#include "support/arithmetic.hpp"
#include "support/random.hpp"

namespace reckon::submarine::exact {
namespace {

int lines_in(const Profile& profile) { return std::reduce(profile.begin(), profile.end()); }

template <typename Visit>
void for_each_profile(const Profile& most, Visit visit) {
  Profile profile(most.size());
  for (int d = 0; d >= 0;) {
    visit(profile);
    for (d = std::ssize(most) - 1; d >= 0 && ++profile[d] > most[d]; --d) profile[d] = 0;
  }
}

bool covers_by_trial(int q, const std::vector<int>& directions, std::size_t next, std::uint64_t hit) {
  if (next == directions.size()) return hit == all_shots(q * q);
  for (int shot = 0; shot < (next == 0 ? 1 : q); ++shot) {
    std::uint64_t line = 0;
    for (int v = 0; v < q; ++v) line |= only(v * q + mod(shot - v * directions[next], q));
    if (covers_by_trial(q, directions, next + 1, hit | line)) return true;
  }
  return false;
}

TEST(Profiles, SearchAgreesWithTrialSlow) {
  for (const int q : {2, 3, 4, 5, 6}) {
    const Plane plane(q);
    Pulse pulse([] { return false; });
    Random random(q);
    for (int trial = 0; trial < 150; ++trial) {
      std::vector<int> directions(q + random.below(std::min(q, 4)));
      const int spread = 1 + random.below(q), step = 1 + random.below(q);
      Profile profile(q);
      for (int& d : directions) ++profile[d = random.below(spread) * step % q];
      EXPECT_EQ(may_have_cover(profile, *make_cover_search(plane, {}), pulse),
                covers_by_trial(q, directions, 0, 0))
          << testing::PrintToString(directions);
    }
  }
}

struct Tally {
  int pass = 0, without_cover = 0;
  friend bool operator==(const Tally&, const Tally&) = default;
};

// Goes through the orbits of profiles of q to `largest` lines, with at most `most` in a direction.
Tally ring_against_search(int q, int most, int largest) {
  const Plane plane(q);
  const auto search = make_cover_search(plane, {});
  RingTest ring(q);
  Pulse pulse([] { return false; });
  Tally tally;
  for_each_profile(Profile(q, most), [&](const Profile& profile) {
    if (lines_in(profile) < q || lines_in(profile) > largest || profile[0] > std::ranges::min(profile))
      return;
    if (least_image(profile).profile != profile) return;
    const bool passes = ring.passes(profile), covers = may_have_cover(profile, *search, pulse);
    EXPECT_TRUE(passes || !covers) << testing::PrintToString(profile);
    tally.pass += passes ? 1 : 0;
    tally.without_cover += passes && !covers ? 1 : 0;
  });
  return tally;
}

TEST(RingTest, IsExactForSmallPrimePowers) {
  EXPECT_EQ(ring_against_search(2, 2, 2), (Tally{1, 0}));
  EXPECT_EQ(ring_against_search(3, 3, 4), (Tally{2, 0}));
  EXPECT_EQ(ring_against_search(4, 4, 6), (Tally{16, 0}));
  EXPECT_EQ(ring_against_search(5, 5, 8), (Tally{12, 0}));
}

TEST(RingTest, LosesNoCoverUpToNineSlow) {
  EXPECT_EQ(ring_against_search(7, 7, 12), (Tally{125, 0}));
  EXPECT_EQ(ring_against_search(8, 5, 14), (Tally{3558, 20}));
  EXPECT_EQ(ring_against_search(9, 4, 16), (Tally{2050, 0}));
}

TEST(RingTest, PassesWhatPlainlyHasACover) {
  for (const int q : {11, 13, 16, 17, 25, 27, 31, 32}) {
    RingTest ring(q);
    for (int d = 0; d < q; ++d) {
      Profile parallel(q), sweeps(q, 2);
      parallel[d] = q;
      --sweeps[d];
      EXPECT_TRUE(ring.passes(parallel) && ring.passes(sweeps)) << q;
      --parallel[d];
      --sweeps[(d + 1) % q];
      EXPECT_FALSE(ring.passes(parallel) || ring.passes(sweeps)) << q;
    }
  }
}

// Only the ring test, on one profile after another.
std::set<Profile> passing_profiles(const Profile& most, int largest) {
  RingTest ring(std::ssize(most));
  std::set<Profile> passing;
  for_each_profile(most, [&](const Profile& profile) {
    if (lines_in(profile) <= largest && ring.passes(profile)) passing.insert(profile);
  });
  return passing;
}

TEST(GapSieve, KeepsAllThatPassAndForAPrimeNoMoreSlow) {
  for (const auto& [q, each] : {std::pair{3, 4}, {4, 6}, {5, 8}, {7, 5}, {8, 3}, {9, 3}, {11, 2}, {13, 2}}) {
    Profile most(q, each);
    if (q >= 11) most[1] = most[q - 2] = 4, most[3] = most[4] = 1;
    const int p = prime_factors(q).front();
    const GapSieve sieve(most, p);
    Pulse pulse([] { return false; });
    std::set<Profile> kept;
    for (int part = 0; part < sieve.parts(); ++part) {
      sieve.run(part, q, 2 * q - 2, pulse, [&](const Profile& profile, int size) {
        EXPECT_EQ(size, lines_in(profile));
        EXPECT_TRUE(kept.insert(profile).second);
      });
    }
    const std::set<Profile> passing = passing_profiles(most, 2 * q - 2);
    EXPECT_FALSE(passing.empty());
    EXPECT_TRUE(p == q ? kept == passing : std::ranges::includes(kept, passing)) << q;
  }
}

TEST(ProfileTable, OrbitsGiveTheProfilesThatThePlainSieveDoesSlow) {
  const Control control{.threads = 2};
  for (const auto& [n, length, m] : {std::array{12, 19, 3},
                                     {15, 26, 3},
                                     {14, 24, 2},
                                     {28, 46, 4},
                                     {16, 28, 2},
                                     {18, 32, 2},
                                     {22, 39, 2},
                                     {12, 19, 2}}) {
    Watch watch(control, "test");
    const Split split(n, length, m);
    const ProfileTable table = ProfileTable::build(split, {}, watch).value();
    EXPECT_FALSE(table.listed.empty()) << n;
    EXPECT_EQ(table.listed, ProfileTable::build(split, {.symmetry = false}, watch).value().listed) << n;
  }
}

// A profile is wanted if it passes, and the times that it leaves can be shared out so that all pass.
TEST(ProfileTable, AllowsEveryProfileOfAPassingColumn) {
  const Control control{.threads = 2};
  for (const auto& [n, length, m] :
       {std::array{14, 23, 2}, {14, 25, 2}, {10, 20, 2}, {12, 18, 3}, {15, 25, 3}}) {
    const Split split(n, length, m);
    Watch watch(control, "test");
    const ProfileTable table = ProfileTable::build(split, {}, watch).value();
    Profile times(split.q), rest(split.q);
    for (int t = 0; t < length; ++t) ++times[t % split.q];
    const std::set<Profile> passing = passing_profiles(times, length);
    const auto leaves_a_passing_one = [&](const Profile& first, const Profile& second) {
      for (int d = 0; d < split.q; ++d) rest[d] = times[d] - first[d] - second[d];
      return passing.contains(rest);
    };
    std::multimap<int, Profile> by_size;
    for (const Profile& profile : m == 2 ? std::set{Profile(split.q)} : passing)
      by_size.emplace(lines_in(profile), profile);
    int wanted = 0;
    for (const Profile& profile : passing) {
      // The smaller of the other two cosets has at most half of the rest. For m = 2 it is empty.
      const auto completes = [&](const auto& second) { return leaves_a_passing_one(profile, second.second); };
      if (std::none_of(by_size.begin(), by_size.upper_bound((length - lines_in(profile)) / 2), completes))
        continue;
      EXPECT_TRUE(table.allows(profile)) << testing::PrintToString(profile);
      ++wanted;
    }
    EXPECT_GT(wanted, 0);
  }
}

}  // namespace
}  // namespace reckon::submarine::exact
