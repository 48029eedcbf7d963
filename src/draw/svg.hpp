// A small SVG writer, and colours that colour-blind readers can tell apart. All text is escaped.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace reckon::draw {

struct Colour {
  std::uint8_t red = 0, green = 0, blue = 0;
  friend bool operator==(const Colour&, const Colour&) = default;
};

/// "#rrggbb".
std::string hex(Colour colour);

/// An ordered scale from dark purple (0) to yellow (1), whose lightness rises throughout.
Colour ramp(double share);

/// One of eight distinct colours.
Colour category(int index);

/// Black or white, whichever is easier to read on `background`.
Colour ink_on(Colour background);

inline constexpr Colour black{0, 0, 0}, white{255, 255, 255}, grey{120, 120, 120}, light_grey{220, 220, 220};

/// Style attributes, to be joined with +.
std::string fill(Colour colour);
std::string stroke(Colour colour, double width = 1);

struct Point {
  double x = 0, y = 0;
};

enum class Anchor { start, middle, end };

class Svg {
 public:
  /// A white page. Shapes have no fill and no outline unless their style gives one.
  Svg(double width, double height, std::string_view title);

  void rect(Point corner, double width, double height, std::string_view style);
  void circle(Point centre, double radius, std::string_view style);
  void line(Point from, Point to, std::string_view style);
  void polyline(std::span<const Point> points, std::string_view style);

  /// `at` is on the baseline. `degrees` turns the text about it.
  void text(Point at, std::string_view words, double size = 12, Anchor anchor = Anchor::start,
            Colour colour = black, double degrees = 0);

  /// Any other element; `attributes` must already be escaped.
  void element(std::string_view name, std::string_view attributes);

  std::string finish() &&;

 private:
  std::string document_;
};

}  // namespace reckon::draw
