// Exact look-ahead for the coarse search. The m classes of one velocity form a *column*, and every shot hits
// exactly one of them: a coarse pattern deals the times out to each column. Two layered automata, built from
// the table, say after any number of times whether a class, and whether a whole column, can still be served
// by the times left.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "submarine/exact/table.hpp"

namespace reckon::submarine::exact {

using State = std::uint32_t;

/// In both automata, the state from which nothing can succeed.
inline constexpr State dead = 0;

/// Reads, for each time in turn, whether the class is hit. Equivalent states are merged.
struct ClassAutomaton {
  struct Node {
    State if_missed = dead;
    State if_hit = dead;
    int need = 0;  ///< The fewest further hits that can succeed.
  };

  /// `residues` gives t mod q for each time in the order of the search; equal ones must stand together.
  static std::optional<ClassAutomaton> build(const ProfileTable& table, std::span<const int> residues,
                                             Watch& watch);

  std::vector<Node> nodes;
  State start = dead;
};

/// A state is an ascending list of m class states, since the classes of a column are interchangeable. Whoever
/// follows the automaton keeps track of each class's *place* in that list.
struct ColumnAutomaton {
  /// Without `look_ahead`, a column dies only when one of its classes does.
  static std::optional<ColumnAutomaton> build(const ClassAutomaton& classes, int m, int length,
                                              bool look_ahead, Watch& watch);

  /// An edge is the next state, followed by a byte for each place that says where its class goes.
  static constexpr int edge_words(int m) { return 1 + (m + 3) / 4; }

  /// Set in such a byte if a shot at that class at the next time would kill the column.
  static constexpr std::uint8_t fatal = 0x80;

  /// Edge state*m + place of layer i is taken when time number i hits the class at that place. A layer is
  /// padded, so that 16 bytes can be read from any edge.
  std::vector<std::vector<State>> layers;
  State start = dead;
};

}  // namespace reckon::submarine::exact
