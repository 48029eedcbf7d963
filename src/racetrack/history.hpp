// What the search remembers in order to recover a drive. There are no parent pointers: the drive is
// found backwards, by looking up each possible earlier move in the layer before. Of large layers only
// every few are kept, and the moves between them are found by trying all thrusts.
#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <span>
#include <vector>

#include "racetrack/course.hpp"

namespace reckon::racetrack {

/// Cars that leave the cells `cars` of one tile with one velocity.
struct Board {
  Bits cars;
  int tile;
  std::int16_t vy;  // no track within the limit allows a speed of 3,000
  std::int16_t vx;
};

/// A car leaves a cell with a velocity.
struct Move {
  Point from;
  Point velocity;
};

class History {
 public:
  History(const Course& course, std::pmr::memory_resource* memory);

  /// Takes the next layer, sorted by tile, vy and vx. Layer n holds the possible n-th moves, and
  /// layer 0 the starts, as moves at rest.
  void add(std::span<const Board> layer);

  /// The cells of a drive that ends with `last`, a move that would belong to the next layer.
  std::vector<Point> drive(Move last) const;

 private:
  bool kept(std::size_t layer) const { return bounds_[layer] != bounds_[layer + 1]; }
  bool holds(std::size_t layer, Move move) const;
  bool is_legal(Move move) const;
  bool step_back(std::size_t layer, Move later, std::vector<Point>& cells) const;

  const Course& course_;
  std::pmr::deque<Board> boards_;        // a deque grows without holding two copies
  std::pmr::deque<std::size_t> bounds_;  // layer n is boards_[bounds_[n], bounds_[n + 1])
  std::size_t trials_ = 1;               // 9 to the number of layers since the last kept one
};

}  // namespace reckon::racetrack
