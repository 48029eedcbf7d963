// PNG images with a palette, written a row at a time through libpng, so that a large one is never held as
// pixels. A dense plot is such an image inside an SVG, which carries the text.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "draw/svg.hpp"

namespace reckon::draw {

/// Fills row `y`, counted from the top, with indices into the palette. Rows are asked for once each, in
/// order.
using RowPainter = std::function<void(int y, std::span<std::uint8_t> row)>;

/// The bytes of a PNG file. The palette has 1 to 256 colours. What `paint` throws is passed on.
std::string png(int width, int height, std::span<const Colour> palette, const RowPainter& paint);

/// Stretches a PNG over a rectangle of the page, with sharp pixels.
void embed_png(Svg& svg, Point corner, double width, double height, std::string_view png_bytes);

}  // namespace reckon::draw
