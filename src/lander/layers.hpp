// Breadth-first search forwards from one state.
#pragma once

#include <cstdint>

#include "lander/triples.hpp"

namespace reckon::lander {

/// A shortest flight from a pair, found with no knowledge of the closed form.
Outcome search_pair(std::int32_t velocity, std::int32_t altitude, bool no_crash, Watch& watch);

/// A shortest flight above ground from a triple that has one. `lower` is a proved bound on its length.
Outcome search_triple_above_ground(const Triple& start, std::int64_t lower, Watch& watch);

}  // namespace reckon::lander
