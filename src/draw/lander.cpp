// The pictures of the lander, which share their axes.
//
// A flight is drawn as one panel for each coordinate, over a strip of the thrusts. A long flight is sampled
// at even steps and at each change of thrust. Its numbers may pass any double, so each axis is divided by a
// power of ten first.
//
// In a map of the pairs, the positions within D moves span about D^2 altitudes, too many for a page, so an
// SVG samples them at a regular step and says so; a PNG always has every position.
#include "reckon/draw/lander.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "draw/png.hpp"
#include "draw/svg.hpp"
#include "support/watch.hpp"

namespace reckon::draw {
namespace lander_pictures {
namespace {

struct Scale {
  double least = 0, most = 1;
  double share(double value) const { return (value - least) / (most - least); }
};

// A rectangle of the page with a scale on each side.
struct Frame {
  Point corner;
  double width = 0, height = 0;
  Scale across, up;

  Point place(double x, double y) const {
    return {corner.x + across.share(x) * width, corner.y + (1 - up.share(y)) * height};
  }
};

// The multiples of the least step of 1, 2 or 5 times a power of ten that leaves `spacing` between ticks.
std::vector<double> ticks(const Scale& scale, double length, double spacing) {
  constexpr std::array growth{2.0, 2.5, 2.0};
  double step = 1;
  for (int i = 0; step * length < spacing * (scale.most - scale.least); ++i) step *= growth.at(i % 3);
  std::vector<double> values;
  for (auto n = std::lround(std::ceil(scale.least / step)); n * step <= scale.most; ++n) {
    values.push_back(n * step);
  }
  return values;
}

std::string tick_label(double value) {
  return fmt::format("{}{:.0f}", value < 0 ? "\u2212" : "", std::abs(value));
}

// Ticks at round integers, with a label.
void bottom_axis(Svg& svg, const Frame& frame, std::string_view label) {
  for (const double value : ticks(frame.across, frame.width, 64)) {
    const Point at = frame.place(value, frame.up.least);
    svg.line(at, {at.x, at.y + 5}, stroke(black));
    svg.text({at.x, at.y + 19}, tick_label(value), 12, Anchor::middle);
  }
  svg.text({frame.corner.x + frame.width / 2, frame.corner.y + frame.height + 40}, label, 14, Anchor::middle);
}

void left_axis(Svg& svg, const Frame& frame, std::string_view label) {
  for (const double value : ticks(frame.up, frame.height, frame.height > 300 ? 48 : 22)) {
    const Point at = frame.place(frame.across.least, value);
    svg.line(at, {at.x - 5, at.y}, stroke(black));
    svg.text({at.x - 8, at.y + 4}, tick_label(value), 12, Anchor::end);
  }
  svg.text({frame.corner.x - 62, frame.corner.y + frame.height / 2}, label, 14, Anchor::middle, black, -90);
}

void outline(Svg& svg, const Frame& frame) {
  svg.rect(frame.corner, frame.width, frame.height, stroke(grey));
}

constexpr int flight_samples = 200, most_dots = 60;
constexpr double panel_left = 90, panel_width = 680, panel_height = 150, panel_pitch = 166;

struct Series {
  std::vector<double> values;
  std::string label;
};

// Keeps at most five digits of the largest number.
Series scaled(const std::vector<mpz_class>& numbers, std::string_view name) {
  mpz_class largest, unit;
  for (const mpz_class& number : numbers) largest = std::max<mpz_class>(largest, abs(number));
  const std::size_t digits = largest.get_str().size(), power = digits <= 5 ? 0 : (digits - 3) / 3 * 3;
  mpz_ui_pow_ui(unit.get_mpz_t(), 10, power);
  Series series{{}, power == 0 ? std::string(name) : fmt::format("{} / 10^{}", name, power)};
  for (const mpz_class& number : numbers)
    series.values.push_back(mpz_class(number * 1024 / unit).get_d() / 1024);
  return series;
}

struct Trace {
  std::vector<mpz_class> moves;
  std::vector<std::vector<mpz_class>> coordinates;
  std::vector<std::size_t> run_ends;  // Where in `moves` each run ends.

