// Replays a drive one move and one cell at a time. Every answer of the search passes through here.
#include <fmt/core.h>

#include "racetrack/geometry.hpp"
#include "racetrack/rules.hpp"

namespace reckon::racetrack {
namespace {

/// What one move comes to. `rule` is empty if it breaks none.
struct Outcome {
  bool finishes = false;
  std::string rule{};
  std::string why{};
};

std::string shown(Point p) { return fmt::format("{},{}", p.x, p.y); }

class Referee {
 public:
  Referee(const Track& track, const Rules& rules) : track_(track), rules_(rules), finish_(track.road.size()) {
    for (const Point goal : track.goals) finish_[goal.y * track.width + goal.x] = true;
  }

  bool is_finish(Point cell) const {
    return track_.contains(cell) && finish_[cell.y * track_.width + cell.x];
  }

  Outcome judge(Point from, Point before, Point velocity) const {
    if (!may_thrust(velocity - before, rules_.accel)) {
      return {false, "accel",
              fmt::format("changes the velocity from {} to {}, which --accel {} forbids", shown(before),
                          shown(velocity), to_string(rules_.accel))};
    }
    if (rules_.max_speed && std::max(std::abs(velocity.x), std::abs(velocity.y)) > *rules_.max_speed) {
      return {
          false, "max-speed",
          fmt::format("has velocity {}, which --max-speed {} forbids", shown(velocity), *rules_.max_speed)};
    }
    return travel(from, velocity);
  }

 private:
  Outcome travel(Point from, Point velocity) const {
    std::optional<Outcome> early;
    if (rules_.walls != Walls::jump) {
      walk(velocity, [&](Point offset, Contact contact) {
        early = meet(from + offset, contact);
        return !early;
      });
    }
    if (early) return *early;
    if (!track_.is_road(from + velocity)) return crash(from + velocity, "lands on");
    return {is_finish(from + velocity) && (rules_.finish != Finish::stop || velocity == Point{})};
  }

  /// The outcome, if this cell on the way decides it.
  std::optional<Outcome> meet(Point cell, Contact contact) const {
    if (contact == Contact::touches) {
      if (rules_.walls == Walls::strict && !track_.is_road(cell)) return crash(cell, "touches a corner of");
      return std::nullopt;
    }
    if (!track_.is_road(cell)) return crash(cell, "enters");
    if (rules_.finish == Finish::cross && is_finish(cell)) return Outcome{true};
    return std::nullopt;
  }

  Outcome crash(Point cell, std::string_view how) const {
    return {false, "walls",
            fmt::format("{} the wall at {}{}, which --walls {} forbids", how, shown(cell),
                        track_.contains(cell) ? "" : " (outside the grid)", to_string(rules_.walls))};
  }

  const Track& track_;
  const Rules& rules_;
  std::vector<bool> finish_;
};

void check_path(const std::vector<Point>& path) {
  constexpr int most = 1'000'000'000;  // Keeps velocities and their changes within an int.
  if (path.empty()) throw InputError("the drive has no cells");
  for (const Point cell : path) {
    if (!Box{{-most, -most}, {most, most}}.contains(cell)) {
      throw InputError(fmt::format("the cell {} has a coordinate that passes 10^9 in size", shown(cell)));
    }
  }
}

}  // namespace

Verdict verify(const Track& track, const std::vector<Point>& path, const Rules& rules) {
  check_track(track);
  check_rules(rules);
  check_path(path);
  const int moves = static_cast<int>(path.size()) - 1;
  if (std::find(track.starts.begin(), track.starts.end(), path[0]) == track.starts.end()) {
    return {false, moves, 0, "start",
            fmt::format("the drive begins at {}, which is not a start", shown(path[0]))};
  }
  const Referee referee(track, rules);
  Outcome outcome{referee.is_finish(path[0])};
  for (int move = 1; move <= moves; ++move) {
    const Point from = path[move - 1];
    outcome = outcome.finishes
                  ? Outcome{false, "finish", "comes after the car has finished"}
                  : referee.judge(from, move > 1 ? from - path[move - 2] : Point{}, path[move] - from);
    if (!outcome.rule.empty()) {
      return {false, moves, move, outcome.rule,
              fmt::format("move {}, from {} to {}, {}", move, shown(from), shown(path[move]), outcome.why)};
    }
  }
  if (!outcome.finishes) {
    return {false, moves, std::nullopt, "finish",
            fmt::format("the drive ends at {} without finishing under --finish {}", shown(path.back()),
                        to_string(rules.finish))};
  }
  return {true, moves, std::nullopt, "",
          fmt::format("the drive finishes in {} move{}", moves, moves == 1 ? "" : "s")};
}

}  // namespace reckon::racetrack
