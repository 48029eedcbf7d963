// The names of the rules, and the checks that let the rest of the code trust a Track and its Rules.
#include "racetrack/rules.hpp"

#include <fmt/core.h>

#include <array>
#include <functional>
#include <numeric>

namespace reckon::racetrack {
namespace {

void check_marked_cells(const Track& track, const std::vector<Point>& cells, std::string_view kind) {
  if (cells.empty()) throw InputError(fmt::format("the track has no {} cell", kind));
  for (const Point cell : cells) {
    if (!track.contains(cell)) {
      throw InputError(fmt::format("the {} {},{} is outside the track, whose cells run from 0,0 to {},{}",
                                   kind, cell.x, cell.y, track.width - 1, track.height - 1));
    }
    if (!track.is_road(cell)) throw InputError(fmt::format("the {} {},{} is a wall", kind, cell.x, cell.y));
  }
}

}  // namespace

std::string_view to_string(Walls walls) {
  return std::array{"strict", "graze", "jump"}.at(static_cast<std::size_t>(walls));
}

std::string_view to_string(Finish finish) {
  return std::array{"cross", "land", "stop"}.at(static_cast<std::size_t>(finish));
}

std::string_view to_string(Accel accel) { return accel == Accel::nine ? "9" : "5"; }

std::string_view to_string(TrackFormat format) {
  return std::array{"plain", "course", "barto", "mdp-lib", "zmdp", "movingai"}.at(
      static_cast<std::size_t>(format));
}

std::string to_string(const Rules& rules) {
  return fmt::format("--walls {} --finish {} --accel {}{}", to_string(rules.walls), to_string(rules.finish),
                     to_string(rules.accel),
                     rules.max_speed ? fmt::format(" --max-speed {}", *rules.max_speed) : "");
}

void check_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) throw InputError("a track needs at least one row and one column");
  if (width > max_cells / height) {
    throw InputError(
        fmt::format("a track {} wide and {} high passes the limit of {} cells", width, height, max_cells));
  }
}

void check_track(const Track& track) {
  check_size(track.width, track.height);
  if (std::ssize(track.road) != track.width * track.height ||
      std::accumulate(track.road.begin(), track.road.end(), std::uint8_t{0}, std::bit_or<std::uint8_t>()) >
          1) {
    throw InputError("a track's road must hold 0 or 1 for each of its cells");
  }
  check_marked_cells(track, track.starts, "start");
  check_marked_cells(track, track.goals, "finish");
}

void check_rules(const Rules& rules) {
  if (rules.max_speed && *rules.max_speed < 1) throw InputError("the speed limit must be at least 1");
}

}  // namespace reckon::racetrack
