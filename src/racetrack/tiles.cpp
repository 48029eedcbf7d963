// Builds a CellSet. A row of `columns_` starts with seven bytes for the cells left of the track.
// They stay zero, and so also serve as the cells right of the track for the row before.
#include "racetrack/tiles.hpp"

namespace reckon::racetrack {
namespace {

/// The first `size.x` columns and `size.y` rows of a tile.
Bits corner_of_tile(Point size) {
  const Bits column = 0xFFU >> (tile_side - std::clamp(size.y, 1, tile_side));
  return (Bits{0x0101010101010101} * column) >> (8 * (tile_side - std::clamp(size.x, 1, tile_side)));
}

}  // namespace

CellSet::CellSet(const Track& track, std::span<const std::uint8_t> flags, std::pmr::memory_resource* memory)
    : overlapping_{{1 - tile_side, 1 - tile_side}, {track.width - 1, track.height - 1}},
      tiles_(Tiling(track).box()),
      corners_{{0, 0}, tiles_.high + Point{1, 1}},
      columns_(overlapping_.size() + sizeof(Bits), memory),
      sums_(corners_.size(), memory) {
  const auto width = static_cast<std::size_t>(track.width);
  for (int y = track.height - 1; y >= overlapping_.low.y; --y) {
    std::uint8_t* row = &columns_[overlapping_.index({0, y})];
    if (y >= 0) std::memcpy(row, &flags[static_cast<std::size_t>(y) * width], width);
    if (y + 1 < track.height) {
      const std::uint8_t* below = &columns_[overlapping_.index({0, y + 1})];
      for (std::size_t x = 0; x < width; ++x) row[x] |= static_cast<std::uint8_t>(below[x] << 1);
    }
  }
  count_tiles(track);
}

void CellSet::count_tiles(const Track& track) {
  for (int y = 0; y < tiles_.height(); ++y) {
    Sums row;
    for (int x = 0; x < tiles_.width(); ++x) {
      const Point origin{x * tile_side, y * tile_side};
      const Bits members = window(origin);
      row.with_member += members != 0 ? 1 : 0;
      row.with_gap += members != corner_of_tile(Point{track.width, track.height} - origin) ? 1 : 0;
      const Sums above = sums_[corners_.index({x + 1, y})];
      sums_[corners_.index({x + 1, y + 1})] = {above.with_member + row.with_member,
                                               above.with_gap + row.with_gap};
    }
  }
}

int CellSet::count(Box cells, int Sums::*kind) const {
  const Box box = Box{tile_of(cells.low), tile_of(cells.high)}.clipped(tiles_);
  if (box.empty()) return 0;
  const auto sum = [&](int x, int y) { return sums_[corners_.index({x, y})].*kind; };
  return sum(box.high.x + 1, box.high.y + 1) - sum(box.low.x, box.high.y + 1) -
         sum(box.high.x + 1, box.low.y) + sum(box.low.x, box.low.y);
}

bool CellSet::near(Box cells) const { return count(cells, &Sums::with_member) > 0; }

bool CellSet::gap_near(Box cells) const { return count(cells, &Sums::with_gap) > 0; }

}  // namespace reckon::racetrack
