// Seen along the y-axis, a lap is a lander's flight: up to y >= R, down to y <= -R, and up to y >= 0. Its
// velocity changes by at most 1 a move, so wherever it turns round it is at rest. Turning later or farther
// out only lengthens the next leg, so the fastest flight takes each leg as fast as it can.
#include "racetrack/lap_rules.hpp"

#include "support/arithmetic.hpp"

namespace reckon::racetrack {
namespace {

/// A lander on an axis that points towards its next target.
struct Flight {
  int place = 0;
  int speed = 0;
  int moves = 0;

  /// Gets to `target` or beyond, and stops going that way.
  void turn_beyond(int target) {
    if (place >= target && speed <= 0) return;
    const int braking = speed * (speed - 1) / 2;
    if (speed > 0 && place + braking >= target) {
      moves += speed;
      place += braking;
    } else {
      // The lander's closed form, ceil(2 sqrt(d + s(s+1)/2)) - s, for a distance d and a speed s towards it.
      moves +=
          static_cast<int>(floor_sqrt(4 * std::int64_t{target - place + braking + speed} - 1)) + 1 - speed;
      place = target;
    }
    speed = 0;
  }

  void pass(int target) {
    for (; place < target; ++moves) place += ++speed;
  }

  void mirror() {
    place = -place;
    speed = -speed;
  }
};

}  // namespace

int moves_left_at_least(int radius, int quarter, int y, int vy) {
  Flight flight{y, vy};
  // The car leaves an even quarter across the y-axis, outside the circle: at the top, or at the bottom.
  for (int ahead = quarter; ahead < quarters_in_lap; ++ahead) {
    if (mod(ahead, 2) != 0) continue;
    const bool bottom = mod(ahead, 4) == 2;
    if (bottom) flight.mirror();
    flight.turn_beyond(radius);
    if (bottom) flight.mirror();
  }
  if (quarter < quarters_in_lap) flight.pass(0);
  return flight.moves;
}

bool is_lap(const std::vector<Point>& path, int radius, Accel accel) {
  if (path.empty() || path[0].y != 0 || path[0].x < radius) return false;
  Point before;
  int quarter = 0;
  for (std::size_t move = 1; move < path.size(); ++move) {
    const Point from = path[move - 1];
    const Point velocity = path[move] - from;
    if (quarter >= quarters_in_lap || !may_thrust(velocity - before, accel) ||
        !clears(from, velocity, radius)) {
      return false;
    }
    quarter += quarters_turned(from, path[move]);
    before = velocity;
  }
  return quarter >= quarters_in_lap;
}

}  // namespace reckon::racetrack
