// The table as an automaton. It reads how many times of each layer hit a coset, one layer after another, and
// ends alive just when the table allows that profile. Two beginnings that allow the same endings share a
// state.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "submarine/exact/coarse/state_lists.hpp"
#include "submarine/exact/table/table.hpp"

namespace reckon::submarine::exact {

/// The cells of each layer, in the order of the search.
std::vector<std::span<const Cell>> cells_by_layer(const Split& split);

/// A number for each layer, in one byte each. Layers that are 16 apart share a byte, which holds their sum.
using ByLayer = std::array<std::uint8_t, 16>;

/// The states before some times of one layer, and where each number of hits among those times leads.
struct CosetStep {
  /// More hits than any search has times.
  static constexpr int hopeless = 1 << 20;

  struct Move {
    State next = dead;
    int waste =
        hopeless;  ///< How many more hits than its `need` a coset takes in all, if it makes this move.
  };

  /// A coset that gets just the hits it needs gets at least `least` and at most `most` of them in each layer.
  struct Range {
    ByLayer least{}, most{};
  };

  std::size_t states() const { return need.size(); }
  const Move* moves_of(State state) const { return &moves[std::size_t{state} * (times + 1)]; }

  int layer = 0;  ///< Its number in the order of the search.
  int times = 0;
  int times_left = 0;  ///< From this step on.
  ByLayer left{};      ///< The same by layer. It means nothing if `times_left` is above 255.
  std::vector<Move> moves;
  std::vector<std::uint8_t> need;  ///< For each state, the fewest further hits that the table allows.
  std::vector<Range> ranges;
};

struct CosetAutomaton {
  /// The only live state after the last time.
  static constexpr State served = 1;

  /// With a step for each layer. Gives nothing if the watch stops it.
  static std::optional<CosetAutomaton> build(const ProfileTable& table, const Split& split, Watch& watch);

  /// The same with a step for each time. The states between two layers keep their numbers.
  std::optional<CosetAutomaton> by_time(Watch& watch) const;

  /// One step in place of `count` steps of one layer, from step `first` on. Needs a step for each time.
  std::optional<CosetStep> leap(int first, int count, Watch& watch) const;

  std::uint64_t bytes() const;  ///< What it has reserved.

  std::vector<CosetStep> steps;  ///< A last one, without times, stands for the end.
  State start = dead;
};

}  // namespace reckon::submarine::exact
