// Keeps layers and traces a drive back through them. Every move in layer n ends some legal drive of n
// moves, so any legal chain from such a move to the finish completes a drive of the right length.
#include "racetrack/history.hpp"

#include <stdexcept>
#include <tuple>

namespace reckon::racetrack {

History::History(const Course& course, std::pmr::memory_resource* memory)
    : course_(course), boards_(memory), bounds_(1, 0, memory) {}

void History::add(std::span<const Board> layer) {
  // Dropping a layer multiplies the chains to try by nine. Do so while trying them all stays cheap
  // beside the work of making the layer.
  constexpr std::size_t boards_a_trial = 8;
  trials_ *= thrusts.size();
  if (bounds_.size() == 1 || trials_ * thrusts.size() * boards_a_trial > layer.size()) {
    boards_.insert(boards_.end(), layer.begin(), layer.end());
    trials_ = 1;
  }
  bounds_.push_back(boards_.size());
}

bool History::holds(std::size_t layer, Move move) const {
  const std::tuple key(course_.tiling().number(tile_of(move.from)), move.velocity.y, move.velocity.x);
  const auto key_of = [](const Board& board) {
    return std::tuple<int, int, int>(board.tile, board.vy, board.vx);
  };
  const auto at = [&](std::size_t n) { return boards_.begin() + static_cast<std::ptrdiff_t>(bounds_[n]); };
  const auto end = at(layer + 1);
  const auto found =
      std::partition_point(at(layer), end, [&](const Board& board) { return key_of(board) < key; });
  return found != end && key_of(*found) == key && (found->cars & bit_of(move.from)) != 0;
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
  const std::size_t moves = bounds_.size() - 1;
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
