// A move with a fixed thrust keeps the order of spans, so a step of the search is a merge of three sorted
// lists.
#include "lander/state_set.hpp"

#include <algorithm>
#include <limits>

namespace reckon::lander {
namespace {

bool same_motion(const Span& one, const Span& other) {
  return one.acceleration == other.acceleration && one.velocity == other.velocity;
}

template <typename Move>
StateSet under_every_thrust(const StateSet& states, Move move) {
  std::vector<Span> moved;
  moved.reserve(3 * states.size());
  for (const int thrust : {-1, 0, 1}) {
    for (const Span& span : states) moved.push_back(move(span, thrust));
    std::ranges::inplace_merge(moved, moved.end() - std::ssize(states));
  }
  StateSet joined;
  for (const Span& span : moved) {
    if (!joined.empty() && same_motion(joined.back(), span) && span.low <= joined.back().high + 1) {
      joined.back().high = std::max(joined.back().high, span.high);
    } else {
      joined.push_back(span);
    }
  }
  return joined;
}

}  // namespace

Span after(Span span, int thrust, Game game) {
  if (game == Game::triples) span.acceleration += thrust;
  span.velocity += game == Game::triples ? span.acceleration : thrust;
  span.low += span.velocity;
  span.high += span.velocity;
  return span;
}

Span before(Span span, int thrust, Game game) {
  span.low -= span.velocity;
  span.high -= span.velocity;
  span.velocity -= game == Game::triples ? span.acceleration : thrust;
  if (game == Game::triples) span.acceleration -= thrust;
  return span;
}

StateSet successors(const StateSet& states, Game game) {
  return under_every_thrust(states,
                            [game](const Span& span, int thrust) { return after(span, thrust, game); });
}

StateSet predecessors(const StateSet& states, Game game) {
  return under_every_thrust(states,
                            [game](const Span& span, int thrust) { return before(span, thrust, game); });
}

StateSet above_ground(StateSet states) {
  std::erase_if(states, [](const Span& span) { return span.high < 0; });
  for (Span& span : states) span.low = std::max(span.low, 0);
  return states;
}

StateSet without(const StateSet& states, const StateSet& removed) {
  StateSet kept;
  auto hole = removed.begin();
  for (Span rest : states) {
    while (hole != removed.end() && (same_motion(*hole, rest) ? hole->high < rest.low : *hole < rest)) ++hole;
    for (auto at = hole; at != removed.end() && same_motion(*at, rest) && at->low <= rest.high; ++at) {
      if (at->low > rest.low) kept.push_back({rest.acceleration, rest.velocity, rest.low, at->low - 1});
      rest.low = at->high + 1;
    }
    if (rest.low <= rest.high) kept.push_back(rest);
  }
  return kept;
}

bool contains(const StateSet& states, const Span& span) {
  const Span key{span.acceleration, span.velocity, span.low, std::numeric_limits<std::int32_t>::max()};
  const auto next = std::ranges::upper_bound(states, key);
  return next != states.begin() && same_motion(next[-1], span) && span.high <= next[-1].high;
}

}  // namespace reckon::lander