  void add(const mpz_class& move, const lander::State& state) {
    moves.push_back(move);
    coordinates.resize(state.size());
    for (std::size_t i = 0; i < state.size(); ++i) coordinates[i].push_back(state[i]);
  }
};

Trace trace_flight(lander::State state, std::span<const lander::Run> thrusts) {
  mpz_class length, move;
  for (const lander::Run& run : thrusts) length += run.count;
  const mpz_class step = length / flight_samples + 1;
  Trace trace;
  trace.add(0, lander::fly(state, {}));
  for (const lander::Run& run : thrusts) {
    for (mpz_class part = step; part < run.count; part += step) {
      trace.add(move + part, lander::fly(state, {run.thrust, part}));
    }
    state = lander::fly(state, run);
    move += run.count;
    trace.run_ends.push_back(trace.moves.size());
    trace.add(move, state);
  }
  return trace;
}

void coordinate_panel(Svg& svg, Frame frame, const Series& time, const Series& series) {
  const auto [least, most] = std::ranges::minmax(series.values);
  const double margin = std::max(most - least, 1.0) * 0.08;
  frame.up = {std::min(least, 0.0) - margin, std::max(most, 0.0) + margin};
  svg.line(frame.place(frame.across.least, 0), frame.place(frame.across.most, 0), stroke(light_grey));
  outline(svg, frame);
  left_axis(svg, frame, series.label);
  std::vector<Point> points(time.values.size());
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = frame.place(time.values[i], series.values[i]);
  svg.polyline(points, stroke(black, 1.5));
  if (points.size() > most_dots) return;
  for (const Point& point : points) svg.circle(point, 3, fill(black));
}

void thrust_strip(Svg& svg, const Frame& frame, const Series& time, const Trace& trace,
                  std::span<const lander::Run> thrusts) {
  const std::array colours{category(0), light_grey, category(1)};
  constexpr std::array names{"thrust −1", "thrust 0", "thrust +1"};
  double left = frame.corner.x;
  for (std::size_t i = 0; i < thrusts.size(); ++i) {
    const double right = frame.place(time.values[trace.run_ends[i]], 0).x;
    svg.rect({left, frame.corner.y}, right - left, frame.height, fill(colours.at(thrusts[i].thrust + 1)));
    left = right;
  }
  outline(svg, frame);
  bottom_axis(svg, frame, time.label);
  for (int i = 0; i < 3; ++i) {
    const Point at{frame.corner.x + 180 + 115 * i, frame.corner.y + frame.height + 56};
    svg.rect(at, 14, 14, fill(colours.at(i)) + stroke(grey));
    svg.text({at.x + 20, at.y + 12}, names.at(i), 13);
  }
}

std::string flight_title(const lander::State& start, const mpz_class& length) {
  const std::string title =
      fmt::format("From {} in {} move{}", lander::to_string(start), length.get_str(), length == 1 ? "" : "s");
  return title.size() <= 70 ? title : "A flight of Integer Lunar Lander";
}

using lander::Show;

// The coordinates step * k for k from -reach to reach, each `zoom` pixels wide.
struct Samples {
  int reach, step, zoom;

  static Samples all(int extent) { return {extent, 1, 1}; }

  // The image has the page's own pixels, because some viewers blur one that they must stretch.
  static Samples for_page(int extent) {
    const int step = std::max(1, (extent + 499) / 500), reach = extent / step;
    return {reach, step, std::max(1, 810 / (2 * reach + 1))};
  }

