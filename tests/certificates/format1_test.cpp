// The rules of format 1. Each is tried on a text that breaks just that rule, and on searches with a fault
// built in, which reach the end of a false claim and write a well-formed certificate.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "harness.hpp"

namespace reckon::submarine::certificate {
namespace {

enum class OldFlaw {
  none,
  bound_off_by_one,
  gains_forgotten,
  bans_never_lifted,
  case_skipped,
  false_symmetry
};

// A plain proof written from "Format 1" in docs/certificate-format.md alone, as simply as possible.
class NaiveWriter {
 public:
  NaiveWriter(int n, int length, OldFlaw flaw)
      : n_(n), flaw_(flaw), budget_(n), text_(opening(1, n, length)) {
    for (int t = 0; t < length; ++t) ++budget_[t % n];
  }

  // The certificate, unless a strategy turned up.
  std::optional<std::string> run() {
    std::vector<int> everyone(n_ * n_);
    std::iota(everyone.begin(), everyone.end(), 0);
    text_ += "proof ";
    return refute(everyone) ? std::optional(text_ + " end") : std::nullopt;
  }

 private:
  [[nodiscard]] int shot(int point, int d) const { return (point / n_ + point % n_ * d) % n_; }

  [[nodiscard]] bool bound_cuts(const std::vector<int>& survivors) const {
    int gains = flaw_ == OldFlaw::bound_off_by_one ? -1 : 0;
    for (int d = 0; d < n_; ++d) {
      std::vector<int> gain(n_);
      for (const int point : survivors) gain[shot(point, d)] += banned_.contains({d, shot(point, d)}) ? 0 : 1;
      std::ranges::sort(gain, std::greater());
      const int lines = flaw_ == OldFlaw::gains_forgotten && d == 0 ? 0 : std::min(budget_[d], n_);
      gains = std::accumulate(gain.begin(), gain.begin() + lines, gains);
    }
    return gains < std::ssize(survivors);
  }

  bool refute(const std::vector<int>& survivors) {
    if (survivors.empty()) return false;
    if (bound_cuts(survivors)) {
      text_ += '.';
      return true;
    }
    text_ += 'p' + std::to_string(survivors[0]);
    const auto banned_before = banned_;
    for (int d = 0; d < n_; ++d) {
      if (!refute_case(survivors, d, shot(survivors[0], d))) return false;
    }
    if (flaw_ != OldFlaw::bans_never_lifted) banned_ = banned_before;
    return true;
  }

  bool refute_case(std::vector<int> survivors, int d, int s) {
    if (budget_[d] == 0 || banned_.contains({d, s}) || (flaw_ == OldFlaw::case_skipped && d == 0))
      return true;
    const auto twin = std::ranges::find_if(banned_, [d](const auto& line) { return line.first == d; });
    if (flaw_ == OldFlaw::false_symmetry && twin != banned_.end()) {
      text_ += "s1 " + std::to_string((twin->second + n_ - s) % n_) + " 0";  // Ignores the lines taken.
    } else {
      std::erase_if(survivors, [&](int point) { return shot(point, d) == s; });
      --budget_[d];
      if (!refute(survivors)) return false;
      ++budget_[d];
    }
    banned_.insert({d, s});
    return true;
  }

  int n_;
  OldFlaw flaw_;
  std::vector<int> budget_;
  std::set<std::pair<int, int>> banned_;
  std::string text_;
};

TEST(Format1, ASearchIsAcceptedOnceItsFlawIsRemoved) {
  for (int n = 1; n <= 5; ++n) {
    EXPECT_TRUE(accepted(NaiveWriter(n, shortest[n] - 1, OldFlaw::none).run().value()));
    EXPECT_FALSE(NaiveWriter(n, shortest[n], OldFlaw::none).run());
  }
}

TEST(Format1, ASearchIsCaughtWhateverItsFlaw) {
  for (const OldFlaw flaw : {OldFlaw::bound_off_by_one, OldFlaw::gains_forgotten, OldFlaw::bans_never_lifted,
                             OldFlaw::case_skipped, OldFlaw::false_symmetry}) {
    int false_proofs = 0;
    for (int n = 2; n <= 6; ++n) {
      const std::optional<std::string> text = NaiveWriter(n, shortest[n], flaw).run();
      if (!text) continue;
      ++false_proofs;
      EXPECT_FALSE(accepted(*text)) << "flaw " << static_cast<int>(flaw) << ", N " << n;
    }
    EXPECT_GT(false_proofs, 0) << "flaw " << static_cast<int>(flaw);
  }
}

TEST(Format1, AcceptsAnyLayoutOfTheTokens) {
  EXPECT_EQ(judged(opening(1, 2, 2) + "proof g0.s1 1 0 end"), "f(2) > 2");
  EXPECT_EQ(judged("\xef\xbb\xbf\r\n# a note\rreckon-certificate 1\r\nclaim\t2 2 proof g 0 # a note\n . . "
                   "end\r\n\r\n"),
            "f(2) > 2");
}

TEST(Format1, NamesTheRuleThatIsBroken) {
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
  expect_reasons(1, faults);
}

// Two parallel lines cover Z_2², and so do any three lines; one of each direction does not.
TEST(Format1, UsesALemmaOnlyForWhatItProves) {
  const std::string lemma = "split 2 lemma 1 1 g0 . . ";
  EXPECT_EQ(judged(opening(1, 4, 3) + lemma + "proof . end"), "f(4) > 3");
  EXPECT_FALSE(accepted(opening(1, 4, 3) + "split 2 proof . end"));
  EXPECT_FALSE(accepted(opening(1, 4, 4) + lemma + "proof . end"));
}

}  // namespace
}  // namespace reckon::submarine::certificate
