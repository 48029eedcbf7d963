// A rectangle of the page with a scale on each side, shared by the lander's pictures.
#pragma once

#include <string_view>

#include "draw/svg.hpp"

namespace reckon::draw::lander_pictures {

struct Scale {
  double least = 0, most = 1;
  double share(double value) const { return (value - least) / (most - least); }
};

struct Frame {
  Point corner;
  double width = 0, height = 0;
  Scale across, up;

  Point place(double x, double y) const {
    return {corner.x + across.share(x) * width, corner.y + (1 - up.share(y)) * height};
  }
};

/// Ticks at round integers, with a label.
void bottom_axis(Svg& svg, const Frame& frame, std::string_view label);
void left_axis(Svg& svg, const Frame& frame, std::string_view label);

void outline(Svg& svg, const Frame& frame);

}  // namespace reckon::draw::lander_pictures
