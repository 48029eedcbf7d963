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
  bool kept(std::size_t layer) const { return !layers_[layer].empty(); }
  bool holds(std::size_t layer, Move move) const;
  bool is_legal(Move move) const;
  bool step_back(std::size_t layer, Move later, std::vector<Point>& cells) const;

  const Course& course_;
  std::pmr::vector<std::pmr::vector<Board>> chunks_;  // Each has a fixed capacity, so that no board moves.
  std::pmr::deque<std::span<const Board>> layers_;    // Empty where a layer was dropped.
  std::size_t trials_ = 1;                            // 9 to the number of layers since the last kept one.
};

}  // namespace reckon::racetrack
