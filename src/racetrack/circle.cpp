// The fastest lap round a circle, by breadth-first search over runs of cars. The cars that share a quarter, a
// height and a velocity stand in a few unbroken runs along x, and the circle, being convex, cuts one piece
// out of a run. So x costs nothing, and the search needs no box. Its one pruning rule is the lander bound on
// y, against a limit on the moves that rises until a lap fits. docs/circle-laps.md has the proof.
#include <fmt/format.h>

#include <climits>
#include <map>
#include <stdexcept>

#include "racetrack/budget.hpp"
#include "racetrack/lap_rules.hpp"
#include "support/arithmetic.hpp"

namespace reckon::racetrack {
namespace {

/// Cars at x = low .. high with one horizontal velocity.
struct Run {
  int vx;
  int low;
  int high;
};

/// Sorted by vx and then by x; no two runs touch.
using Runs = std::pmr::vector<Run>;

struct Row {
  int quarter;
  int y;
  int vy;
  friend auto operator<=>(const Row&, const Row&) = default;
};

/// Where cars can be after some number of moves.
using Layer = std::pmr::map<Row, Runs>;

/// Adds a run that begins no earlier than the last one.
void append(Runs& runs, Run run) {
  if (!runs.empty() && runs.back().vx == run.vx && runs.back().high + 1 >= run.low) {
    runs.back().high = std::max(runs.back().high, run.high);
  } else {
    runs.push_back(run);
  }
}

/// The last x from `good` towards `bad` that passes a test, which all pass up to some x and none after it.
template <class Test>
int last_passing(int good, int bad, Test passes) {
  while (std::abs(bad - good) > 1) {
    const int middle = good + (bad - good) / 2;
    (passes(middle) ? good : bad) = middle;
  }
  return good;
}

class LapSearch {
 public:
  LapSearch(int radius, Accel accel, int limit, Budget& budget)
      : radius_(radius),
        accel_(accel),
        limit_(limit),
        budget_(budget),
        layers_(1, &budget),
        merged_(&budget) {
    // A lap gets to x < 0, and in `limit` moves from rest no car goes farther than this.
    layers_[0][{0, 0, 0}] = {{0, radius, radius + limit * (limit + 1) / 2}};
  }

  int moves() const { return static_cast<int>(layers_.size()) - 1; }
  bool finished() const {
    return !layers_.back().empty() && layers_.back().rbegin()->first.quarter >= quarters_in_lap;
  }

  /// Adds a layer, unless the watch stops it.
  bool advance(Watch& watch) {
    Layer next(&budget_);
    unsigned rows = 0;
    for (const auto& [row, runs] : accelerate(layers_.back())) {
      if (rows++ % 256 == 0 && watch.stopped()) return false;
      drive(row, runs, next);
    }
    layers_.push_back(std::move(next));
    return true;
  }

  /// A lap that ends in the last layer, traced back to its start.
  std::vector<Point> lap() const {
    auto [row, run] = last_car();
    std::vector<Point> path(layers_.size());
    path.back() = {run.low, row.y};
    Point velocity{run.vx, row.vy};
    int quarter = row.quarter;
    for (int move = moves() - 1; move >= 0; --move) {
      path[move] = path[move + 1] - velocity;
      quarter -= quarters_turned(path[move], path[move + 1]);
      velocity = earlier_velocity(layers_[move], quarter, path[move], velocity);
    }
    return path;
  }

 private:
  /// Adds `more` to `runs`, with `thrust` added to each vx.
  void unite(Runs& runs, const Runs& more, int thrust = 0) {
    merged_.clear();
    auto old = runs.begin();
    for (Run run : more) {
      run.vx += thrust;
      for (; old != runs.end() && std::pair(old->vx, old->low) < std::pair(run.vx, run.low); ++old)
        append(merged_, *old);
      append(merged_, run);
    }
    for (; old != runs.end(); ++old) append(merged_, *old);
    runs = merged_;
  }

  /// The same cars with every velocity that they can take next.
  Layer accelerate(const Layer& layer) {
    Layer ready(&budget_);
    Runs steered(&budget_);
    for (const auto& [row, runs] : layer) {
      steered = runs;
      unite(steered, runs, -1);
      unite(steered, runs, 1);
      for (const int thrust : {-1, 0, 1}) {
        const Row faster{row.quarter, row.y, row.vy + thrust};
        unite(ready[faster], accel_ == Accel::nine || thrust == 0 ? steered : runs);
      }
    }
    return ready;
  }

