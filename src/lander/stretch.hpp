// A flight on triples, seen as units placed on moves: thrust -1, 0 or 1 at move k (from 0) is 0, 1 or 2 units
// there. Landing fixes three totals over the units: their count, the sum of their moves k, and their weight,
// the sum of k(k-1)/2. Given the first two, the least and the most weight have closed forms (Lemma 7 of
// docs/lander-proofs.md), and every bound of the search on triples comes from them.
#pragma once

#include <cstdint>
#include <optional>

#include "lander/flight.hpp"

namespace reckon::lander {

/// The moves from `begin` to `end`-1, with `count` units whose moves add up to `sum`.
struct Stretch {
  std::int64_t begin = 0, end = 0, count = 0, sum = 0;
};

/// The least and the most that the moves of `count` units can add up to, from `begin` on or before `end`.
std::int64_t least_sum(std::int64_t begin, std::int64_t count);
std::int64_t most_sum(std::int64_t end, std::int64_t count);

/// The stretch with every thrust negated. Weights are subtracted from `full_weight`, so least and most swap.
Stretch negated(const Stretch& stretch);
std::int64_t full_weight(const Stretch& stretch);

std::int64_t most_weight(const Stretch& stretch);
std::int64_t least_weight(const Stretch& stretch);

/// How many units the heaviest placement has before move `cut`.
std::int64_t heaviest_count_before(const Stretch& stretch, std::int64_t cut);

/// A cut inside a stretch of two or more moves, between the changes of thrust in the heaviest placement and
/// far from them.
std::int64_t quiet_cut(const Stretch& stretch);

/// Appends the thrusts of the heaviest placement, times `sign`.
void extend_by_heaviest(Flight& flight, const Stretch& stretch, int sign);

/// The stretch of the flights of `length` moves that end with no acceleration and no velocity, if there are
/// any.
std::optional<Stretch> whole_flight(std::int64_t acceleration, std::int64_t velocity, std::int64_t length);

/// Such a flight lands when its weight and the starting altitude add up to this.
std::int64_t coasting_weight(std::int64_t length);

}  // namespace reckon::lander
