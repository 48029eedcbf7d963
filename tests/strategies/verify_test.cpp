// The verifier against a submarine-by-submarine oracle, the formula's models against the verifier, and the
// picture.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "reckon/draw/submarine.hpp"
#include "reckon/submarine/cnf.hpp"
#include "reckon/submarine/game.hpp"
#include "submarine/bounds/fresh.hpp"
#include "submarine/convoy.hpp"
#include "support/random.hpp"

namespace reckon::submarine {
namespace {

std::vector<Submarine> escapes_one_by_one(int n, const Strategy& shots) {
  std::vector<Submarine> escapes;
  for (int velocity = 0; velocity < n; ++velocity) {
    for (int start = 0; start < n; ++start) {
      bool hit = false;
      for (int t = 0; t < std::ssize(shots); ++t) hit = hit || shots[t] == (start + velocity * t) % n;
      if (!hit) escapes.push_back({start, velocity});
    }
  }
  return escapes;
}

Strategy random_shots(int n, int length, Random& random) {
  Strategy shots(length);
  for (Shot& shot : shots) shot = random.below(n + 1) - 1;
  return shots;
}

TEST(Verify, AgreesWithTheOracle) {
  Random random(1);
  int winners = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const int n = 1 + random.below(trial % 10 == 0 ? 140 : 12);
    const Strategy shots = random_shots(n, random.below(trial % 20 == 0 ? 3 : 6 * n), random);
    const std::vector<Submarine> expected = escapes_one_by_one(n, shots);
    const Verdict verdict = verify(n, shots);
    EXPECT_EQ(verdict.escapes, expected.size());
    EXPECT_EQ(verdict.wins, expected.empty());
    EXPECT_EQ(verdict.escape, expected.empty() ? std::nullopt : std::optional(expected[0]));
    winners += verdict.wins ? 1 : 0;
  }
  EXPECT_GT(winners, 20);
}

// Two sweeps mod a prime, with the last shot left out, miss one submarine. A shear gives it any velocity.
TEST(Verify, ThreadsNameTheSameEscape) {
  const int n = 2003, velocity = 1500;
  Strategy shots;
  for (int t = 0; t < 2 * n - 2; ++t) shots.push_back((std::max(0, t - n + 1) + velocity * t) % n);
  for (const Tally tally : {Tally::all, Tally::first}) {
    const Verdict verdict = verify(n, shots, tally, {.threads = 3});
    EXPECT_EQ(verdict.status, Status::complete);
    EXPECT_FALSE(verdict.wins);
    EXPECT_EQ(verdict.escapes, 1U);
    EXPECT_EQ(verdict.escape, (Submarine{n - 1, velocity}));
  }
}

void expect_convoys_agree(int n, int size, const Strategy& shots) {
  const ConvoySet set(n, size, shots);
  Convoy convoy(set);
  Replay replay(n, shots);
  for (const int first : {0, 1 % set.convoys(), set.convoys() / 2, set.convoys() - 1}) {
    convoy.replay(first);
    for (int i = 0; i < size; ++i) {
      const Replay::Escapes fast = convoy.escapes(i), plain = replay.escapes(first + i * set.convoys());
      ASSERT_EQ(fast.count, plain.count) << n << ' ' << size << ' ' << first << ' ' << i;
      ASSERT_EQ(fast.first_start, plain.first_start);
    }
  }
}

// 3072 has segments with no padding, and 1001 has only factors for which there is no special code.
TEST(Verify, EveryConvoyAgreesWithThePlainReplay) {
  Random random(2);
  for (const int n : {1, 12, 360, 1001, 3072}) {
    for (const Strategy& shots : {random_shots(n, n / 3, random), random_shots(n, 6 * n + 5, random)}) {
      for (int size = 1; size <= 150; ++size) {
        if (n % size == 0) expect_convoys_agree(n, size, shots);
      }
    }
  }
}

TEST(Verify, ConvoysAgreeAtFullSizeSlow) {
  Random random(3);
  for (const auto& [n, size] : {std::pair{1'000'000, 500}, {max_n, 10}}) {
    const Strategy shots = random_shots(n, 100'000, random);
    expect_convoys_agree(n, size, shots);
  }
}

// Too little memory for a convoy leaves the plain verifier.
TEST(Verify, ThreadsInConvoysGiveThePlainVerdict) {
  Random random(4);
  for (const int n : {500, 768, 1155}) {
    Strategy shots = best_construction(n).shots();
    ASSERT_GT(best_convoy_size(n, std::ssize(shots), 1 << 20), 1);
    bool last_won = true;
    for (int damage = 0; damage < 3; ++damage) {
      const Verdict plain = verify(n, shots, {.threads = 1, .memory = 10'000}),
                    fast = verify(n, shots, {.threads = 3});
      EXPECT_TRUE(plain.wins || damage > 0);
      EXPECT_EQ(std::tie(fast.wins, fast.escapes, fast.escape),
                std::tie(plain.wins, plain.escapes, plain.escape));
      EXPECT_EQ(fast.velocities, n);
      EXPECT_EQ(verify(n, shots, Tally::first, {.threads = 3}).escape, plain.escape);
      last_won = plain.wins;
      shots[random.below(n)] = idle;
    }
    EXPECT_FALSE(last_won) << n;
  }
}

TEST(Verify, BeingStoppedIsNoWin) {
  const Verdict verdict = verify(3, {0, 0, 0, 1, 2}, {.deadline = std::chrono::steady_clock::now()});
  EXPECT_EQ(verdict.status, Status::stopped);
  EXPECT_FALSE(verdict.wins);
  EXPECT_FALSE(verdict.escape);
}

TEST(Verify, RefusesBadInput) {
  EXPECT_THROW(verify(0, {}), InputError);
  EXPECT_THROW(verify(max_n + 1, {}), InputError);
  EXPECT_THROW(verify(3, {3}), InputError);
  EXPECT_THROW(verify(3, {-2}), InputError);
}

std::vector<std::vector<int>> clauses_of(int n, int length, bool symmetry) {
  std::stringstream text;
  cnf(text, n, length, symmetry);
  std::string line;
  while (std::getline(text, line) && line.starts_with('c')) continue;
  std::vector<std::vector<int>> clauses(1);
  for (int literal = 0; text >> literal;)
    literal == 0 ? void(clauses.emplace_back()) : clauses.back().push_back(literal);
  clauses.pop_back();
  EXPECT_EQ(line, "p cnf " + std::to_string(n * length) + " " + std::to_string(clauses.size()));
  return clauses;
}

// Moves on to the next list of shots, and says whether there was one.
bool next_list(int n, Strategy& shots) {
  for (Shot& shot : shots) {
    if (++shot < n) return true;
    shot = 0;
  }
  return false;
}

bool obeys_symmetry_rules(int n, const Strategy& shots) {
  for (int t = 0; t + n < std::ssize(shots); ++t) {
    if (shots[t] > shots[t + n]) return false;
  }
  return shots[0] == 0 && shots[1] == 0 && (shots[2] == 0 || n % shots[2] == 0);
}

TEST(Cnf, ModelsAreTheWinningLists) {
  for (const auto& [n, length, winners] : {std::tuple{3, 4, 0}, {3, 5, 36}, {4, 7, 768}}) {
    const auto plain = clauses_of(n, length, false), broken = clauses_of(n, length, true);
    Strategy shots(length);
    const auto holds = [&, n = n](const std::vector<int>& clause) {
      return std::ranges::any_of(clause, [&](int literal) {
        const int variable = std::abs(literal) - 1;
        return (shots[variable / n] == variable % n) == (literal > 0);
      });
    };
    int models = 0;
    do {
      const bool wins = escapes_one_by_one(n, shots).empty();
      ASSERT_EQ(std::ranges::all_of(plain, holds), wins);
      ASSERT_EQ(std::ranges::all_of(broken, holds), wins && obeys_symmetry_rules(n, shots));
      models += wins ? 1 : 0;
    } while (next_list(n, shots));
    EXPECT_EQ(models, winners);
  }
}

TEST(Cnf, DecodesWhatSolversPrint) {
  for (const char* text :
       {"c hello\ns SATISFIABLE\nv 1 -2 3\nv -4 -5 6 0\n", "SAT\r\n1 -2 3 -4 -5 6 0", "[1, 3, 6]"}) {
    EXPECT_EQ(decode(2, 3, text), (Strategy{0, 0, 1})) << text;
  }
  for (const char* text : {"s UNSATISFIABLE\n", "UNSAT\n"}) EXPECT_EQ(decode(2, 3, text), std::nullopt);
  for (const char* text :
       {"", "c only\n", "s UNKNOWN\n", "s SATISFIABLE\n", "v 1 3", "v 1 2 3 6", "v 1 3 6 -7", "v 1 3 six",
        "p cnf 6 1\n1 3 6 0\n", "UNSAT\n1 3 6", "v -2147483648"}) {
    EXPECT_THROW(decode(2, 3, text), InputError) << text;
  }
}

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(Picture, CrossesOutEachEscape) {
  const std::string winning = draw::strategy(3, {0, 0, 0, 1, 2}), losing = draw::strategy(3, {0, 0, 0, idle});
  EXPECT_EQ(occurrences(winning, "all 9 submarines are hit"), 1);
  EXPECT_EQ(occurrences(winning, "<line"), 0);
  EXPECT_EQ(occurrences(losing, "2 of 9 submarines escape"), 1);
  EXPECT_EQ(occurrences(losing, "<line"), 4);
  EXPECT_EQ(occurrences(draw::strategy(100, {}), "image/png"), 1);
  EXPECT_THROW(draw::strategy(3, {3}), InputError);
}

}  // namespace
}  // namespace reckon::submarine
