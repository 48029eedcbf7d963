#include "submarine/exact/counting/earliest.hpp"

#include <algorithm>
#include <mutex>

#include "submarine/exact/counting/families.hpp"
#include "submarine/exact/plain/cover_search.hpp"
#include "submarine/exact/runner.hpp"
#include "submarine/symmetry.hpp"

namespace reckon::submarine::exact {
namespace {

std::optional<Strategy> any_completion(const Variant& game, int length, CoverSearch& search, Pulse& pulse) {
  std::optional<Strategy> chosen;
  search.run(game.fired(), game.free_times(length), pulse, [&](const Family& family) {
    chosen = first_member(game.n, family);
    return !chosen;
  });
  return chosen ? std::optional(game.with_free_shots(*chosen, length)) : std::nullopt;
}

// Settles one time after another: the best strategy so far stands unless a lower shot there can be completed.
// Every earlier opening has been refuted, so in the whole game the earliest image of such a completion keeps
// the opening, and is a better strategy to go on from.
std::optional<Strategy> earliest_by_openings(const Variant& game, Strategy best, Watch& watch,
                                             std::uint64_t& nodes) {
  const int n = game.n;
  if (!watch.reserve(Plane::bytes_needed(n) + cover_search_bytes(n))) return std::nullopt;
  const Plane plane(n);
  const auto search = make_cover_search(plane, {}, game.speed_set());
  const int length = std::ssize(best);
  int time = 0;
  Pulse pulse([&] { return watch.stopped_at(time, length); });
  Variant opening = game;
  opening.given.resize(length, any_shot);
  for (; time < length; ++time) {
    Shot& shot = opening.given[time];
    if (shot != any_shot) continue;
    for (shot = 0; shot < best[time]; ++shot) {
      const std::optional<Strategy> found = any_completion(opening, length, *search, pulse);
      if (found) best = game.whole_game ? earliest_image(n, *found, true).shots : *found;
      if (watch.stopped()) return std::nullopt;
    }
    shot = best[time];
  }
  nodes += pulse.nodes();
  return best;
}

// The split engine meets every class with swaps, and shortest strategies have few classes.
class EarliestOfAllClasses final : public Listener {
 public:
  EarliestOfAllClasses(int n, Strategy known) : n_(n), best_(std::move(known)) {}

  bool take(RunningUnit& unit, const Family& family) override {
    return for_each_sorted(n_, family, [&](const Strategy& shots) {
      const Strategy least = earliest_image(n_, shots, true).shots;
      std::unique_lock lock(mutex_);
      best_ = std::min(best_, least);
      lock.unlock();
      return unit.pulse.beat();
    });
  }

  const Strategy& best() const { return best_; }

 private:
  int n_;
  std::mutex mutex_;
  Strategy best_;
};

}  // namespace

std::optional<Strategy> earliest_strategy(const Variant& game, const Strategy& known, const Layout& layout,
                                          Watch& watch, std::uint64_t& nodes) {
  const int n = game.n;
  const Strategy best = game.whole_game ? earliest_image(n, known, true).shots : known;
  if (layout.modulus == n) return earliest_by_openings(game, best, watch, nodes);
  const std::optional<Plan> plan = Plan::make(n, static_cast<int>(known.size()), layout, {}, watch);
  if (!plan) return std::nullopt;
  EarliestOfAllClasses earliest(n, best);
  const Outcome outcome = run_units(*plan, Goal::list, all_units(*plan), watch, earliest);
  nodes += outcome.findings.nodes;
  return outcome.complete ? std::optional(earliest.best()) : std::nullopt;
}

}  // namespace reckon::submarine::exact
