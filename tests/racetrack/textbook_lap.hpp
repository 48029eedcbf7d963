// The oracle for laps: breadth-first search over single cars in a roomy box, with no bound and no runs. Where
// the library counts quadrants, this counts crossings of the positive x-axis.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "reckon/racetrack.hpp"

namespace reckon::racetrack::textbook {

/// Whether |p + t v|^2 - R^2 = a t^2 + 2 b t + c is negative anywhere from t = 0 to 1.
inline bool cuts_circle(std::int64_t x, std::int64_t y, std::int64_t vx, std::int64_t vy, int radius) {
  const std::int64_t a = vx * vx + vy * vy, b = x * vx + y * vy, c = x * x + y * y - radius * radius;
  return c < 0 || a + 2 * b + c < 0 || (0 < -b && -b < a && b * b > a * c);
}

/// The fewest moves of a lap that stays in the box and goes less than a whole turn backwards.
inline int fewest_lap_moves(int radius, Accel accel) {
  struct Car {
    std::int16_t x, y, vx, vy, turns;
  };
  const int side = radius + radius / 4 + 4, right = 4 * side;
  int top = 0;
  while (top * (top - 1) / 2 <= side + right) ++top;
  const std::size_t speeds = 2 * top + 1;
  std::vector<bool> seen(2 * speeds * speeds * (2 * side + 1) * (side + right + 1));
  const auto first_visit = [&](const Car& car) {
    const std::size_t place =
        ((car.turns + 1) * (2 * side + 1) + car.y + side) * (side + right + 1) + car.x + side;
    auto bit = seen[(place * speeds + car.vy + top) * speeds + car.vx + top];
    return !bit && (bit = true);
  };
  const auto car_of = [](auto... fields) { return Car{static_cast<std::int16_t>(fields)...}; };
  std::vector<Car> layer;
  for (int x = radius; x <= right; ++x) layer.push_back(car_of(x, 0, 0, 0, 0));
  for (int moves = 1; !layer.empty(); ++moves) {
    std::vector<Car> next;
    for (const Car& car : layer) {
      for (int thrust = 0; thrust < 9; ++thrust) {
        const int ax = thrust % 3 - 1, ay = thrust / 3 - 1;
        const int vx = car.vx + ax, vy = car.vy + ay, x = car.x + vx, y = car.y + vy;
        if ((accel == Accel::five && ax * ay != 0) || cuts_circle(car.x, car.y, vx, vy, radius)) continue;
        const int leftwards = car.x * vy - car.y * vx;
        const int turns =
            car.turns + (car.y < 0 && y >= 0 && leftwards > 0) - (car.y >= 0 && y < 0 && leftwards < 0);
        if (turns == 1) return moves;
        const Car moved = car_of(x, y, vx, vy, turns);
        if (turns >= -1 && std::abs(y) <= side && -side <= x && x <= right && first_visit(moved))
          next.push_back(moved);
      }
    }
    layer = std::move(next);
  }
  return 0;
}

}  // namespace reckon::racetrack::textbook
