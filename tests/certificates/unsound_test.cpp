// Searches with a fault built in. Each reaches the end of a false claim and writes a well-formed
// certificate, which the checker must reject.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <vector>

#include "harness.hpp"
#include "submarine/certificate/coarse.hpp"

namespace reckon::submarine::certificate {
namespace {

enum class Flaw { none, bound_off_by_one, gains_forgotten, bans_never_lifted, case_skipped, false_symmetry };

// A plain proof written from docs/certificates.md alone, as simply as possible.
class NaiveWriter {
 public:
  NaiveWriter(int n, int length, Flaw flaw) : n_(n), flaw_(flaw), budget_(n), text_(opening(n, length)) {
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
    int gains = flaw_ == Flaw::bound_off_by_one ? -1 : 0;
    for (int d = 0; d < n_; ++d) {
      std::vector<int> gain(n_);
      for (const int point : survivors) gain[shot(point, d)] += banned_.contains({d, shot(point, d)}) ? 0 : 1;
      std::ranges::sort(gain, std::greater());
      const int lines = flaw_ == Flaw::gains_forgotten && d == 0 ? 0 : std::min(budget_[d], n_);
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
    if (flaw_ != Flaw::bans_never_lifted) banned_ = banned_before;
    return true;
  }

  bool refute_case(std::vector<int> survivors, int d, int s) {
    if (budget_[d] == 0 || banned_.contains({d, s}) || (flaw_ == Flaw::case_skipped && d == 0)) return true;
    const auto twin = std::ranges::find_if(banned_, [d](const auto& line) { return line.first == d; });
    if (flaw_ == Flaw::false_symmetry && twin != banned_.end()) {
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
  Flaw flaw_;
  std::vector<int> budget_;
  std::set<std::pair<int, int>> banned_;
  std::string text_;
};

TEST(UnsoundSearch, IsAcceptedOnceItsFlawIsRemoved) {
  for (int n = 1; n <= 5; ++n) {
    EXPECT_TRUE(accepted(NaiveWriter(n, shortest[n] - 1, Flaw::none).run().value()));
    EXPECT_FALSE(NaiveWriter(n, shortest[n], Flaw::none).run());
  }
}

TEST(UnsoundSearch, IsCaughtWhateverItsFlaw) {
  for (const Flaw flaw : {Flaw::bound_off_by_one, Flaw::gains_forgotten, Flaw::bans_never_lifted,
                          Flaw::case_skipped, Flaw::false_symmetry}) {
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

// The real split search, with a table that also calls hopeless every profile of at most `lines` lines.
std::optional<std::string> with_false_table(int m, const std::vector<int>& most, int lines) {
  const int length = std::reduce(most.begin(), most.end());
  const Control control;
  Watch watch(control, "");
  std::ostringstream out;
  Transcript transcript(out, watch);
  const Profiles profiles(most);
  transcript.heading("split", {m});
  std::vector<bool> hopeless = prove_lemmas(profiles, length, transcript, 0);
  for (int number = 0; number < profiles.count(); ++number) {
    const std::vector<int> profile = profiles.decode(number);
    if (std::reduce(profile.begin(), profile.end()) <= lines) hopeless[number] = true;
  }
  transcript.heading("proof");
  if (find_cover_by_split(m, length, profiles, hopeless, transcript, 0)) return std::nullopt;
  transcript.heading("end");
  transcript.finish();
  return opening(m * profiles.directions(), length) + out.str();
}

TEST(UnsoundSearch, IsCaughtWhenItsTableIsWrong) {
  EXPECT_EQ(judged(with_false_table(2, {3, 3, 3}, 0).value()), "f(6) > 9");
  EXPECT_FALSE(accepted(with_false_table(2, {4, 3, 3}, 5).value()));
  EXPECT_FALSE(accepted(with_false_table(3, {5, 5}, 3).value()));
  EXPECT_FALSE(accepted(with_false_table(2, {4, 4, 3, 3, 3}, 8).value()));
}

}  // namespace
}  // namespace reckon::submarine::certificate
