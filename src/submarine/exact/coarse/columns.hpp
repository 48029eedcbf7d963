// The column automaton, for m <= 4: it has a step for each layer, and just the live columns (see dealer.hpp)
// that some beginning of a pattern reaches.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "submarine/exact/coarse/coset_automaton.hpp"

namespace reckon::submarine::exact {

class ColumnAutomaton {
 public:
  /// Before the first step, the only state.
  static constexpr State start = 1;

  /// The states before a step come in this many parts, each a run of numbers, and threads take a part at a
  /// time.
  static constexpr int parts = 32;

  struct Edge {
    State from = dead;
    State to = dead;
    std::span<const std::uint8_t> deal;   ///< How many of the step's times go to each slot.
    std::span<const std::uint8_t> slots;  ///< Where the coset of each slot stands afterwards.
  };

  /// Without `look_ahead`, a column dies only when one of its cosets does. Gives nothing if the watch stops
  /// it. The watch must outlive the automaton.
  static std::unique_ptr<ColumnAutomaton> build(CosetAutomaton cosets, int m, bool look_ahead, Watch& watch);

  virtual ~ColumnAutomaton() = default;

  /// How many states there are before a step, the dead one included.
  virtual std::size_t states(int step) const = 0;

  /// Visits the live edges of the last step, those of each part in the order of their states, and then
  /// forgets that step. Returns false if the watch stopped it.
  virtual bool take_last_step(const std::function<void(int part, const Edge& edge)>& visit) = 0;
};

}  // namespace reckon::submarine::exact
