// Runs the sweep under rising limits on the number of moves. The first limit is the lander bound, and the
// slack above it doubles. Where walls cost little, a search with little slack finishes after seeing almost
// nothing of the track. Where they cost much, the bound prunes little, and one search without a limit
// follows.
#include <fmt/format.h>

#include <cassert>
#include <memory_resource>
#include <optional>
#include <stdexcept>

#include "racetrack/budget.hpp"
#include "racetrack/course.hpp"
#include "racetrack/referee.hpp"
#include "racetrack/rules.hpp"
#include "racetrack/sweep.hpp"
#include "support/option.hpp"

namespace reckon::racetrack {
namespace {

constexpr Bits top_row = 0x0101010101010101;
constexpr Bits bottom_row = top_row << 7;

/// The cells of `road` that `wet` reaches within one tile.
Bits soak(Bits wet, Bits road, bool corners) {
  for (Bits before = 0; wet != before;) {
    before = wet;
    const Bits upright = wet | (wet & ~bottom_row) << 1 | (wet & ~top_row) >> 1;
    const Bits spreading = corners ? upright : wet;
    wet = (upright | spreading << 8 | spreading >> 8) & road;
  }
  return wet;
}

/// Some cell must be wet.
Box box_of_wet(std::span<const Bits> wet, const Tiling& tiling) {
  std::optional<Box> box;
  for (int tile = 0; tile < tiling.count(); ++tile) {
    if (wet[tile] == 0) continue;
    std::uint8_t rows = 0;
    for (Bits columns = wet[tile]; columns != 0; columns >>= tile_side) rows |= columns & 0xFF;
    const Point low{std::countr_zero(wet[tile]) / tile_side, std::countr_zero(rows)};
    const Point high{(63 - std::countl_zero(wet[tile])) / tile_side, 7 - std::countl_zero(rows)};
    const Box here{tiling.origin(tile) + low, tiling.origin(tile) + high};
    box = box.value_or(here).joined(here);
  }
  return box.value();
}

/// Whether the road joins a start to the finish at all. A search could tell too, but only by visiting every
/// velocity on every cell that it can reach.
///
/// This is a flood fill, a tile at a time. The cells that a legal move enters are road, and each shares a
/// side with the one before, or a corner. Under `strict` a corner is passed only if both cells beside it are
/// road, so sides alone join the same cells.
///
/// It gives a box that no car can leave under `walls`, whatever the course's own rule for them. None only if
/// no drive can finish.
std::optional<Box> joined_road(const Track& track, const Course& course, Walls walls,
                               std::pmr::memory_resource* memory) {
  if (skips_cells(walls)) return cells_of(track);
  const bool corners = walls != Walls::strict;
  const Tiling& tiling = course.tiling();
  std::pmr::vector<Bits> wet(tiling.count(), memory);
  std::pmr::vector<Point> rising(memory);
  const auto pour = [&](Point tile, Bits cells) {
    if (cells == 0 || !tiling.box().contains(tile)) return;
    const Bits open = course.road_window({tile.x * tile_side, tile.y * tile_side});
    Bits& here = wet[tiling.number(tile)];
    if ((cells & open & ~here) == 0) return;
    here |= soak(cells & open, open, corners);
    rising.push_back(tile);
  };
  for (const Point start : track.starts) pour(tile_of(start), bit_of(start));
  while (!rising.empty()) {
    const Point tile = rising.back();
    rising.pop_back();
    for (const Point step : thrusts) {
      if (!may_thrust(step, corners ? Accel::nine : Accel::five)) continue;
      const std::array<Bits, 4> pieces = shifted(wet[tiling.number(tile)], step);
      for (int i = 0; i < 4; ++i) pour(tile + tile_of(step) + Point{i % 2, i / 2}, pieces[i]);
    }
  }
  const auto any_wet = [&](const std::vector<Point>& cells) {
    return std::any_of(cells.begin(), cells.end(),
                       [&](Point cell) { return (wet[tiling.number(tile_of(cell))] & bit_of(cell)) != 0; });
  };
  const bool joined = any_wet(track.goals) &&
                      std::all_of(track.checkpoints.begin() + track.passed, track.checkpoints.end(),
                                  [&](const Checkpoint& checkpoint) { return any_wet(checkpoint.cells); });
  return joined ? std::optional(box_of_wet(wet, tiling)) : std::nullopt;
}

/// The least number of moves that the landers do not rule out. More moves never reach less far.
int lander_bound(const Track& track, const Reach& reach, std::pmr::memory_resource* memory) {
  const Tiling tiling(track);
  std::pmr::vector<bool> has_start(tiling.count(), false, memory);
  for (const Point start : track.starts) has_start[tiling.number(tile_of(start))] = true;
  const auto enough = [&](int moves) {
    // It is as if each car had come to its start by a move at the starting velocity.
    for (int tile = 0; tile < tiling.count(); ++tile) {
      if (has_start[tile] && reach.may_finish(tiling.origin(tile) - track.velocity, track.velocity, moves)) {
        return true;
      }
    }
    return false;
  };
  int too_few = -1;
  for (int step = max_cells; step > 0; step /= 2) {
    if (!enough(too_few + step)) too_few += step;
  }
  return too_few + 1;
}

class Solver {
 public:
  /// Keeps `result.lower` true at all times, since running out of memory can end the work anywhere.
  Solver(const Track& track, const Course& course, const Reach& reach, std::span<const Board> starts,
         Watch& watch, Budget& budget, Solution& result)
      : track_(track),
        course_(course),
        reach_(reach),
        starts_(starts),
        watch_(watch),
        budget_(budget),
        result_(result) {}

