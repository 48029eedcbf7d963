// Profiles are tried from the largest down, because one lemma settles every profile below it, and
// all their images under the maps d -> e·d + k of the directions.

#include "lemmas.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "cover.hpp"

namespace reckon::submarine::certificate {

Profiles::Profiles(std::vector<int> most) : most_(std::move(most)), steps_{1} {
  for (const int lines : most_) steps_.push_back(steps_.back() * (lines + 1));
}

std::vector<int> Profiles::decode(int number) const {
  std::vector<int> profile;
  for (const int lines : most_) {
    profile.push_back(number % (lines + 1));
    number /= lines + 1;
  }
  return profile;
}

namespace {

class LemmaProver {
 public:
  LemmaProver(const Profiles& profiles, Transcript& transcript)
      : profiles_(profiles),
        q_(profiles.directions()),
        transcript_(transcript),
        hopeless_(profiles.count()),
        coverable_(profiles.count()) {}

  std::vector<bool> run(int max_lines, double share) {
    std::vector<std::vector<int>> by_size(max_lines + 1);
    int wanted = 0;
    for (int number = 0; number < profiles_.count(); ++number) {
      transcript_.poll();
      const std::vector<int> profile = profiles_.decode(number);
      const int lines = std::reduce(profile.begin(), profile.end());
      if (lines > max_lines) continue;
      by_size[lines].push_back(number);
      ++wanted;
    }
    for (int lines = max_lines; lines >= 0; --lines) {
      for (const int number : by_size[lines]) {
        if (!hopeless_[number] && !coverable_[number]) settle(profiles_.decode(number));
        transcript_.advance(share / wanted);
      }
    }
    return hopeless_;
  }

 private:
  // The search runs twice for a lemma, so that no tree has to wait in memory for its verdict.
  void settle(const std::vector<int>& profile) {
    transcript_.mute(true);
    const auto cover = find_cover({q_, 1, profile}, transcript_, 0);
    transcript_.mute(false);
    if (cover) {
      std::vector<int> used(q_);
      for (const Line line : *cover) ++used[line.direction];
      for (const std::vector<int>& image : images(used)) note_coverable(image);
    } else {
      transcript_.heading("lemma", profile);
      find_cover({q_, 1, profile}, transcript_, 0);
      for (const std::vector<int>& image : images(profile)) spread(hopeless_, clipped(image), -1);
    }
  }

  [[nodiscard]] std::vector<std::vector<int>> images(const std::vector<int>& profile) const {
    std::vector<std::vector<int>> all;
    for (int factor = 1; factor < q_; ++factor) {
      for (int offset = 0; offset < q_ && std::gcd(factor, q_) == 1; ++offset) {
        std::vector<int>& image = all.emplace_back();
        for (int d = 0; d < q_; ++d) image.push_back(profile[(factor * d + offset) % q_]);
      }
    }
    return all;
  }

  // The number of the largest profile in the table that is no larger than this one.
  [[nodiscard]] int clipped(const std::vector<int>& profile) const {
    int number = 0;
    for (int d = 0; d < q_; ++d) number += std::min(profile[d], profiles_.most(d)) * profiles_.step(d);
    return number;
  }

  void note_coverable(const std::vector<int>& profile) {
    const int number = clipped(profile);
    if (profiles_.decode(number) == profile) spread(coverable_, number, +1);
  }

  // Marks a profile, and all those above it (+1) or below it (-1).
  void spread(std::vector<bool>& marks, int number, int way) {
    if (marks[number]) return;
    marks[number] = true;
    transcript_.poll();
    const std::vector<int> profile = profiles_.decode(number);
    for (int d = 0; d < q_; ++d) {
      const int lines = profile[d] + way;
      if (lines >= 0 && lines <= profiles_.most(d)) spread(marks, number + way * profiles_.step(d), way);
    }
  }

  const Profiles& profiles_;
  int q_;
  Transcript& transcript_;
  std::vector<bool> hopeless_;
  std::vector<bool> coverable_;
};

}  // namespace

std::vector<bool> prove_lemmas(const Profiles& profiles, int max_lines, Transcript& transcript,
                               double share) {
  return LemmaProver(profiles, transcript).run(max_lines, share);
}

}  // namespace reckon::submarine::certificate
