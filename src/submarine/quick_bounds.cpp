// The theorems on f(N) say that no shorter strategy hits all submarines, so they hold whatever shots are
// given, but not if a speed is missing. A construction wins from any time on, so it can follow the given
// shots.
#include "submarine/quick_bounds.hpp"

#include <algorithm>

#include "submarine/bounds/fresh.hpp"
#include "submarine/fleet.hpp"

namespace reckon::submarine {
namespace {

// A shot hits one submarine of each velocity, so there must be as many free times as any velocity has left.
int length_by_counting(const Variant& game) {
  const auto free_times = std::ranges::count(game.given, any_shot);
  return static_cast<int>(std::ssize(game.given) +
                          std::max<std::int64_t>(0, Fleet(game).most_left() - free_times));
}

Strategy greedy_shots(const Variant& game) {
  Fleet fleet(game);
  Strategy shots;
  for (int t = 0; t < std::ssize(game.given) || fleet.most_left() > 0; ++t) {
    shots.push_back(game.at(t) == any_shot ? fleet.best_shot(t) : game.at(t));
    if (shots.back() != idle) fleet.fire(shots.back(), t);
  }
  return shots;
}

}  // namespace

QuickBounds quick_bounds(const Variant& game) {
  const TheoremBound theorem = theorem_lower_bound(game.n);
  const Construction construction = best_construction(game.n);
  QuickBounds known{static_cast<int>(theorem.length), construction.shots(), theorem.detail,
                    construction.detail};
  if (game.whole_game) return known;

  if (const int counted = length_by_counting(game); !game.has_all_speeds() || counted >= known.lower) {
    known.lower = counted;
    known.lower_detail = "counting";
  }
  known.shots.insert(known.shots.begin(), game.given.begin(), game.given.end());
  std::ranges::replace(known.shots, any_shot, 0);
  if (!game.given.empty()) known.upper_detail = "the given shots and then " + known.upper_detail;
  if (Strategy greedy = greedy_shots(game); greedy.size() <= known.shots.size()) {
    known.shots = std::move(greedy);
    known.upper_detail = "greedy play";
  }
  return known;
}

}  // namespace reckon::submarine
