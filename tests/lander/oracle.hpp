// The slow, obvious oracle: breadth-first search backwards from the goal, one state at a time.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace reckon::lander::oracle {

using Point = std::array<std::int64_t, 3>;  // Acceleration (0 on pairs), velocity, altitude.

struct Hash {
  std::size_t operator()(const Point& p) const { return (p[0] * 1009 + p[1]) * 100'003 + p[2]; }
};

using Distances = std::unordered_map<Point, int, Hash>;

inline Distances distances(int depth, bool triples, bool no_crash) {
  Distances found{{Point{}, 0}};
  std::vector<Point> frontier{Point{}};
  for (int moves = 1; moves <= depth; ++moves) {
    for (const auto& [a, v, x] : std::exchange(frontier, {})) {
      for (const int d : {-1, 0, 1}) {
        const Point from = triples ? Point{a - d, v - a, x - v} : Point{0, v - d, x - v};
        if (no_crash && from[2] < 0) continue;
        if (found.emplace(from, moves).second) frontier.push_back(from);
      }
    }
  }
  return found;
}

}  // namespace reckon::lander::oracle
