// Checks of what callers pass in. Each throws InputError.
#pragma once

#include <cstdint>

#include "reckon/racetrack.hpp"

namespace reckon::racetrack {

void check_size(std::int64_t width, std::int64_t height);
void check_track(const Track& track);
void check_rules(const Rules& rules);

}  // namespace reckon::racetrack
