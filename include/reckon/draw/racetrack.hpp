// Pictures of Racetrack, as the bytes of SVG files. Each move ends in a dot and is coloured by its speed.
#pragma once

#include <string>
#include <vector>

#include "reckon/racetrack.hpp"

namespace reckon::draw {

/// The track with a legal drive on it, or alone if `path` is empty. Throws InputError on an illegal drive.
std::string drive(const racetrack::Track& track, const std::vector<racetrack::Point>& path,
                  const racetrack::Rules& rules = {});

/// A lap round a circle, as racetrack::circle gives it.
std::string lap(int radius, const std::vector<racetrack::Point>& path,
                racetrack::Accel accel = racetrack::Accel::nine);

}  // namespace reckon::draw
