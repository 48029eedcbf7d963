// A lander that would stop above ground thrusts down, then up. Extended backwards or forwards, that flight is
// at rest at its apex, x + v(v-1)/2, and m moves from rest descend at most floor(m^2 / 4). A lander that
// would stop below ground flies the mirror image.
#include "lander/pairs.hpp"

#include <cstdlib>

#include "support/arithmetic.hpp"

namespace reckon::lander {
namespace {

// The least m with m^2 >= 4 * height.
mpz_class descent_moves(const mpz_class& height) {
  if (height == 0) return 0;
  return sqrt(mpz_class(4 * height - 1)) + 1;
}

mpz_class apex(const mpz_class& velocity, const mpz_class& altitude) {
  return altitude + velocity * (velocity - 1) / 2;
}

// The fastest descent in as many moves falls `excess` too far. Taking one unit of thrust that many moves
// earlier mends that, and `excess` is less than the `up` moves of braking.
Flight flight_from_above(const mpz_class& velocity, const mpz_class& altitude, int sign) {
  const mpz_class height = apex(velocity, altitude), m = descent_moves(height);
  const mpz_class up = m / 2, down = velocity + up, excess = m * m / 4 - height;
  Flight flight;
  if (m % 2 == 1) {
    extend(flight, -sign, down);
    extend(flight, sign, excess);
    extend(flight, 0, 1);
  } else if (excess > 0) {
    extend(flight, -sign, down - 1);
    extend(flight, 0, 1);
    extend(flight, sign, excess - 1);
    extend(flight, 0, 1);
  } else {
    extend(flight, -sign, down);
  }
  extend(flight, sign, up - excess);
  return flight;
}

}  // namespace

bool crash_is_forced(const mpz_class& velocity, const mpz_class& altitude) {
  return altitude < 0 || stopping_altitude(velocity, altitude) < 0;
}

mpz_class closed_form(const mpz_class& velocity, const mpz_class& altitude) {
  if (stopping_altitude(velocity, altitude) < 0) return descent_moves(apex(-velocity, -altitude)) - velocity;
  return descent_moves(apex(velocity, altitude)) + velocity;
}

Flight pair_flight(const mpz_class& velocity, const mpz_class& altitude) {
  if (stopping_altitude(velocity, altitude) < 0) return flight_from_above(-velocity, -altitude, -1);
  return flight_from_above(velocity, altitude, 1);
}

std::int64_t pair_moves(std::int64_t velocity, std::int64_t altitude) {
  constexpr std::int64_t fastest = 1'000'000'000, highest = fastest * fastest;
  if (velocity < -fastest || velocity > fastest || altitude < -highest || altitude > highest) {
    throw InputError("pair_moves has the limits |v| <= 10^9 and |x| <= 10^18");
  }
  if (stopping_altitude(velocity, altitude) < 0) {
    velocity = -velocity;
    altitude = -altitude;
  }
  const std::int64_t height = altitude + velocity * (velocity - 1) / 2;
  return velocity + (height == 0 ? 0 : floor_sqrt(4 * height - 1) + 1);
}

void require_pair_digits(const mpz_class& number) {
  constexpr std::size_t most = 1'000'000;
  if (mpz_sizeinbase(number.get_mpz_t(), 10) <= most) return;  // This count may be one too high.
  mpz_class limit;
  mpz_ui_pow_ui(limit.get_mpz_t(), 10, most);
  if (abs(number) >= limit) throw InputError("a pair has the limit of 1,000,000 digits in each number");
}

}  // namespace reckon::lander
