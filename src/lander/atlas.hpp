// The fewest moves from every pair within some depth, by breadth-first search backwards from the goal. It
// knows no formula. The pairs number about two thirds of the depth cubed, so they are kept as spans, and
// unpacked one velocity at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "support/watch.hpp"

namespace reckon::lander {

class Atlas {
 public:
  /// Stands for more moves than the depth.
  static constexpr int beyond = -1;

  struct Line {
    std::int64_t lowest = 0;
    std::vector<std::int16_t> moves;  ///< For the altitudes from `lowest` up.

    std::int64_t highest() const { return lowest + std::ssize(moves) - 1; }
    int at(std::int64_t altitude) const {
      return altitude < lowest || altitude > highest() ? beyond : moves[altitude - lowest];
    }
  };

  /// Incomplete if the watch stops.
  Atlas(int depth, Watch& watch);

  int depth() const { return depth_; }
  Line line(int velocity) const;

 private:
  struct Piece {
    std::int32_t low, high;
    std::int16_t moves;
  };

  int depth_;
  std::vector<std::vector<Piece>> pieces_;  // By velocity, from -depth.
};

}  // namespace reckon::lander
