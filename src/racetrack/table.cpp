// The fewest moves left from every state that a car can reach. A first search, forwards, finds those states.
// A second runs backwards from the moves that finish, and strikes each state off as it meets it. So the rows
// come in order of moves left, and a state costs two bits, however many moves it is from the finish.
#include <cassert>
#include <utility>

#include "racetrack/budget.hpp"
#include "racetrack/course.hpp"
#include "racetrack/referee.hpp"
#include "racetrack/rules.hpp"
#include "racetrack/velocity_table.hpp"

namespace reckon::racetrack {
namespace {

/// A set of cars, each on a cell with a velocity.
class CarSet {
 public:
  CarSet(const Course& course, std::pmr::memory_resource* memory)
      : course_(course), tables_(velocity_tables(course.zones(), memory)) {}

  /// Returns those of the board's cars that were not in the set.
  Bits insert(const Board& board) {
    const Point velocity = board.velocity();
    tables_[board.zone].cover({velocity, velocity}, course_.velocities());
    Bits& word = tables_[board.zone][velocity];
    return board.cars & ~std::exchange(word, word | board.cars);
  }

  /// Returns those of the board's cars that were in the set.
  Bits erase(const Board& board) {
    if (!tables_[board.zone].box().contains(board.velocity())) return 0;
    Bits& word = tables_[board.zone][board.velocity()];
    return board.cars & std::exchange(word, word & ~board.cars);
  }

  template <class Visit>
  void for_each_in(int zone, Visit visit) {
    const Box box = tables_[zone].box();
    for (Point velocity = box.low; velocity.y <= box.high.y; ++velocity.y) {
      for (velocity.x = box.low.x; velocity.x <= box.high.x; ++velocity.x) {
        if (const Bits cars = tables_[zone][velocity]; cars != 0) visit(Board(cars, zone, velocity));
      }
    }
  }

 private:
  const Course& course_;
  std::pmr::vector<VelocityTable> tables_;
};

/// A board of states holds cars that have arrived with its velocity, and a board of moves holds cars that
/// are about to leave with it.
class Tabulator {
 public:
  Tabulator(const Course& course, const std::function<void(const TableRow&)>& take_row, Watch& watch,
            Budget& budget, Table& result)
      : course_(course),
        take_row_(take_row),
        watch_(watch),
        budget_(budget),
        result_(result),
        states_(course, &budget),
        finishing_(&budget),
        next_(&budget) {}

  /// Whether it gave every row before it was stopped.
  bool run(std::span<const Board> starts, std::span<const Board> starts_on_finish) {
    for (const Board& start : starts_on_finish) give_rows(start, 0);
    [[maybe_unused]] const std::uint64_t finished_starts = result_.states;
    if (!explore(starts) || !count_back() || !list_doomed()) return false;
    assert(result_.states == finished_starts + reached_);  // Each state was given exactly once.
    return true;
  }

 private:
  bool explore(std::span<const Board> starts) {
    CarSet moves_made(course_, &budget_);
    for (const Board& start : starts) reach(start);
    while (!next_.empty()) {
      for (const Board& state : take_layer()) {
        if (must_stop()) return false;
        for_each_thrust(state, [&](Board move) {
          move.cars = moves_made.insert(move);
          if (move.cars != 0) make(move);
        });
      }
    }
    return true;
  }

  void make(Board move) {
    const Bits finished = move.cars & course_.finishing(move.zone, move.velocity());
    if (finished != 0) finishing_.emplace_back(finished, move.zone, move.velocity());
    move.cars &= ~finished & course_.legal(course_.origin(move.zone), move.velocity());
    course_.sort_by_stage(move, [&](const Board& part) {
      course_.shift(part, part.velocity(), [&](const Board& state) { reach(state); });
    });
  }

  void reach(Board state) {
    state.cars = states_.insert(state);
    reached_ += count_cells(state.cars);
    if (state.cars != 0) next_.push_back(state);
  }

  bool count_back() {
    next_.swap(finishing_);
    for (int moves_left = 1; !next_.empty(); ++moves_left) {
      for (const Board& move : take_layer()) {
        if (must_stop()) return false;
        for_each_thrust(move, [&](Board state) {
          state.cars = states_.erase(state);
          if (state.cars == 0) return;
          give_rows(state, moves_left);
          add_moves_into(state);
        });
      }
    }
    return true;
  }

  /// A move that finishes may be among them. It does no harm, as the states before it are struck off already.
  void add_moves_into(const Board& state) {
    const Point velocity = state.velocity();
    course_.shift(state, -velocity, [&](const Board& later) {
      const Point origin = course_.origin(later.zone);
      const Bits cars = later.cars & course_.road_window(origin);
      const Bits legal = cars == 0 ? 0 : cars & course_.legal(origin, velocity);
      course_.for_each_earlier({legal, later.zone, velocity},
                               [&](const Board& move) { next_.push_back(move); });
    });
  }

  bool list_doomed() {
    for (int zone = 0; zone < course_.zones(); ++zone) {
      if (watch_.stopped()) return false;
      states_.for_each_in(zone, [&](const Board& state) { give_rows(state, std::nullopt); });
    }
    return true;
  }

  /// Calls `visit` with the same cars at each velocity that is one thrust away.
  template <class Visit>
  void for_each_thrust(const Board& board, Visit visit) const {
    for (const Point thrust : thrusts) {
      const Point velocity = board.velocity() + thrust;
      if (may_thrust(thrust, course_.rules().accel) && course_.velocities().contains(velocity)) {
        visit(Board(board.cars, board.zone, velocity));
      }
    }
  }

  std::pmr::vector<Board> take_layer() {
    std::pmr::vector<Board> layer(&budget_);
    layer.swap(next_);
    sort_and_merge(layer);
    return layer;
  }

  void give_rows(const Board& state, std::optional<int> moves_left) {
    const Point origin = course_.origin(state.zone);
    const Stage stage = course_.stage(state.zone);
    for (Bits cars = state.cars; cars != 0; cars &= cars - 1) {
      take_row_({{origin + first_cell(cars), state.velocity(), stage.passed, stage.crossings}, moves_left});
      ++result_.states;
    }
  }

  bool must_stop() {
    constexpr unsigned boards_between_looks = 256;
    return boards_++ % boards_between_looks == 0 && watch_.stopped_at(result_.states, reached_);
  }

  const Course& course_;
  const std::function<void(const TableRow&)>& take_row_;
  Watch& watch_;
  Budget& budget_;
  Table& result_;
  CarSet states_;  // Reached, and not yet given as rows.
  std::pmr::vector<Board> finishing_;
  std::pmr::vector<Board> next_;
  std::uint64_t reached_ = 0;
  unsigned boards_ = 0;
};

}  // namespace

Table table(const Track& track, const std::function<void(const TableRow&)>& take_row, const Rules& rules,
            const Control& control) {
  check_race(track, rules);
  Watch watch(control, "racetrack table");
  Table result{.detail = "exhaustive search"};
  const auto search = [&](Budget& budget) {
    if (!watch.reserve(bytes_of(track))) return false;
    const Referee referee(track, rules);
    std::vector<Car> cars = referee.starting_cars();
    const Course course(track, rules, cars, &budget);
    const auto finished =
        std::ranges::partition(cars, [&](Car car) { return !referee.starts_finished(car); });
    return Tabulator(course, take_row, watch, budget, result)
        .run(course.boards_of({cars.begin(), finished.begin()}, &budget),
             course.boards_of(finished, &budget));
  };
  if (!run_on_budget(watch, search)) watch.enter_stop(result);
  return result;
}

}  // namespace reckon::racetrack
