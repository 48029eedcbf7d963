// Keeps layers and traces a drive back through them. Every move in layer n ends some legal drive of n
// moves, so any legal chain from such a move to the finish completes a drive of the right length.
#include "racetrack/history.hpp"

#include <stdexcept>

namespace reckon::racetrack {

History::History(const Course& course, std::pmr::memory_resource* memory)
    : course_(course), chunks_(memory), layers_(memory) {}

void History::add(std::span<const Board> layer) {
  // Dropping a layer multiplies the chains to try by nine. Do so while trying them all stays cheap
  // beside the work of making the layer.
  constexpr std::size_t boards_a_trial = 8;
  trials_ *= thrusts.size();
  if (!layers_.empty() && trials_ * thrusts.size() * boards_a_trial <= layer.size()) {
    layers_.emplace_back();
    return;
  }
  trials_ = 1;
  constexpr std::size_t least_chunk = 2048;
  if (chunks_.empty() || chunks_.back().capacity() - chunks_.back().size() < layer.size()) {
    chunks_.emplace_back().reserve(layer.size() < least_chunk / 4 ? least_chunk : layer.size());
  }
  std::pmr::vector<Board>& chunk = chunks_.back();
  layers_.emplace_back(std::to_address(chunk.insert(chunk.end(), layer.begin(), layer.end())), layer.size());
}

bool History::holds(std::size_t layer, Move move) const {
  const auto key = [](int tile, int vy, int vx) {
    return (std::int64_t{tile} * 0x10000 + vy) * 0x10000 + vx;
  };
  const auto key_of = [&](const Board& board) { return key(board.tile, board.vy, board.vx); };
  const std::int64_t wanted =
      key(course_.tiling().number(tile_of(move.from)), move.velocity.y, move.velocity.x);
  const auto found = std::ranges::lower_bound(layers_[layer], wanted, {}, key_of);
  return found != layers_[layer].end() && key_of(*found) == wanted && (found->cars & bit_of(move.from)) != 0;
}

bool History::is_legal(Move move) const {
  const Point origin{move.from.x & ~7, move.from.y & ~7};
  return (course_.legal(origin, move.velocity) & bit_of(move.from)) != 0;
}

/// Finds moves for `layer` and those before it, back to the nearest kept one, that lead to `later`.
/// Writes the cell that move n leaves to cells[n].
bool History::step_back(std::size_t layer, Move later, std::vector<Point>& cells) const {
  for (const Point thrust : thrusts) {
    const Point velocity = later.velocity - thrust;
    const Move move{later.from - velocity, velocity};
    if (!may_thrust(thrust, course_.rules().accel) || !course_.velocities().contains(velocity) ||
        (course_.road_window(move.from) & 1) == 0) {
      continue;
    }
    if (kept(layer) ? holds(layer, move) : is_legal(move) && step_back(layer - 1, move, cells)) {
      cells[layer] = move.from;
      return true;
    }
  }
  return false;
}

std::vector<Point> History::drive(Move last) const {
  const std::size_t moves = layers_.size();
  std::vector<Point> cells(moves + 2);
  cells[moves] = last.from;
  cells[moves + 1] = last.from + last.velocity;
  for (std::size_t known = moves; known > 0;) {
    if (!step_back(known - 1, {cells[known], cells[known + 1] - cells[known]}, cells)) {
      throw std::logic_error("racetrack: a move of the search has no predecessor");
    }
    --known;
    while (!kept(known)) --known;
  }
  cells.erase(cells.begin());  // move 0 only stands for the start
  return cells;
}

}  // namespace reckon::racetrack
