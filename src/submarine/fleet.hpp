// The submarines of a variant that neither the given shots nor any since have hit.
#pragma once

#include <algorithm>
#include <bit>

#include "submarine/variant.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine {

class Fleet {
 public:
  explicit Fleet(const Variant& game) : n_(game.n), starts_(n_) {
    for (const int v : game.speeds) starts_[v] = exact::all_shots(n_);
    for (int t = 0; t < std::ssize(game.given); ++t) {
      if (game.given[t] >= 0) fire(game.given[t], t);
    }
  }

  void fire(Shot shot, int time) {
    for (int v = 0; v < n_; ++v) starts_[v] &= ~target(shot, time, v);
  }

  /// Submarine (a, v) is the point v*N + a.
  std::vector<int> points() const {
    std::vector<int> left;
    for (int point = 0; point < n_ * n_; ++point) {
      if ((starts_[point / n_] & exact::only(point % n_)) != 0) left.push_back(point);
    }
    return left;
  }

  /// The most that any one velocity has left.
  int most_left() const {
    return std::popcount(
        std::ranges::max(starts_, {}, [](std::uint64_t starts) { return std::popcount(starts); }));
  }

  Shot best_shot(int time) const {
    std::vector<int> gains(n_);
    for (Shot shot = 0; shot < n_; ++shot) {
      for (int v = 0; v < n_; ++v) gains[shot] += (starts_[v] & target(shot, time, v)) != 0 ? 1 : 0;
    }
    return static_cast<Shot>(std::ranges::max_element(gains) - gains.begin());
  }

 private:
  std::uint64_t target(Shot shot, int time, int velocity) const {
    return exact::only(mod(shot - velocity * time, n_));
  }

  int n_;
  std::vector<std::uint64_t> starts_;  // For each velocity, a bit for each start.
};

}  // namespace reckon::submarine
