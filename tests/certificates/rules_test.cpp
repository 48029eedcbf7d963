// The rules of format 2: the checker against writers that each abuse one rule, and against the known bounds.
#include "checker/rules.hpp"

#include <gtest/gtest.h>

#include <string_view>

#include "harness.hpp"
#include "naive.hpp"
#include "submarine/bounds/theorems.hpp"

namespace reckon::submarine::certificate {
namespace {

using naive::Flaw;

// The certificate, unless a strategy turned up.
std::optional<std::string> written_naively(int m, int q, int length, Flaw flaw = Flaw::none) {
  naive::Writer writer(m, q, length, flaw);
  std::string text = split_opening(m, q, length);
  for (const naive::Numbers& pattern : writer.patterns()) {
    const auto refutation = writer.refutation(pattern);
    if (!refutation) return std::nullopt;
    text += *refutation;
  }
  return text + "end";
}

TEST(Rules, AWriterThatFollowsTheManualIsAccepted) {
  for (const auto& [m, q] : {std::pair{1, 2}, {1, 3}, {1, 4}, {2, 3}, {3, 2}}) {
    for (int length = 0; length < shortest[m * q]; ++length) {
      EXPECT_EQ(judged(written_naively(m, q, length).value()), refuted(m * q, length));
    }
    EXPECT_FALSE(written_naively(m, q, shortest[m * q]));
  }
}

TEST(Rules, AWriterWithTheWrongRingIsRejected) {
  for (const auto& [m, q] : {std::pair{1, 3}, {2, 3}, {3, 2}}) {
    const std::string text = written_naively(m, q, shortest[m * q], Flaw::ring_of_wrong_prime).value();
    EXPECT_TRUE(judged(text).starts_with("rejected: nothing refutes")) << text;
  }
}

// In place of each pattern that has a strategy, the file refutes its "image" under a map that is no symmetry.
TEST(Rules, AWriterWithAFalseSymmetryIsRejected) {
  const std::vector<std::function<void(naive::Numbers&)>> false_maps = {
      [](auto& shots) { std::ranges::rotate(shots, shots.begin() + 1); },
      [](auto& shots) { std::ranges::sort(shots); }, [](auto& shots) { shots[0] ^= 1; },
      [](auto& shots) { std::ranges::fill(shots, 0); },  // The multiplier is no unit.
  };
  naive::Writer writer(2, 3, 10);
  int false_proofs = 0;
  for (const auto& false_map : false_maps) {
    std::string text = split_opening(2, 3, 10);
    for (naive::Numbers pattern : writer.patterns()) {
      if (!writer.refutation(pattern)) false_map(pattern);
      text += writer.refutation(pattern).value_or("strategy");
    }
    if (text.find("strategy") != std::string::npos) continue;
    ++false_proofs;
    EXPECT_TRUE(judged(text + "end").starts_with("rejected: nothing refutes")) << text;
  }
  EXPECT_GE(false_proofs, 2);
}

// Times that agree only mod m may not exchange their shots. Here they do, in each pattern that has a
// strategy.
TEST(Rules, AWriterThatExchangesTheWrongTimesIsRejected) {
  naive::Writer writer(2, 3, 10);
  std::string text = split_opening(2, 3, 10);
  for (const naive::Numbers& shots : writer.patterns()) {
    reckon_check::Pattern pattern(shots.begin(), shots.end());
    if (!writer.refutation(shots)) reckon_check::sort_directions(pattern, 2);
    text += writer.refutation({pattern.begin(), pattern.end()}).value();
  }
  EXPECT_TRUE(judged(text + "end").starts_with("rejected: nothing refutes")) << text;
}

// Each tree is for a pattern that has a strategy. The tree itself must be rejected, not some other pattern.
TEST(Rules, AWriterThatLosesCasesIsRejected) {
  const std::vector<naive::Numbers> patterns = naive::Writer(2, 3, 11).patterns();
  naive::Writer sound(2, 3, 11);
  for (const Flaw flaw : {Flaw::first_way_only, Flaw::symmetry_at_any_node, Flaw::last_case_skipped,
                          Flaw::small_covers_only, Flaw::strategy_as_leaf}) {
    int false_trees = 0;
    naive::Writer unsound(2, 3, 11, flaw);
    for (const naive::Numbers& pattern : patterns) {
      const std::optional<std::string> tree = unsound.refutation(pattern);
      if (!tree || sound.refutation(pattern)) continue;
      ++false_trees;
      EXPECT_TRUE(judged(split_opening(2, 3, 11) + *tree + "end").starts_with("rejected: line")) << *tree;
    }
    EXPECT_GT(false_trees, 0) << "flaw " << static_cast<int>(flaw);
  }
}

// With m = 3 and times to spare, a pattern can give the cosets 0 and 3 any lines. Here both get those of a
// profile that has a cover, and the first line of each direction is fired at both by one time. So they can be
// covered together, and a tree that names no other coset must have a case at every node.
TEST(Rules, NoLeafIsAcceptedWhereTwoCosetsShareACoverSlow) {
  for (const std::string_view digits : {"0044222032003", "2431022120023"}) {
    constexpr int q = 13, n = 3 * q, length = 4 * n;
    std::vector<int> to_first(q), to_second(q);
    std::string text = split_opening(3, q, length) + "pattern";
    for (int t = 0; t < length; ++t) {
      const int d = t % q, lines = digits[d] - '0';
      int shot = t % 3 == 1 ? 2 : 1;  // The coset 0 is hit by the shot 0, and the coset 3 by the shot t.
      if (t % 3 == 0 && t < n && lines > 0) shot = 0;
      if (t % 3 == 1 && ++to_first[d] < lines) shot = 0;
      if (t % 3 == 2 && ++to_second[d] < lines) shot = 2;
      text += " " + std::to_string(shot);
    }
    text += " : 0";
    for (int node = 0; node < 100; ++node) text += " 3";
    EXPECT_EQ(judged(text + " end"), "rejected: line 4: the tree is deeper than there are cosets") << digits;
  }
}

TEST(Rules, OnlyThePatternsThatNeedATreeAreCounted) {
  const auto count = [](const std::string& text) {
    reckon_check::Checker checker(1);
    reckon_check::Meter meter;
    std::istringstream in(text);
    checker.read(in, meter);
    checker.conclude(meter);
    return checker.patterns();
  };
  EXPECT_EQ(count(split_opening(1, 3, 4) + "pattern 0 0 0 0 : 0 end"), 0U);
  EXPECT_EQ(count(split_opening(1, 6, 1) + "pattern 0 : 0 end"), 1U);
  std::string text = written_naively(3, 2, 9).value();
  text.insert(text.rfind("end"), "pattern 0 0 0 0 0 0 0 0 0 : 1\n");
  EXPECT_EQ(count(text), 4U);
}

TEST(Rules, TheRingTestGivesTwoNLessOneForPrimePowersAlone) {
  for (int n = 2; n <= 100; ++n) {
    const bool prime_power = theorem_lower_bound(n).theorem == Theorem::prime_power;
    EXPECT_EQ(accepted(split_opening(1, n, 2 * n - 2) + "end"), prime_power) << n;
    EXPECT_FALSE(accepted(split_opening(1, n, 2 * n - 1) + "end")) << n;
  }
}

// Whatever theorem is named, with whatever q, the best that the checker allows is the library's bound.
TEST(Rules, NoTheoremGivesMoreThanItProves) {
  for (int n = 1; n <= 162; ++n) {
    const TheoremBound bound = theorem_lower_bound(n);
    const auto some_theorem_refutes = [n](int length) {
      const std::string start = opening(2, n, length) + "theorem ";
      bool any = accepted(start + "counting end");
      for (int q = 1; q <= n; ++q) {
        for (const char* name : {"kakeya ", "blokhuis ", "second-moment ", "parity ", "one-column ",
                                 "two-columns ", "variance "}) {
          any = any || (n % q == 0 && accepted(start + name + std::to_string(q) + " end"));
        }
      }
      return any;
    };
    const int length = static_cast<int>(bound.length);
    EXPECT_TRUE(bound.theorem == Theorem::prime_power || some_theorem_refutes(length - 1)) << n;
    for (const int more : {length, length + 1, 2 * n, 3 * n, 2000})
      EXPECT_FALSE(some_theorem_refutes(more)) << n;
  }
}

}  // namespace
}  // namespace reckon::submarine::certificate
