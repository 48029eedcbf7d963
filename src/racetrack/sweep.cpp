// The inner loops of the search; sweep.hpp describes the method. Whether a word is empty is close to
// random, so the loops avoid branching on it.
#include "racetrack/sweep.hpp"

#include <limits>
#include <new>
#include <utility>

namespace reckon::racetrack {
namespace {

template <class T>
void make_room(std::pmr::vector<T>& list, std::size_t size) {
  if (list.size() < size) list.resize(size);
}

}  // namespace

std::pmr::vector<Board> start_boards(const Track& track, std::pmr::memory_resource* memory) {
  const Tiling tiling(track);
  std::pmr::vector<Bits> cars(tiling.count(), memory);
  for (const Point start : track.starts) {
    cars[tiling.number(tile_of(start))] |= bit_of(start);
  }
  std::pmr::vector<Board> boards(memory);
  for (std::size_t tile = 0; tile < cars.size(); ++tile) {
    if (cars[tile] != 0) boards.push_back({cars[tile], static_cast<int>(tile), 0, 0});
  }
  return boards;
}

Sweep::Sweep(const Course& course, const Reach& reach, std::span<const Board> starts,
             std::optional<int> limit, std::pmr::memory_resource* memory)
    : course_(course),
      reach_(reach),
      limit_(limit),
      history_(course, memory),
      closed_(memory),
      layer_(starts.begin(), starts.end(), memory),
      layer_size_(starts.size()),
      arrivals_(memory),
      waiting_(course.tiling().count() + 1, memory),
      guard_(course.tiling().across() + 1),
      first_arrival_(course.tiling().count() + 2 * guard_, memory),
      grid_box_(course.velocities().grown(2)),
      grid_(grid_box_.size(), memory) {
  closed_.reserve(course.tiling().count());
  for (int tile = 0; tile < course.tiling().count(); ++tile)
    closed_.push_back({.words = std::pmr::vector<Bits>(memory)});
}

Sweep::State Sweep::advance() {
  if (expanded_ == waiting_size_) {
    if (layer_size_ == 0 || depth_ == limit_) return State::exhausted;
    move_layer();
  }
  constexpr std::size_t tiles_at_a_time = 64;
  const std::size_t end = std::min(waiting_size_, expanded_ + tiles_at_a_time);
  while (expanded_ < end && !last_move_) expand(waiting_[expanded_++]);
  return last_move_ ? State::finished : State::running;
}

/// Turns the finished layer into lists of arrivals, and begins the next.
void Sweep::move_layer() {
  const std::span<const Board> layer(layer_.data(), layer_size_);
  ++depth_;
  boards_ += layer.size();
  history_.add(layer);
  if (layer.size() >= std::numeric_limits<std::uint32_t>::max() / 4) {
    throw std::bad_alloc();  // links have 32 bits
  }
  make_room(arrivals_, 4 * layer.size() + 2);
  const int across = course_.tiling().across();
  const std::array<int, 4> neighbour{0, 1, across, across + 1};
  std::uint32_t arrived = 1;
  std::size_t waiting = 0;
  for (const Board board : layer) {
    const Point velocity{board.vx, board.vy};
    const int corner = board.tile + course_.tiling().number(tile_of(velocity));
    const std::array<Bits, 4> pieces = shifted(board.cars, velocity);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const int tile = corner + neighbour[i];
      const std::uint32_t next = first_arrival(tile);
      const auto any = static_cast<std::uint32_t>(pieces[i] != 0);
      arrivals_[arrived] = {pieces[i], next, board.vy, board.vx};
      first_arrival(tile) = next + any * (arrived - next);
      arrived += any;
      waiting_[waiting] = tile;
      waiting += any & static_cast<std::uint32_t>(next == 0);
    }
  }
  std::sort(waiting_.data(), waiting_.data() + waiting);
  waiting_size_ = waiting;
  expanded_ = 0;
  layer_size_ = 0;
}

