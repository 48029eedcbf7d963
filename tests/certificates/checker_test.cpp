// Each rule of the checker on a text that breaks just that rule, then whole certificates that are
// relabelled, cut short or mutated.
#include <gtest/gtest.h>

#include <string_view>
#include <vector>

#include "harness.hpp"
#include "support/random.hpp"

namespace reckon::submarine::certificate {
namespace {

std::string relabelled(const std::string& text, int n, int length) {
  return opening(n, length) + text.substr(text.find('\n', text.find("claim")) + 1);
}

TEST(Checker, AcceptsAnyLayoutOfTheTokens) {
  EXPECT_EQ(judged(opening(2, 2) + "proof g0.s1 1 0 end"), "f(2) > 2");
  EXPECT_EQ(judged("\xef\xbb\xbf\r\n# a note\rreckon-certificate 1\r\nclaim\t2 2 proof g 0 # a note\n . . "
                   "end\r\n\r\n"),
            "f(2) > 2");
}

TEST(Checker, NamesTheRuleThatIsBroken) {
  struct Fault {
    int n, length;
    std::string body;
    std::string_view reason;
  };
  const std::vector<Fault> faults = {
      {1, 1, "proof . end", "line 3: the bound does not cut"},
      {2, 3, "proof g1 g1 g1 end", "no budget left"},
      {1, 1, "proof g0 p0 end", "already covered"},
      {2, 2, "proof g0 . end", "expected a node"},
      {2, 2, "proof g0 . . . end", "expected 'end'"},
      {2, 2, "proof g0 . . end .", "text follows"},
      {2, 2, "proof g2", "a group from 0 to 1"},
      {2, 2, "proof p4", "a point from 0 to 3"},
      {2, 2, "proof p-1", "a point from 0 to 3"},
      {2, 2, "proof p18446744073709551616", "a point from 0 to 3"},
      {2, 3, "proof s1 0 0 end", "cannot be the root"},
      {2, 3, "proof g0 s1 1 0 s1 1 0 end", "not refuted"},
      {4, 4, "proof g0 g1 . s2 0 2", "not a unit"},
      {4, 4, "proof g0 g1 . s1 3 0", "moves an earlier line"},
      {4, 4, "proof r", "only a coarse tree"},
      {6, 10, "split 2 proof r . end", "not chosen yet"},
      {6, 10, "split 2 proof . end", "does not cut"},
      {6, 10, "split 2 lemma 4 3 3 . proof . end", "does not cut"},
      {6, 10, "split 2 lemma 9 9 9", "a number of lines from 0 to 1"},
      {6, 1, "split 2 proof g0 r g0 s1 1 0", "changes the coarse shots"},
      {6, 1, "split 2 proof g0 r g0 s1 0 1", "changes the coarse shots"},
      {6, 1, "split 3 proof g0 r g0 s5 0 0", "changes the coarse shots"},
      {6, 1, "split 2 proof g0 r r", "only a coarse tree"},
      {6, 9, "split 4", "no proper divisor"},
      {6, 9, "split 6", "no proper divisor"},
      {6, 9, "lemma 1 1 1 .", "expected 'proof'"},
      {64, 100, "split 2", "too many profiles"},
      {0, 0, "", "N from 1 to 64"},
      {65, 0, "", "N from 1 to 64"},
      {6, 513, "", "L from 0 to 512"},
  };
  for (const Fault& fault : faults) {
    const std::string verdict = judged(opening(fault.n, fault.length) + fault.body);
    EXPECT_NE(verdict.find(fault.reason), std::string::npos) << fault.body << ": " << verdict;
  }
  EXPECT_EQ(judged("reckon-certificate 2"), "line 1: this checker reads only version 1");
  EXPECT_EQ(judged("p cnf 3 4"), "line 1: expected 'reckon-certificate'");
}

// Two parallel lines cover Z_2², and so do any three lines; one of each direction does not.
TEST(Checker, UsesALemmaOnlyForWhatItProves) {
  const std::string lemma = "split 2 lemma 1 1 g0 . . ";
  EXPECT_EQ(judged(opening(4, 3) + lemma + "proof . end"), "f(4) > 3");
  EXPECT_FALSE(accepted(opening(4, 3) + "split 2 proof . end"));
  EXPECT_FALSE(accepted(opening(4, 4) + lemma + "proof . end"));
}

TEST(Checker, RejectsACertificateRelabelledToAFalseClaim) {
  for (const auto& [n, m] :
       {std::pair{2, 1}, {3, 1}, {4, 2}, {5, 1}, {6, 1}, {6, 2}, {6, 3}, {7, 1}, {10, 2}}) {
    const std::string text = written(n, shortest[n] - 1, m).text;
    ASSERT_TRUE(accepted(relabelled(text, n, shortest[n] - 1)));
    for (int other = 1; other < std::ssize(shortest); ++other) {
      for (int length = shortest[other]; length < shortest[other] + 3; ++length) {
        EXPECT_FALSE(accepted(relabelled(text, other, length))) << n << " as " << other << ", " << length;
      }
    }
  }
}

TEST(Checker, RejectsEveryTruncation) {
  for (const int m : {1, 2, 3}) {
    const std::string text = written(6, 9, m).text;
    for (std::size_t size = 0; size < text.size(); ++size) EXPECT_FALSE(accepted(text.substr(0, size)));
  }
}

void mutate(std::string& text, Random& random) {
  constexpr std::string_view alphabet = "gp..sr0123456789 \n#";
  const std::size_t at = random.below(text.size());
  const std::size_t span = 1 + random.below(12);
  switch (random.below(5)) {
    case 0:
      text[at] = alphabet[random.below(alphabet.size())];
      break;
    case 1:
      text[at] = static_cast<char>(text[at] ^ (1 << random.below(8)));
      break;
    case 2:
      text.insert(at, 1, alphabet[random.below(alphabet.size())]);
      break;
    case 3:
      text.erase(at, span);
      break;
    default:
      text.insert(at, text.substr(random.below(text.size()), span));
  }
}

// A mutant may still be a proof, so the test is that whatever is accepted is true. Half of the mutants
// start from a false claim, which no change to the trees may rescue.
void expect_only_true_claims(int mutants) {
  Random random(4);
  int survivors = 0;
  for (const auto& [n, m] : {std::pair{3, 1}, {4, 1}, {4, 2}, {5, 1}, {6, 1}, {6, 2}, {6, 3}, {10, 2}}) {
    const std::string original = written(n, shortest[n] - 1, m).text;
    for (int i = 0; i < mutants / 8; ++i) {
      std::string text = relabelled(original, n, shortest[n] - i % 2);
      for (int changes = 1 + random.below(3); changes > 0; --changes) mutate(text, random);
      std::istringstream in(text);
      try {
        const reckon_check::Claim claim = reckon_check::check(in);
        ASSERT_LT(claim.length, claim.n < std::ssize(shortest) ? shortest[claim.n] : claim.n) << text;
        ++survivors;
      } catch (const reckon_check::Rejection&) {
      }
    }
  }
  EXPECT_GT(survivors, 0);
  EXPECT_LT(survivors, mutants / 10);
}

TEST(Checker, AcceptsNoFalseMutant) { expect_only_true_claims(4000); }
TEST(Checker, AcceptsNoFalseMutantOfManySlow) { expect_only_true_claims(40000); }

}  // namespace
}  // namespace reckon::submarine::certificate
