// Pictures of Integer Lunar Lander, as the bytes of a file.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "reckon/control.hpp"
#include "reckon/lander.hpp"

namespace reckon::draw {

inline constexpr int max_lander_radius = 8000, max_lander_depth = 500;

/// A map of the pairs, with altitude to the right and velocity upwards. Give a radius or a depth.
struct LanderPlot {
  std::optional<int> radius;  ///< The positions with |v| and |x| up to this.
  std::optional<int> depth;   ///< The positions within this many moves.
  lander::Show show = lander::Show::moves;
  bool png = false;  ///< A PNG with one pixel a position, instead of an SVG with axes and a legend.
};

/// Empty if `control` stopped it.
std::optional<std::string> lander_plot(const LanderPlot& plot, const Control& control = {});

/// An SVG of each coordinate and the thrust against time.
std::string lander_flight(const lander::State& start, std::span<const lander::Run> thrusts);

}  // namespace reckon::draw