/// Adds to the layer the new moves of the cars that have arrived in a tile.
void Sweep::expand(int tile) {
  const Box arrived = gather(tile);
  const Box velocities = arrived.grown(1).clipped(course_.velocities());
  tried_ += velocities.size();
  Closed& closed = closed_over(tile, velocities);
  const std::span<Board> tried = apply_thrust(tile, velocities, closed);
  for (int vy = arrived.low.y; vy <= arrived.high.y; ++vy) {
    std::fill_n(&grid_[grid_box_.index({arrived.low.x, vy})], arrived.width(), 0);
  }
  const Point origin = course_.tiling().origin(tile);
  admit(origin, tried, closed, course_.near_finish(origin, velocities));
}

/// Empties a tile's list of arrivals into the grid, and returns the box of their velocities.
Box Sweep::gather(int tile) {
  std::uint32_t link = std::exchange(first_arrival(tile), 0);
  const Point first{arrivals_[link].vx, arrivals_[link].vy};
  Box box{first, first};
  for (; link != 0; link = arrivals_[link].next) {
    const Point velocity{arrivals_[link].vx, arrivals_[link].vy};
    grid_[grid_box_.index(velocity)] |= arrivals_[link].cars;
    box = box.joined({velocity, velocity});
  }
  return box;
}

/// A tile's table, grown if need be to cover the velocities, with a margin for those still to come.
Sweep::Closed& Sweep::closed_over(int tile, Box velocities) {
  Closed& closed = closed_[tile];
  const Box old = closed.box;
  if (old.contains(velocities.low) && old.contains(velocities.high)) return closed;
  if (old.empty()) ++reached_;
  constexpr int margin = 2;
  const Box wanted = velocities.grown(margin).clipped(course_.velocities());
  const Box box = old.empty() ? wanted : wanted.joined(old);
  std::pmr::vector<Bits> words(box.size(), closed_.get_allocator());
  for (int vy = old.low.y; vy <= old.high.y; ++vy) {
    const Point row{old.low.x, vy};
    std::copy_n(&closed.words[old.index(row)], old.width(), &words[box.index(row)]);
  }
  closed.box = box;
  closed.words = std::move(words);
  return closed;
}

/// Writes after the layer's end a board for each velocity with a move that is not known to be closed.
std::span<Board> Sweep::apply_thrust(int tile, Box velocities, const Closed& closed) {
  make_room(layer_, layer_size_ + velocities.size() + 1);
  Board* const first = &layer_[layer_size_];
  Board* end = first;
  const Bits diagonal = course_.rules().accel == Accel::nine ? ~Bits{0} : 0;
  const int pitch = grid_box_.width();
  const int width = velocities.width();
  for (int vy = velocities.low.y; vy <= velocities.high.y; ++vy) {
    const Bits* row = &grid_[grid_box_.index({velocities.low.x, vy})];
    const Bits* shut = &closed.words[closed.box.index({velocities.low.x, vy})];
    const auto upright = [&](int x) { return row[x - pitch] | row[x + pitch]; };
    const auto sideways = [&](int x) { return row[x] | (upright(x) & diagonal); };
    for (int x = 0; x < width; ++x) {
      const Bits cars = (sideways(x - 1) | row[x] | upright(x) | sideways(x + 1)) & ~shut[x];
      *end = {cars, tile, static_cast<std::int16_t>(vy), static_cast<std::int16_t>(velocities.low.x + x)};
      end += cars != 0 ? 1 : 0;
    }
  }
  return {first, end};
}

/// Keeps in the layer what is legal and in reach of `tried`, and closes those moves.
void Sweep::admit(Point origin, std::span<Board> tried, Closed& closed, bool near_finish) {
  for (Board board : tried) {
    const Point velocity{board.vx, board.vy};
    if (limit_ && !reach_.may_finish(origin, velocity, *limit_ - depth_)) continue;
    const Bits finishing = near_finish ? course_.finishing(origin, velocity) : 0;
    if ((board.cars & finishing) != 0) {
      last_move_ = {origin + first_cell(board.cars & finishing), velocity};
      return;
    }
    Bits& shut = closed.words[closed.box.index(velocity)];
    if (shut == 0) {
      // A move that crashes after crossing the finish has to stay open.
      shut = ~(course_.legal(origin, velocity) | finishing);
    }
    board.cars &= ~shut;
    shut |= board.cars;
    layer_[layer_size_] = board;
    layer_size_ += board.cars != 0 ? 1 : 0;
  }
}

}  // namespace reckon::racetrack
