// The rules of a lap round a circle, and the lander bound on what is left of one.
//
// A car's `quarter` counts the quadrants that it has gone through, counterclockwise, from 0 at the start. A
// point on an axis belongs to the side where that coordinate is positive, so the lap is over just when the
// quarter reaches 4: the car has passed, or landed on, the positive x-axis.
#pragma once

#include <vector>

#include "racetrack/geometry.hpp"

namespace reckon::racetrack {

inline constexpr int quarters_in_lap = 4;

/// Whether a move stays outside or on the circle.
inline bool clears(Point from, Point velocity, int radius) {
  const auto dot = [](Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; };
  const std::int64_t squared = std::int64_t{radius} * radius;
  const Point to = from + velocity;
  if (dot(from, velocity) >= 0) return dot(from, from) >= squared;
  if (dot(to, velocity) <= 0) return dot(to, to) >= squared;
  const std::int64_t cross = dot(from, {velocity.y, -velocity.x});
  return cross * cross >= squared * dot(velocity, velocity);
}

/// The quarters that a move gains, from -2 to 2. It must not pass through the origin.
inline int quarters_turned(Point from, Point to) {
  const auto quadrant = [](Point p) { return p.y >= 0 ? (p.x >= 0 ? 0 : 1) : (p.x < 0 ? 2 : 3); };
  const int turn = (quadrant(to) - quadrant(from)) & 3;
  if (turn != 2) return turn == 3 ? -1 : turn;
  return std::int64_t{from.x} * to.y > std::int64_t{from.y} * to.x ? 2 : -2;
}

/// No car in this quarter, at height y with upward velocity vy, finishes its lap in fewer moves.
int moves_left_at_least(int radius, int quarter, int y, int vy);

/// Whether the path is a legal lap that finishes with its last move.
bool is_lap(const std::vector<Point>& path, int radius, Accel accel);

}  // namespace reckon::racetrack