  /// Whether it came to an answer before it was stopped.
  bool run() {
    const int bound = result_.lower = std::max(result_.lower, 1);
    const std::optional<Box> road = joined_road(track_, course_, course_.rules().walls, &budget_);
    if (!road) {
      result_.detail = track_.checkpoints.empty() ? "no road joins a start to the finish"
                                                  : "no road joins a start to the checkpoints and the finish";
      suggest_grazing();
      return true;
    }
    if (bound_to_crash(track_, course_.rules(), *road)) {
      result_.detail = "the car cannot brake before the road ends";
      return true;
    }
    Sweep::State state = Sweep::State::exhausted;
    for (int slack = 0; state == Sweep::State::exhausted && slack <= bound / 2;
         slack = std::max(1, 2 * slack)) {
      state = search(bound + slack);
    }
    if (state == Sweep::State::exhausted) state = search(std::nullopt);
    return state != Sweep::State::running;
  }

 private:
  /// From rest, a car that can thrust diagonally can creep along any road, a cell at a time.
  void suggest_grazing() {
    if (course_.rules().walls != Walls::strict || !joined_road(track_, course_, Walls::graze, &budget_))
      return;
    const bool can_creep = course_.rules().accel == Accel::nine && !course_.rules().min_speed &&
                           course_.rules().rest == Rest::anywhere && track_.velocity == Point{} &&
                           !track_.lap && track_.checkpoints.empty();
    result_.notes.push_back(fmt::format("the road is joined only at corners, so {} {} allow a drive",
                                        spelled({"walls", "graze"}), can_creep ? "would" : "might"));
  }

  /// A sweep from the starts. The state is still `running` if it was stopped.
  Sweep::State search(std::optional<int> limit) {
    Sweep sweep(course_, reach_, starts_, limit, &budget_);
    const Sweep::State state = run_sweep(sweep);
    if (state == Sweep::State::finished) {
      result_.path = sweep.drive();
      // The drive meets the bound, so neither the landers nor an earlier sweep ruled out too much.
      assert(std::ssize(result_.path) - 1 == result_.lower);
      assert(!limit || result_.lower <= *limit);
    }
    if (state == Sweep::State::exhausted && limit) result_.lower = *limit + 1;
    return state;
  }

  Sweep::State run_sweep(Sweep& sweep) {
    const std::uint64_t nodes_before = result_.nodes;
    const std::uint64_t states_before = result_.states;
    std::uint64_t next_look = 0;
    Sweep::State state = Sweep::State::running;
    while (state == Sweep::State::running) {
      if (sweep.work() >= next_look) {
        constexpr std::uint64_t work_between_looks = 1 << 12;
        next_look = sweep.work() + work_between_looks;
        if (watch_.stopped_at(sweep.share_reached())) return state;
      }
      state = sweep.advance();
      result_.lower = std::max(result_.lower, sweep.depth());
      result_.nodes = nodes_before + sweep.boards();
      result_.states = states_before + sweep.cars();
    }
    return state;
  }

  const Track& track_;
  const Course& course_;
  const Reach& reach_;
  std::span<const Board> starts_;
  Watch& watch_;
  Budget& budget_;
  Solution& result_;
};

}  // namespace

Solution solve(const Track& track, const Rules& rules, const Control& control) {
  check_race(track, rules);
  Watch watch(control, "racetrack");
  Solution result{.detail = "exhaustive search"};
  const auto search = [&](Budget& budget) {
    // The bound comes first, as it needs little memory.
    const Reach reach(track, rules, &budget);
    result.lower = lander_bound(track, reach, &budget);
    if (!watch.reserve(bytes_of(track))) return false;
    const Referee referee(track, rules);
    const std::vector<Car> cars = referee.starting_cars();
    for (const Car& car : cars) {
      if (!referee.starts_finished(car)) continue;
      result.path = {car.at};
      return true;
    }
    const Course course(track, rules, cars, &budget);
    const std::pmr::vector<Board> starts = course.boards_of(cars, &budget);
    return Solver(track, course, reach, starts, watch, budget, result).run();
  };
  if (!run_on_budget(watch, search)) {
    watch.enter_stop(result);
    return result;
  }
  if (!result.path.empty()) {
    const Verdict verdict = verify(track, result.path, rules);
    if (!verdict.legal) throw std::logic_error("racetrack: the search's drive is illegal: " + verdict.detail);
    result.moves = result.lower = verdict.moves;
  }
  return result;
}

}  // namespace reckon::racetrack
