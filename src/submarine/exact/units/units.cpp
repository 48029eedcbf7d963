#include "submarine/exact/units/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "support/arithmetic.hpp"
#include "support/random.hpp"

namespace reckon::submarine::exact {
namespace {

// The residues mod `modulus`, outwards from the middle time, each followed by its mirror image.
std::vector<int> outwards(int modulus, int length) {
  std::vector<int> residues;
  for (int t = (length - 1) / 2; std::ssize(residues) < modulus; --t) {
    for (const int residue : {mod(t, modulus), mod(length - 1 - t, modulus)}) {
      if (std::ranges::find(residues, residue) == residues.end()) residues.push_back(residue);
    }
  }
  return residues;
}

// The mirror image of each cell in the longest run of first cells, at most `depth`, that reversal maps to
// itself.
std::vector<int> mirror_images(const Split& split, int depth) {
  std::vector<int> images;
  int closed = 0;
  for (int cell = 0; cell < depth; ++cell) {
    const int image = mod(split.length - 1 - split.cells[cell].direction, split.period);
    images.push_back(std::ranges::find(split.cells, image, &Cell::direction) - split.cells.begin());
    if (std::ranges::max(images) == cell) closed = cell + 1;
  }
  images.resize(closed);
  return images;
}

// About log2 of the number of starts that fix `depth` cells: all multisets, over the number of symmetries.
double start_bits(const Split& split, int depth, std::uint64_t symmetries) {
  double bits = -std::log2(static_cast<double>(symmetries));
  for (const Cell& cell : std::span(split.cells).first(depth)) {
    for (int i = 1; i <= cell.size; ++i) bits += std::log2((split.m - 1.0 + i) / i);
  }
  return bits;
}

double start_bits(const Split& split, int depth) { return start_bits(split, depth, symmetry_count(split.m)); }

// Whether starts of this depth are closed under reversal somewhere, and tell all shears apart.
bool uses_all_symmetry(const Split& split, int depth) {
  int common = split.m;
  for (int cell = 0; cell < depth; ++cell)
    common = std::gcd(common, split.cells[cell].direction - split.cells[0].direction);
  return common == 1 && !mirror_images(split, depth).empty();
}

// A search has about 2^3 to 2^20 units, all of which are listed in memory. A layout that is asked for by name
// may have twice as many.
constexpr double least_start_bits = 3, most_start_bits = 20;

// A plain search grows by much more than four times with each further shot, and takes under a millisecond
// until there are some twelve more than N/2. So this many bits give units that far outweigh their own cost.
double plain_start_bits(int n, int shots) { return 2 * shots - n - 12; }

// The coarse search prunes so hard that its tree is only a small power of the number of patterns. Units are a
// smaller power still, and few enough that setting each one up costs little. Both were chosen by trial.
double split_start_bits(const Split& split) {
  return std::min(0.45 * start_bits(split, std::ssize(split.cells)), 18.0);
}

}  // namespace

Split::Split(int modulus, int times, int coarse)
    : n(modulus), length(times), m(coarse), q(n / m), period(std::lcm(m, q)) {
  std::vector<int> blocks = outwards(q, length);
  std::ranges::sort(blocks, {}, [&](int block) {
    const int image = mod(length - 1 - block, q);
    return std::tuple(-times_congruent(block, q, length), std::min(block, image), block);
  });
  for (const int block : blocks) {
    for (const int residue : outwards(period, length)) {
      const int size = times_congruent(residue, period, length);
      if (residue % q == block && size > 0) cells.push_back({residue, size});
    }
  }
}

// Starts go deeper than is wanted if that is what it takes to use all the symmetry.
Layout default_layout(int n, int length, int modulus) {
  const Split split(n, length, modulus);
  const int cells = std::ssize(split.cells);
  const double wanted = split.plain() ? plain_start_bits(n, length) : split_start_bits(split);
  int depth = 0;
  for (; depth < cells; ++depth) {
    const double allowed = uses_all_symmetry(split, depth)
                               ? std::clamp(wanted, least_start_bits, most_start_bits)
                               : most_start_bits;
    if (start_bits(split, depth + 1) > allowed) break;
  }
  return {.modulus = modulus, .depth = depth};
}

// Some hundreds of starts are enough for nearly all of them to have no symmetry left.
int variant_depth(const Split& split, std::size_t symmetries) {
  int shots = 0;
  for (const Cell& cell : split.cells) shots += cell.size;
  const double allowed = std::clamp(plain_start_bits(split.n, shots), symmetries > 1 ? 9.0 : 0.0, 12.0);
  int depth = 0;
  while (depth < std::ssize(split.cells) && start_bits(split, depth + 1, symmetries) <= allowed) ++depth;
  return depth;
}

std::optional<std::string> layout_fault(int n, int length, const Layout& layout) {
  if (layout.version != 1) return "this release knows only version 1";
  if (layout.modulus < std::min(n, 2) || n % layout.modulus != 0)
    return fmt::format("its modulus must be a divisor of {}{}", n, n > 1 ? " other than 1" : "");
  const Split split(n, length, layout.modulus);
  int deepest = 0;
  while (deepest < std::ssize(split.cells) && start_bits(split, deepest + 1) <= most_start_bits + 1)
    ++deepest;
  if (layout.depth >= 0 && layout.depth <= deepest) return std::nullopt;
  return fmt::format(
      "its depth must be at most {}, since {}", deepest,
      deepest == std::ssize(split.cells) ? "that fixes every shot" : "more would give too many units");
}

StartShape start_shape(const Split& split, int depth, const Cuts& cuts) {
  return {.modulus = split.m,
          .cells = {split.cells.begin(), split.cells.begin() + depth},
          .symmetry = cuts.symmetry,
          .mirror = mirror_images(split, cuts.reversal ? depth : 0)};
}

std::optional<Units> Units::list(const StartShape& shape, Watch& watch) {
  Units units;
  Pulse pulse([&] { return watch.stopped_at(0); });  // How many starts are still to come is not known.
  const auto add = [&](std::span<const std::uint8_t> shots, std::uint64_t orbit_size) {
    units.times_ = shots.size();
    units.shots_.insert(units.shots_.end(), shots.begin(), shots.end());
    units.weights_.push_back(orbit_size);
    // A growing vector may hold twice its size: the shots and the weight count double, and then the order.
    const std::size_t bytes = 2 * (shots.size() + sizeof(std::uint32_t)) + sizeof(std::uint32_t);
    return units.size() % 16 != 1 || (watch.reserve(16 * bytes) && pulse.spend(1 << 16));
  };
  if (!for_each_start(shape, add, &pulse)) return std::nullopt;
  units.order_.resize(units.size());
  std::iota(units.order_.begin(), units.order_.end(), 0);
  Random random(0);
  for (std::size_t i = 1; i < units.size(); ++i)
    std::swap(units.order_[i], units.order_[random.below(i + 1)]);
  return units;
}

Units::Start Units::operator[](std::uint64_t unit) const {
  assert(unit < size());
  const std::size_t start = order_[unit];
  return {std::span(shots_).subspan(start * times_, times_), weights_[start]};
}

}  // namespace reckon::submarine::exact
