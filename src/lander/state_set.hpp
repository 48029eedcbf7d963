// Sets of states for breadth-first search. A move shifts all altitudes of one acceleration and velocity
// alike, so a set is kept as sorted spans of consecutive altitudes, and a span moves in one step. Nothing is
// assumed about the shape of a set, and the plane has no edge.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace reckon::lander {

enum class Game { pairs, triples };

/// The altitudes from `low` to `high`. On pairs the acceleration is always 0. The limits of each search that
/// uses spans keep all four numbers within 32 bits.
struct Span {
  std::int32_t acceleration = 0, velocity = 0, low = 0, high = 0;
  friend auto operator<=>(const Span&, const Span&) = default;
};

/// Sorted, with no two spans that overlap or touch.
using StateSet = std::vector<Span>;

/// Where a move with this thrust leads, and where it comes from.
Span after(Span span, int thrust, Game game);
Span before(Span span, int thrust, Game game);

StateSet successors(const StateSet& states, Game game);
StateSet predecessors(const StateSet& states, Game game);

StateSet above_ground(StateSet states);
StateSet without(const StateSet& states, const StateSet& removed);
bool contains(const StateSet& states, const Span& span);

}  // namespace reckon::lander
