// Flights as runs of equal thrust, and the verifier that every flight passes before it is returned.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "reckon/lander.hpp"

namespace reckon::lander {

using Flight = std::vector<Run>;

/// A state of the game on triples. Within the limits, a whole optimal flight stays far inside 64 bits.
struct Triple {
  std::int64_t acceleration = 0, velocity = 0, altitude = 0;
};

Triple to_triple(const State& state);

/// Appends `count` moves, if there are any, and keeps neighbouring runs different.
void extend(Flight& flight, int thrust, const mpz_class& count);

mpz_class duration(std::span<const Run> flight);

/// Whether the flight is legal and ends at the goal; with `no_crash`, also never below ground.
bool lands(const State& start, std::span<const Run> flight, bool no_crash);

/// The least altitude from which full thrust stays above ground. Full thrust is at least as high as any other
/// flight after every move, so from lower down a crash is forced.
std::int64_t clearance(std::int64_t acceleration, std::int64_t velocity);

}  // namespace reckon::lander
