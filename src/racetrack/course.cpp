// Masks of legal and of finishing moves. A long move costs a load for each cell on its way, so it
// first asks whether there is any wall or finish in the box that it sweeps.
#include "racetrack/course.hpp"

namespace reckon::racetrack {
namespace {

/// A car that moves at speed s has made moves of 1, 2, ..., s - 1 cells the same way since it last
/// stood still on that axis, all inside the track. So s(s-1)/2 is less than the track's length.
int top_speed(int length, const Rules& rules) {
  int speed = 1;
  while (speed * (speed + 1) / 2 < length) ++speed;
  return std::min(speed, rules.max_speed.value_or(speed));
}

Box all_velocities(const Track& track, const Rules& rules) {
  const Point top{top_speed(track.width, rules), top_speed(track.height, rules)};
  return {Point{} - top, top};
}

CellSet finish_cells(const Track& track, std::pmr::memory_resource* memory) {
  const Box cells{{0, 0}, {track.width - 1, track.height - 1}};
  std::pmr::vector<std::uint8_t> flags(cells.size(), memory);
  for (const Point goal : track.goals) flags[cells.index(goal)] = 1;
  return {track, flags, memory};
}

/// The cells that a tile's cars can meet with any of the velocities.
Box swept(Point origin, Box velocities) {
  const Box reach = velocities.joined({});
  return {origin + reach.low, origin + reach.high + Point{tile_side - 1, tile_side - 1}};
}

}  // namespace

Course::Course(const Track& track, const Rules& rules, std::pmr::memory_resource* memory)
    : rules_(rules),
      tiling_(track),
      velocities_(all_velocities(track, rules)),
      road_(track, track.road, memory),
      finish_(finish_cells(track, memory)),
      ways_(velocities_.size(), memory) {}

Bits Course::legal(Point origin, Point velocity) const {
  Bits cars = road_.window(origin + velocity);
  if (cars == 0 || rules_.walls == Walls::jump) return cars;
  // The track is convex: a move that begins and ends on it can only crash into one of its own cells.
  constexpr int long_move = 12;
  if (std::abs(velocity.x) + std::abs(velocity.y) >= long_move &&
      !road_.gap_near(swept(origin, {velocity, velocity}))) {
    return cars;
  }
  const std::ptrdiff_t start = road_.place(origin);
  for (const int offset : way(velocity)) cars &= road_.window_at(start + offset);
  return cars;
}

/// The cells that must be road for a move, as offsets between places of `road_`.
std::span<const int> Course::way(Point velocity) const {
  std::pmr::vector<int>& offsets = ways_[velocities_.index(velocity)];
  if (offsets.empty()) {
    walk(velocity, [&](Point offset, Contact contact) {
      if (contact == Contact::enters || rules_.walls == Walls::strict) {
        offsets.push_back(static_cast<int>(road_.place(offset) - road_.place({})));
      }
      return true;
    });
  }
  return offsets;
}

Bits Course::finishing(Point origin, Point velocity) const {
  if (finishes_in_passing(rules_)) {
    return near_finish(origin, {velocity, velocity}) ? crossing(origin, velocity) : 0;
  }
  if (rules_.finish == Finish::stop && velocity != Point{}) return 0;
  const Bits landing = finish_.window(origin + velocity);
  return landing == 0 ? 0 : landing & legal(origin, velocity);
}

Bits Course::crossing(Point origin, Point velocity) const {
  Bits driving = road_.window(origin);
  Bits finished = 0;
  walk(velocity, [&](Point offset, Contact contact) {
    if (contact == Contact::enters) finished |= driving & finish_.window(origin + offset);
    if (contact == Contact::enters || rules_.walls == Walls::strict) {
      driving &= road_.window(origin + offset);
    }
    return driving != 0;
  });
  return finished;
}

bool Course::near_finish(Point origin, Box velocities) const {
  return finish_.near(swept(origin, velocities));
}

}  // namespace reckon::racetrack
