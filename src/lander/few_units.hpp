// Flights that are at full thrust but for a few units.
#pragma once

#include <cstdint>
#include <optional>

#include "lander/stretch.hpp"
#include "support/watch.hpp"

namespace reckon::lander {

inline constexpr int few_units = 4;

/// The thrusts, times `sign`, of a whole flight of 1 to `few_units` units that has this weight. Empty if
/// there is none, or if the watch has stopped.
std::optional<Flight> place_few_units(const Stretch& stretch, std::int64_t weight, int sign, Watch& watch);

}  // namespace reckon::lander
