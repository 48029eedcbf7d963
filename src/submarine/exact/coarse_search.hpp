// The first stage of the split engine: the coarse patterns under which every class gets times that can cover
// it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "submarine/exact/columns.hpp"
#include "submarine/exact/units.hpp"

namespace reckon::submarine::exact {

/// Takes the shots mod m in the order of the cells. Returns whether to go on.
using PatternVisitor = std::function<bool(std::span<const std::uint8_t> shots)>;

/// A depth-first search over the times that runs the column automaton once for each velocity mod m.
class CoarseSearch {
 public:
  CoarseSearch(const Split& split, const ColumnAutomaton& columns);

  /// Visits the patterns that begin with `start`. Returns false if the visitor or the pulse ended the search.
  bool run(std::span<const std::uint8_t> start, Pulse& pulse, const PatternVisitor& visit);

 private:
  struct Step {
    const State* layer = nullptr;
    ShotSet allowed = 0;
    bool continues_cell = false;  // Then the shot may not be below the one before.
  };

  template <int FixedM>
  bool descend(std::size_t time);

  int m_;
  State start_;
  std::vector<Step> steps_;
  // For each time, the state of each column, and the place in it of the class that each shot would hit.
  std::vector<State> states_;
  std::vector<std::uint8_t> places_;
  // For each time, column and shot at the next time: the shot at this time that hits the same class.
  std::vector<std::uint8_t> same_class_;
  std::vector<std::uint8_t> shots_;
  Pulse* pulse_ = nullptr;
  const PatternVisitor* visit_ = nullptr;
};

}  // namespace reckon::submarine::exact