  /// Moves the cars of a row, and keeps those that clear the circle and may still finish within the limit.
  void drive(Row row, const Runs& runs, Layer& next) {
    const int y = row.y + row.vy;
    for (int turn = -2; turn <= 2; ++turn) turned_[turn + 2].clear();
    for (const Run run : runs) {
      const Point velocity{run.vx, row.vy};
      for (const Run part : clear_parts(run, row)) {
        // Cars that arrive on either side of the y-axis are in different quarters.
        for (const Run piece : {Run{run.vx, part.low + run.vx, std::min(part.high + run.vx, -1)},
                                Run{run.vx, std::max(part.low + run.vx, 0), part.high + run.vx}}) {
          const Point to{piece.low, y};
          if (piece.low <= piece.high) append(turned_[quarters_turned(to - velocity, to) + 2], piece);
        }
      }
    }
    for (int turn = -2; turn <= 2; ++turn) {
      const Row target{row.quarter + turn, y, row.vy};
      if (!turned_[turn + 2].empty() &&
          moves() + 1 + moves_left_at_least(radius_, target.quarter, y, row.vy) <= limit_) {
        unite(next[target], turned_[turn + 2]);
      }
    }
  }

  /// The cars of a run that pass left of the circle, and right of it; either may be empty. The distance of a
  /// move from the centre is convex in x, and least where the move's point nearest the x-axis is on the
  /// y-axis.
  std::array<Run, 2> clear_parts(Run run, Row row) const {
    const auto clear = [&](int x) { return clears({x, row.y}, {run.vx, row.vy}, radius_); };
    const int end = row.y + row.vy;
    const int nearest = row.y * row.vy >= 0 ? 0
                        : end * row.vy <= 0 ? -run.vx
                                            : floor_div(-std::abs(row.y) * run.vx, std::abs(row.vy));
    Run left{run.vx, run.low, std::min(run.high, nearest)};
    Run right{run.vx, std::max(run.low, nearest + 1), run.high};
    if (left.low <= left.high && !clear(left.high)) left.high = last_passing(left.low - 1, left.high, clear);
    if (right.low <= right.high && !clear(right.low))
      right.low = last_passing(right.high + 1, right.low, clear);
    return {left, right};
  }

  /// Of the cars that have finished, one with the least sideways speed.
  std::pair<Row, Run> last_car() const {
    const auto& [row, runs] = *layers_.back().lower_bound({quarters_in_lap, INT_MIN, INT_MIN});
    return {row, *std::min_element(runs.begin(), runs.end(),
                                   [](Run a, Run b) { return std::abs(a.vx) < std::abs(b.vx); })};
  }

  Point earlier_velocity(const Layer& layer, int quarter, Point at, Point later) const {
    for (const Point thrust : thrusts) {
      const Point velocity = later - thrust;
      const auto row = layer.find({quarter, at.y, velocity.y});
      const auto holds = [&](Run run) { return run.vx == velocity.x && run.low <= at.x && at.x <= run.high; };
      if (may_thrust(thrust, accel_) && row != layer.end() &&
          std::any_of(row->second.begin(), row->second.end(), holds)) {
        return velocity;
      }
    }
    throw std::logic_error("racetrack: a move of the lap has no predecessor");
  }

  int radius_;
  Accel accel_;
  int limit_;
  Budget& budget_;
  std::pmr::vector<Layer> layers_;
  Runs merged_;
  std::array<Runs, 5> turned_;  // One row's cars after their move, by the quarters that they gained.
};

/// Whether it found the lap before it was stopped.
bool find_lap(Accel accel, Watch& watch, Budget& budget, Lap& result) {
  const int bound = result.lower;
  for (int slack = 0;; slack += 1 + slack / 2) {
    const int limit = bound + slack;
    LapSearch search(result.radius, accel, limit, budget);
    while (search.moves() < limit && !search.finished()) {
      if (!search.advance(watch)) return false;
      watch.report(static_cast<double>(search.moves()) / limit);
    }
    if (search.finished()) {
      result.path = search.lap();
      return true;
    }
    result.lower = limit + 1;
  }
}

}  // namespace

Lap circle(int radius, Accel accel, const Control& control) {
  if (radius < 1 || radius > max_radius)
    throw InputError(fmt::format("the radius must be from 1 to {}", max_radius));
  Watch watch(control, fmt::format("radius {}", radius));
  Lap result{.radius = radius, .lower = moves_left_at_least(radius, 0, 0, 0), .detail = "exhaustive search"};
  if (!run_on_budget(watch, [&](Budget& budget) { return find_lap(accel, watch, budget, result); })) {
    watch.enter_stop(result);
    return result;
  }
  if (!is_lap(result.path, radius, accel)) throw std::logic_error("racetrack: the search's lap is illegal");
  result.moves = result.lower = static_cast<int>(result.path.size()) - 1;
  return result;
}

}  // namespace reckon::racetrack
