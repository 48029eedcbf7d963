#include "lander/atlas.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "lander/state_set.hpp"

namespace reckon::lander {

// Coasting keeps the lander at the goal, so the predecessors of the states within n moves are all those
// within n + 1.
Atlas::Atlas(int depth, Watch& watch) : depth_(depth), pieces_(2 * depth + 1) {
  StateSet nearer, within{Span{}};
  for (std::int16_t moves = 0; moves <= depth && !watch.stopped(); ++moves) {
    const StateSet shell = without(within, nearer);
    if (!watch.reserve(2 * shell.size() * sizeof(Piece))) return;  // A vector may hold twice what it uses.
    for (const Span& span : shell) pieces_[span.velocity + depth].push_back({span.low, span.high, moves});
    nearer = std::exchange(within, predecessors(within, Game::pairs));
  }
}

Atlas::Line Atlas::line(int velocity) const {
  if (std::abs(velocity) > depth_ || pieces_[velocity + depth_].empty()) return {};
  const std::vector<Piece>& pieces = pieces_[velocity + depth_];
  Line line{std::ranges::min(pieces, {}, &Piece::low).low, {}};
  line.moves.assign(std::ranges::max(pieces, {}, &Piece::high).high - line.lowest + 1, beyond);
  for (const Piece& piece : pieces) {
    std::fill_n(line.moves.begin() + (piece.low - line.lowest), piece.high - piece.low + 1, piece.moves);
  }
  return line;
}

}  // namespace reckon::lander
