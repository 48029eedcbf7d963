// The game on pairs, in closed form. docs/lander-proofs.md proves all of it.
#pragma once

#include <gmpxx.h>

#include "lander/flight.hpp"

namespace reckon::lander {

/// The altitude at which full braking stops.
template <typename Integer>
Integer stopping_altitude(const Integer& velocity, const Integer& altitude) {
  if (velocity < 0) return altitude - velocity * (velocity + 1) / 2;
  return altitude + velocity * (velocity - 1) / 2;
}

bool crash_is_forced(const mpz_class& velocity, const mpz_class& altitude);

mpz_class closed_form(const mpz_class& velocity, const mpz_class& altitude);

/// A shortest flight, of at most five runs. It stays above ground unless a crash is forced.
Flight pair_flight(const mpz_class& velocity, const mpz_class& altitude);

/// Throws InputError if a number has more digits than a pair may have.
void require_pair_digits(const mpz_class& number);

}  // namespace reckon::lander
