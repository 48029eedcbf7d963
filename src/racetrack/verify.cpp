// Puts whole drives, and the moves open to a player, before the referee.
#include <fmt/format.h>

#include "racetrack/referee.hpp"
#include "racetrack/rules.hpp"
#include "support/option.hpp"

namespace reckon::racetrack {
namespace {

void check_path(const std::vector<Point>& path) {
  constexpr int most = 1'000'000'000;  // Keeps velocities and their changes within an int.
  if (path.empty()) throw InputError("the drive has no cells");
  for (const Point cell : path) {
    if (!Box{{-most, -most}, {most, most}}.contains(cell)) {
      throw InputError(fmt::format("the cell {} has a coordinate that passes 10^9 in size", shown(cell)));
    }
  }
}

/// Why a drive that breaks no rule has not finished.
std::string what_is_missing(const Track& track, const Rules& rules, const Car& car) {
  if (car.passed < std::ssize(track.checkpoints)) {
    return fmt::format("without passing checkpoint {}", track.checkpoints[car.passed].number);
  }
  if (car.crossings == 2) return "without finishing: from its start it must cross the line twice";
  return "without finishing under " + spelled({"finish", to_string(rules.finish)});
}

}  // namespace

Verdict verify(const Track& track, const std::vector<Point>& path, const Rules& rules) {
  check_race(track, rules);
  check_path(path);
  const int moves = static_cast<int>(path.size()) - 1;
  const Referee referee(track, rules);
  const std::vector<Car> starts = referee.starting_cars();
  const auto start = std::find_if(starts.begin(), starts.end(), [&](Car car) { return car.at == path[0]; });
  if (start == starts.end()) {
    return {false, moves, 0, "start",
            fmt::format("the drive begins at {}, which is not a start", shown(path[0]))};
  }
  Car car = *start;
  bool is_over = referee.starts_finished(car);
  for (int move = 1; move <= moves; ++move) {
    const Step step = is_over ? Step{car, Outcome::illegal, "finish", "comes after the car has finished"}
                              : referee.judge(car, path[move]);
    if (step.outcome == Outcome::illegal) {
      const std::string detail =
          fmt::format("move {}, from {} to {}, {}", move, shown(car.at), shown(path[move]), step.detail);
      return {false, moves, move, step.rule, detail, car};
    }
    car = step.car;
    is_over = step.outcome == Outcome::finishes;
  }
  const std::string detail =
      is_over ? fmt::format("the drive finishes in {} move{}", moves, moves == 1 ? "" : "s")
              : fmt::format("the drive ends at {} {}", shown(car.at), what_is_missing(track, rules, car));
  return {is_over, moves, std::nullopt, is_over ? "" : "finish", detail, car};
}

// The moves made plus the fewest moves left never fall along a drive. So the cars that can still finish in
// time come first, and a binary search finds the first that cannot.
Mistake first_mistake(const Track& track, const std::vector<Point>& path, int fewest, const Rules& rules,
                      const Control& control) {
  const Verdict verdict = verify(track, path, rules);
  if (verdict.illegal_move == 0 || (verdict.legal && verdict.moves == fewest))
    return {.move = verdict.illegal_move};
  const Referee referee(track, rules);
  std::vector<Car> cars{verify(track, {path[0]}, rules).car.value_or(Car{})};
  while (cars.size() < path.size() && std::ssize(cars) <= fewest) {
    const Step step = referee.judge(cars.back(), path[cars.size()]);
    if (step.outcome != Outcome::drives_on) break;
    cars.push_back(step.car);
  }
  int in_time = 0, late = static_cast<int>(cars.size());  // Those before the first are in time.
  while (in_time < late) {
    const int made = (in_time + late) / 2;
    const Solution rest = solve(resumed(track, cars[made]), rules, control);
    if (rest.status == Status::stopped) return {rest.status, std::nullopt, rest.detail, rest.stopped_by};
    if (rest.moves == fewest - made) {
      in_time = made + 1;
    } else {
      late = made;
    }
  }
  return {.move = late < std::ssize(cars) ? late : verdict.illegal_move};
}

std::vector<Car> starting_cars(const Track& track, const Rules& rules) {
  check_race(track, rules);
  return Referee(track, rules).starting_cars();
}

std::array<Step, 9> next_steps(const Track& track, const Car& car, const Rules& rules) {
  check_race(resumed(track, car), rules);
  const Referee referee(track, rules);
  std::array<Step, 9> steps;
  for (int i = 0; i < 9; ++i)
    steps[i] = referee.judge(car, car.at + car.velocity + Point{i % 3 - 1, i / 3 - 1});
  return steps;
}

Track resumed(Track track, const Car& car) {
  track.starts = {car.at};
  track.velocity = car.velocity;
  track.passed = car.passed;
  if (track.lap || car.crossings != 1) track.crossings = car.crossings;
  return track;
}

}  // namespace reckon::racetrack