  int pixels() const { return (2 * reach + 1) * zoom; }
  std::int64_t at(int pixel) const { return std::int64_t{pixel / zoom - reach} * step; }
  Scale scale() const { return {-(reach + 0.5) * step, (reach + 0.5) * step}; }
};

// Differences from -4 to 4, the ends standing for all beyond: blue below zero, orange above, darker further
// out.
Colour difference_colour(int difference) {
  const Colour pale{235, 235, 235}, deep = difference < 0 ? Colour{0, 45, 100} : Colour{95, 35, 0};
  const Colour bright = category(difference < 0 ? 4 : 1);
  const double place = std::abs(difference) / 2.0;
  const auto mix = [&](std::uint8_t Colour::*channel) {
    return static_cast<std::uint8_t>(place <= 1
                                         ? std::lerp(1.0 * (pale.*channel), bright.*channel, place)
                                         : std::lerp(1.0 * (bright.*channel), deep.*channel, place - 1));
  };
  return {mix(&Colour::red), mix(&Colour::green), mix(&Colour::blue)};
}

// What colour each position gets. The last colour of the palette is the page's, for positions beyond the
// depth.
class Colouring {
 public:
  explicit Colouring(const LanderPlot& plot)
      : show_(plot.show), most_(plot.depth ? *plot.depth : lander::pair_moves(*plot.radius, *plot.radius)) {
    if (show_ == Show::parity) palette_ = {category(0), category(6)};
    for (int d = -4; show_ == Show::difference && d <= 4; ++d) palette_.push_back(difference_colour(d));
    const std::int64_t top = std::min<std::int64_t>(most_, 254);
    for (int i = 0; show_ == Show::moves && i <= top; ++i)
      palette_.push_back(ramp(top == 0 ? 0 : 1.0 * i / top));
    shade_ = most_ == 0 ? 0 : 1.0 * top / most_;
    palette_.push_back(white);
  }

  const std::vector<Colour>& palette() const { return palette_; }
  std::int64_t most_moves() const { return most_; }

  std::uint8_t index(std::int64_t velocity, std::int64_t altitude) const {
    const std::int64_t moves = lander::pair_moves(velocity, altitude);
    if (moves > most_) return palette_.size() - 1;
    if (show_ == Show::moves) return std::lrint(moves * shade_);
    if (show_ == Show::parity) return moves % 2;
    return std::clamp<std::int64_t>(lander::pair_moves(velocity + 1, altitude) - moves, -4, 4) + 4;
  }

 private:
  Show show_;
  std::int64_t most_;
  double shade_ = 0;
  std::vector<Colour> palette_;
};

std::optional<std::string> paint_map(const Colouring& colouring, Samples altitudes, Samples velocities,
                                     const Control& control) {
  struct Stopped {};
  Watch watch(control, "plotting");
  try {
    return png(altitudes.pixels(), velocities.pixels(), colouring.palette(),
               [&](int y, std::span<std::uint8_t> row) {
                 if (watch.stopped_at(y, velocities.pixels())) throw Stopped{};
                 for (int x = 0; x < altitudes.pixels(); ++x)
                   row[x] = colouring.index(-velocities.at(y), altitudes.at(x));
               });
  } catch (const Stopped&) {
    return {};
  }
}

void ramp_legend(Svg& svg, Point corner, const Colouring& colouring) {
  const int shades = static_cast<int>(colouring.palette().size()) - 1;
  const Frame bar{{corner.x + 70, corner.y}, 18, 320, {}, {-0.5, colouring.most_moves() + 0.5}};
  const auto paint = [&](int y, std::span<std::uint8_t> row) { row[0] = shades - 1 - y; };
  embed_png(svg, bar.corner, bar.width, bar.height, png(1, shades, colouring.palette(), paint));
  outline(svg, bar);
  left_axis(svg, bar, "moves");
}

void swatch_legend(Svg& svg, Point corner, const Colouring& colouring,
                   const std::vector<std::string>& labels) {
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const double top = corner.y + 26.0 * (labels.size() - 1 - i);
    svg.rect({corner.x, top}, 18, 18, fill(colouring.palette()[i]) + stroke(grey));
    svg.text({corner.x + 26, top + 14}, labels[i], 13);
  }
}

void legend(Svg& svg, Point corner, const Colouring& colouring, Show show) {
  if (show == Show::moves) ramp_legend(svg, corner, colouring);
  if (show == Show::parity) swatch_legend(svg, corner, colouring, {"even", "odd"});
  if (show == Show::difference) {
    swatch_legend(svg, corner, colouring, {"≤ −4", "−3", "−2", "−1", "0", "1", "2", "3", "≥ 4"});
  }
}

std::string map_title(const LanderPlot& plot) {
  const char* shown = plot.show == Show::moves    ? "T(v, x), the fewest moves,"
                      : plot.show == Show::parity ? "The parity of T(v, x)"
                                                  : "T(v + 1, x) − T(v, x)";
  return plot.depth ? fmt::format("{} for the positions within {} moves", shown, *plot.depth)
                    : fmt::format("{} for |v|, |x| ≤ {}", shown, *plot.radius);
}

std::string axis_label(std::string_view name, Samples samples) {
  return samples.step == 1 ? std::string(name)
                           : fmt::format("{}, sampled in steps of {}", name, samples.step);
}

std::string frame_map(const LanderPlot& plot, const Colouring& colouring, Samples altitudes,
                      Samples velocities, std::string_view image) {
  const Frame frame{
      {84, 48}, 1.0 * altitudes.pixels(), 1.0 * velocities.pixels(), altitudes.scale(), velocities.scale()};
  Svg svg(std::max(frame.width, 400.0) + 214, std::max(frame.height, 320.0) + 104,
          "Integer Lunar Lander: " + map_title(plot));
  svg.text({frame.corner.x, 30}, map_title(plot), 16);
  embed_png(svg, frame.corner, frame.width, frame.height, image);
  outline(svg, frame);
  bottom_axis(svg, frame, axis_label("altitude x", altitudes));
  left_axis(svg, frame, axis_label("velocity v", velocities));
  legend(svg, {frame.corner.x + frame.width + 28, frame.corner.y}, colouring, plot.show);
  return std::move(svg).finish();
}

}  // namespace
}  // namespace lander_pictures

