// The textbook solver: breadth-first search over (position, velocity), one state at a time. It is the oracle
// of the tests and the baseline of bench/. It shares no geometry with the library: it finds the cells of a
// move by clipping the segment against each cell near it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "reckon/racetrack.hpp"

namespace reckon::racetrack::textbook {

struct Met {
  int time;      ///< When the segment first meets the cell.
  bool entered;  ///< False if it only touches a corner.
  Point offset;
};

/// The cells that a move meets, in order, apart from its first. Time runs in units so small that every grid
/// line is crossed at a whole number of them.
inline std::vector<Met> cells_met(Point velocity) {
  const int run = std::abs(velocity.x), rise = std::abs(velocity.y);
  const int unit_x = std::max(rise, 1), unit_y = std::max(run, 1), end = 2 * unit_x * unit_y;
  std::vector<Met> cells;
  for (int x = 0; x <= run; ++x) {
    for (int y = x == 0 ? 1 : 0; y <= rise; ++y) {
      const int in = std::max((2 * x - 1) * unit_x, (2 * y - 1) * unit_y);
      const int out = std::min(run == 0 ? end : (2 * x + 1) * unit_x, rise == 0 ? end : (2 * y + 1) * unit_y);
      if (in <= out) cells.push_back({in, in < out, {velocity.x < 0 ? -x : x, velocity.y < 0 ? -y : y}});
    }
  }
  std::sort(cells.begin(), cells.end(), [](const Met& a, const Met& b) {
    return std::tie(a.time, a.entered) < std::tie(b.time, b.entered);
  });
  return cells;
}

/// The states seen so far, as textbooks keep them.
class HashSet {
 public:
  void resize(std::size_t /*states*/) {}
  bool contains(std::size_t state) const { return states_.contains(state); }
  void insert(std::size_t state) { states_.insert(state); }

 private:
  std::unordered_set<std::size_t> states_;
};

/// The same in a bit for each state, which is several times as fast.
class BitTable {
 public:
  void resize(std::size_t states) { bits_.resize(states); }
  bool contains(std::size_t state) const { return bits_[state]; }
  void insert(std::size_t state) { bits_[state] = true; }

 private:
  std::vector<bool> bits_;
};

template <class Seen = BitTable>
class Search {
 public:
  Search(const Track& track, const Rules& rules)
      : track_(track),
        rules_(rules),
        top_{top_speed(track.width), top_speed(track.height)},
        goal_(track.road.size()) {
    for (const Point goal : track.goals) goal_[cell_number(goal)] = true;
    for (int vy = -top_.y; vy <= top_.y; ++vy) {
      for (int vx = -top_.x; vx <= top_.x; ++vx) met_.push_back(cells_met({vx, vy}));
    }
    seen_.resize(met_.size() * track.road.size());
  }

  /// The fewest moves, or none if no drive finishes.
  std::optional<int> fewest_moves() {
    std::vector<Car> layer;
    for (const Point start : track_.starts) {
      if (goal_[cell_number(start)]) return 0;
      layer.push_back({start, {}});
    }
    for (int moves = 1; !layer.empty(); ++moves) {
      std::vector<Car> next;
      for (const Car& car : layer) {
        if (expand(car, next)) return moves;
      }
      layer = std::move(next);
    }
    return std::nullopt;
  }

  /// Whether a path begins at a start, breaks no rule, and finishes with its last move.
  bool is_drive(const std::vector<Point>& path) const {
    if (std::find(track_.starts.begin(), track_.starts.end(), path[0]) == track_.starts.end()) return false;
    End end = goal_[cell_number(path[0])] ? End::finished : End::moved;
    Point before;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Point v{path[i].x - path[i - 1].x, path[i].y - path[i - 1].y};
      const Point thrust{v.x - before.x, v.y - before.y};
      if (end != End::moved || std::abs(thrust.x) > 1 || std::abs(thrust.y) > 1 || !allowed(thrust, v))
        return false;
      end = drive(path[i - 1], v, path[i]);
      before = v;
    }
    return end == End::finished;
  }

 private:
  struct Car {
    Point at, velocity;
  };
  enum class End { crashed, moved, finished };

  /// A speed that no car can reach, since the run-up alone is longer than the track.
  static int top_speed(int length) {
    int speed = 0;
    for (int run_up = 0; run_up < length; ++speed) run_up += speed;
    return speed;
  }

  std::size_t cell_number(Point p) const { return p.y * track_.width + p.x; }
  std::size_t velocity_number(Point v) const { return (v.y + top_.y) * (2 * top_.x + 1) + v.x + top_.x; }
  std::size_t state_number(Point p, Point v) const {
    return cell_number(p) * met_.size() + velocity_number(v);
  }

  bool allowed(Point thrust, Point v) const {
    if (rules_.accel == Accel::five && thrust.x != 0 && thrust.y != 0) return false;
    return !rules_.max_speed || std::max(std::abs(v.x), std::abs(v.y)) <= *rules_.max_speed;
  }

  /// Adds the car's new successors to `next`, or returns true if it can finish.
  bool expand(const Car& car, std::vector<Car>& next) {
    for (int ay = -1; ay <= 1; ++ay) {
      for (int ax = -1; ax <= 1; ++ax) {
        const Point v{car.velocity.x + ax, car.velocity.y + ay};
        const Point to{car.at.x + v.x, car.at.y + v.y};
        if (!allowed({ax, ay}, v)) continue;
        if (track_.contains(to) && seen_.contains(state_number(to, v))) continue;
        const End end = drive(car.at, v, to);
        if (end == End::finished) return true;
        if (end == End::crashed) continue;
        seen_.insert(state_number(to, v));
        next.push_back({to, v});
      }
    }
    return false;
  }

  End drive(Point from, Point velocity, Point to) const {
    for (const Met& met : met_[velocity_number(velocity)]) {
      if (rules_.walls == Walls::jump) break;
      const Point cell{from.x + met.offset.x, from.y + met.offset.y};
      if ((met.entered || rules_.walls == Walls::strict) && !track_.is_road(cell)) return End::crashed;
      if (met.entered && rules_.finish == Finish::cross && goal_[cell_number(cell)]) return End::finished;
    }
    if (!track_.is_road(to)) return End::crashed;
    const bool slow_enough = rules_.finish != Finish::stop || velocity == Point{};
    return goal_[cell_number(to)] && slow_enough ? End::finished : End::moved;
  }

  const Track& track_;
  Rules rules_;
  Point top_;
  std::vector<bool> goal_;
  std::vector<std::vector<Met>> met_;  // By velocity.
  Seen seen_;
};

inline std::optional<int> fewest_moves(const Track& track, const Rules& rules) {
  return Search(track, rules).fewest_moves();
}

inline bool is_drive(const Track& track, const std::vector<Point>& path, const Rules& rules) {
  return Search(track, rules).is_drive(path);
}

}  // namespace reckon::racetrack::textbook
