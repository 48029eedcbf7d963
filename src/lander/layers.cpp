// Layer t holds the states that t moves can lead to. The first layer with the goal in it gives the fewest
// moves, and a walk back through the layers gives a flight.
#include "lander/layers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "lander/state_set.hpp"
#include "lander/stretch.hpp"
#include "reckon/lander.hpp"

namespace reckon::lander {
namespace {

// Keeps the thrust as long as it can, for few runs.
Flight trace_back(const std::vector<StateSet>& layers, Game game) {
  Flight flight;
  Span state;
  int thrust = 1;
  for (auto layer = layers.rbegin() + 1; layer != layers.rend(); ++layer) {
    for (const int choice : {thrust, 0, -1, 1}) {
      thrust = choice;
      if (contains(*layer, before(state, thrust, game))) break;
    }
    state = before(state, thrust, game);
    extend(flight, thrust, 1);
  }
  std::ranges::reverse(flight);
  return flight;
}

// `narrow(layer, t)` drops the states that need not be followed after t moves. `expected`, the likely
// number of layers, serves the progress bar alone.
template <typename Narrow>
Outcome search_layers(const Span& start, Game game, Narrow narrow, std::int64_t expected, Watch& watch) {
  std::vector<StateSet> layers{narrow(StateSet{start}, 0)};
  Outcome outcome;
  while (!layers.back().empty()) {
    outcome.lower = std::ssize(layers) - 1;
    if (contains(layers.back(), {})) {
      outcome.flight = trace_back(layers, game);
      break;
    }
    if (watch.stopped() || !watch.reserve(layers.back().size() * sizeof(Span))) break;
    watch.report(std::pow(static_cast<double>(outcome.lower) / static_cast<double>(expected + 1), 2));
    outcome.nodes += layers.back().size();
    layers.push_back(narrow(successors(layers.back(), game), std::ssize(layers)));
    layers.back().shrink_to_fit();
  }
  watch.release(outcome.nodes * sizeof(Span));
  return outcome;
}

// Loses no flight: below the clearance a crash is forced, and outside the bounds on the weight the lander
// cannot land in `moves_left` moves even through the ground.
StateSet still_able_to_land(StateSet states, std::int64_t moves_left) {
  for (Span& span : states) {
    const auto rest = whole_flight(span.acceleration, span.velocity, moves_left);
    const std::int64_t coasting = coasting_weight(moves_left);
    const std::int64_t high = rest ? std::min<std::int64_t>(span.high, coasting - least_weight(*rest)) : -1;
    std::int64_t low = rest ? std::max<std::int64_t>(span.low, coasting - most_weight(*rest)) : 0;
    if (low <= high) low = std::max(low, clearance(span.acceleration, span.velocity));
    span.low = low <= high ? static_cast<std::int32_t>(low) : 0;
    span.high = low <= high ? static_cast<std::int32_t>(high) : -1;
  }
  return above_ground(std::move(states));
}

}  // namespace

Outcome search_pair(std::int32_t velocity, std::int32_t altitude, bool no_crash, Watch& watch) {
  const auto narrow = [no_crash](StateSet states, std::int64_t /*moves*/) {
    return no_crash ? above_ground(std::move(states)) : std::move(states);
  };
  return search_layers({0, velocity, altitude, altitude}, Game::pairs, narrow, pair_moves(velocity, altitude),
                       watch);
}

// The layers widen quickly with the length allowed, so lengths are tried one by one.
Outcome search_triple_above_ground(const Triple& start, std::int64_t lower, Watch& watch) {
  const auto altitude = static_cast<std::int32_t>(start.altitude);
  const Span first{static_cast<std::int32_t>(start.acceleration), static_cast<std::int32_t>(start.velocity),
                   altitude, altitude};
  for (std::uint64_t nodes = 0;; ++lower) {
    const auto narrow = [lower](StateSet states, std::int64_t moves) {
      return still_able_to_land(std::move(states), lower - moves);
    };
    Outcome outcome = search_layers(first, Game::triples, narrow, lower, watch);
    nodes += outcome.nodes;
    if (outcome.flight || watch.stopped()) return {std::move(outcome.flight), lower, nodes};
  }
}

}  // namespace reckon::lander