std::string lander_flight(const lander::State& start, std::span<const lander::Run> thrusts) {
  namespace parts = lander_pictures;
  constexpr std::array names{"altitude", "velocity", "acceleration"};
  const parts::Trace trace = parts::trace_flight(start, thrusts);
  const parts::Series time = parts::scaled(trace.moves, "move");
  const std::string title = parts::flight_title(start, trace.moves.back());
  Svg svg(parts::panel_left + parts::panel_width + 30, parts::panel_pitch * start.size() + 152, title);
  svg.text({parts::panel_left, 30}, title, 16);
  parts::Frame frame{{parts::panel_left, 46},
                     parts::panel_width,
                     parts::panel_height,
                     {0, std::max(time.values.back(), 1.0)},
                     {}};
  for (std::size_t i = 0; i < start.size(); ++i, frame.corner.y += parts::panel_pitch) {
    parts::coordinate_panel(svg, frame, time,
                            parts::scaled(trace.coordinates[start.size() - 1 - i], names.at(i)));
  }
  frame.height = 22;
  parts::thrust_strip(svg, frame, time, trace, thrusts);
  return std::move(svg).finish();
}

std::optional<std::string> lander_plot(const LanderPlot& plot, const Control& control) {
  using lander_pictures::Samples;
  if (plot.radius.has_value() == plot.depth.has_value())
    throw InputError("a plot takes either a radius or a depth");
  const int speed = plot.depth ? *plot.depth : *plot.radius;
  if (speed < 0 || speed > (plot.depth ? max_lander_depth : max_lander_radius)) {
    throw InputError(fmt::format("a plot has the limits 0 to {} on its radius and 0 to {} on its depth",
                                 max_lander_radius, max_lander_depth));
  }
  // Of the positions within D moves, the highest is the one that brakes all the way.
  const int height = plot.depth ? speed * (speed - 1) / 2 : speed;
  const auto sample = plot.png ? Samples::all : Samples::for_page;
  const Samples altitudes = sample(height), velocities = sample(speed);
  const lander_pictures::Colouring colouring(plot);
  auto image = lander_pictures::paint_map(colouring, altitudes, velocities, control);
  if (!image || plot.png) return image;
  return lander_pictures::frame_map(plot, colouring, altitudes, velocities, *image);
}

}  // namespace reckon::draw
