// The rules of a move for 64 cars at once. Which cells a move meets depends only on its velocity, so
// the cars of a tile that can make it are an AND of road windows, one for each cell on the way.
#pragma once

#include <memory_resource>

#include "racetrack/tiles.hpp"

namespace reckon::racetrack {

/// A track under fixed rules. A tile is named by `origin`, its top left cell. The masks say nothing
/// of use about cells that are wall, since no car stands there.
class Course {
 public:
  Course(const Track& track, const Rules& rules, std::pmr::memory_resource* memory);

  const Rules& rules() const { return rules_; }
  const Tiling& tiling() const { return tiling_; }

  Bits road_window(Point corner) const { return road_.window(corner); }
  Bits finish_window(Point corner) const { return finish_.window(corner); }

  /// Every velocity that a car can have.
  Box velocities() const { return velocities_; }

  /// The cars of a tile that can make the whole move without a crash.
  Bits legal(Point origin, Point velocity) const;

  /// The cars of a tile that finish with the move.
  Bits finishing(Point origin, Point velocity) const;

  /// False only if `finishing` is empty for each of the velocities.
  bool near_finish(Point origin, Box velocities) const;

 private:
  std::span<const int> way(Point velocity) const;
  Bits crossing(Point origin, Point velocity) const;

  Rules rules_;
  Tiling tiling_;
  Box velocities_;
  CellSet road_;
  CellSet finish_;
  mutable std::pmr::vector<std::pmr::vector<int>> ways_;  // By velocity, filled when first needed.
};

}  // namespace reckon::racetrack
