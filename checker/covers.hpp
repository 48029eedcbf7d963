// Covers of the plane Z_q². The line (d, s) has the direction d, and holds the points with a + v·d = s.
// A cover is *minimal* if each of its lines holds a point that no other does.

#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "check.hpp"

namespace reckon_check {

// Bit s of entry d stands for the line (d, s).
using Lines = std::vector<std::uint64_t>;

constexpr std::uint64_t bit(int s) { return std::uint64_t{1} << s; }

// For a unit u, the bijection (a, v) -> (u·a + c, u·v + w) sends the line (d, s) to (d, u·s + c + w·d).
struct ShotMap {
  [[nodiscard]] std::uint64_t image(int d, std::uint64_t shots) const;
  [[nodiscard]] Lines image(Lines lines) const;

  int q = 1;
  int u = 1;
  int c = 0;
  int w = 0;
};

// The identity comes first.
std::vector<ShotMap> all_maps(int q);

// Some times of one direction fire the shots `fired`, and `free` more of them may fire anything.
struct Offer {
  std::uint64_t fired = 0;
  int free = 0;

  auto operator<=>(const Offer&) const = default;
};

// The offers for each direction. Lines *fit* a supply if, in each direction, one offer can fire them all.
using Supply = std::vector<std::vector<Offer>>;

// The least of each orbit of the minimal covers that fit the supply. The maps must form a group, and send
// lines that fit to lines that fit.
std::set<Lines> minimal_covers(const Supply& supply, const std::vector<ShotMap>& group, Meter& meter);

// The same, by a search for each choice of one offer in each direction. That suits a large plane.
std::set<Lines> covers_by_choices(Supply supply, const std::vector<ShotMap>& group, Meter& meter);

// The same where all maps hold, and each direction d may fire any lines[d] lines.
std::set<Lines> minimal_covers(const std::vector<int>& lines, Meter& meter);

// The same again, for the numbers of lines that suit it.
bool suits_algebra(const std::vector<int>& lines);
std::set<Lines> covers_by_algebra(const std::vector<int>& lines, Meter& meter);

// Whether the algebra is so quick for these numbers that it is worth using below the root of a tree too.
bool algebra_is_quick(const std::vector<int>& lines);

// Takes the images of these covers under all maps, and keeps those that fit the supply. Gives the least of
// each orbit that they form under the group.
std::set<Lines> images_that_fit(const std::set<Lines>& covers, const Supply& supply,
                                const std::vector<ShotMap>& group);

Lines least_image(const Lines& cover, const std::vector<ShotMap>& group);

}  // namespace reckon_check
