// The search meets only one start from each orbit of the symmetries, and only sorted strategies. Each of
// those is expanded into what the caller asked for. That is done in the order of the units, so that threads
// do not change the output.
#include <set>

#include "submarine/exact/choice.hpp"
#include "submarine/exact/counting/classes.hpp"
#include "submarine/exact/runner.hpp"
#include "submarine/exhaustive.hpp"
#include "submarine/quick_bounds.hpp"
#include "submarine/symmetry.hpp"

namespace reckon::submarine {
namespace {

class Lister final : public exact::Listener {
 public:
  Lister(const exact::Plan& plan, const ListOptions& options, const exact::StrategyVisitor& visit,
         Watch& watch)
      : plan_(plan), game_(plan.game), options_(options), visit_(visit), watch_(watch) {
    if (!game_.whole_game) symmetries_ = game_.symmetries();
  }

  bool take(exact::RunningUnit& unit, const exact::Family& family) override {
    return exact::for_each_sorted(game_.n, family, [&](const Strategy& sorted) {
      Strategy shots = game_.whole_game ? earliest_image(game_.n, sorted, true).shots : sorted;
      const std::size_t bytes = sizeof(Shot) * shots.size();
      return unit.pulse.ask() && unit.in_order(bytes, [this, shots = std::move(shots)] {
        if (watch_.stopped() || !(game_.whole_game ? give_class(shots) : give_orbit(shots))) watch_.cancel();
      });
    });
  }

  bool caller_had_enough() const { return had_enough_; }

 private:
  bool give(const Strategy& shots) {
    had_enough_ = !visit_(shots);
    return !had_enough_ && (++given_ % 256 != 0 || !watch_.stopped());
  }

  // The search may meet a class with swaps several times. `least` is its earliest strategy.
  bool give_class(const Strategy& least) {
    if (!seen_.insert(least).second) return true;
    if (!watch_.reserve(set_node_bytes + sizeof(Shot) * least.size())) return false;
    const Strategy shots = game_.verified(least);
    const auto give_one = [&](const Strategy& each) { return give(each); };
    if (options_.swaps) return give(shots);
    return options_.classes ? exact::for_each_subclass(game_.n, shots, give_one)
                            : exact::for_each_member(game_.n, shots, give_one);
  }

  // In a variant, a unit stands for each image of its start. One symmetry that leads to an image maps all the
  // unit's strategies to all those of the image, so each list comes once, and none need be remembered.
  bool give_orbit(const Strategy& chosen) {
    const int n = game_.n, length = plan_.split.length;
    const Strategy start = start_of(chosen);
    std::set<Strategy> starts;
    for (const Symmetry& symmetry : symmetries_) {
      if (!starts.insert(sorted_by_direction(n, apply_symmetry(symmetry, n, start))).second) continue;
      const Strategy image = sorted_by_direction(n, apply_symmetry(symmetry, n, chosen));
      game_.verified(game_.with_free_shots(image, length));
      const auto give_one = [&](const Strategy& each) { return give(game_.with_free_shots(each, length)); };
      if (!exact::for_each_ordering(n, image, give_one)) return false;
    }
    return true;
  }

  // The shots in the directions that a start fixes, with idle steps for the others.
  Strategy start_of(const Strategy& chosen) const {
    Strategy start(chosen.size(), idle);
    for (const exact::Cell& cell : std::span(plan_.split.cells).first(plan_.depth)) {
      for (std::size_t t = cell.direction; t < chosen.size(); t += game_.n) start[t] = chosen[t];
    }
    return start;
  }

  static constexpr std::size_t set_node_bytes = 96;

  const exact::Plan& plan_;
  const Variant& game_;
  const ListOptions& options_;
  const exact::StrategyVisitor& visit_;
  Watch& watch_;
  std::vector<Symmetry> symmetries_;
  std::set<Strategy> seen_;
  std::uint64_t given_ = 0;
  bool had_enough_ = false;
};

}  // namespace

Listing list_strategies(int n, int length, const std::function<bool(const Strategy&)>& visit,
                        const ListOptions& options, const Control& control) {
  exact::check_question(n, length, options.search);
  if (options.classes || options.swaps) refuse_variant(options.search, "a list of classes");
  const Variant game(n, options.search);
  if (length < quick_bounds(game).lower && !exact::search_only(options.search)) return {};
  Watch watch(control, search_task(n, length));
  if (const auto plan = make_plan(game, length, options.search, watch)) {
    Lister lister(*plan, options, visit, watch);
    const bool whole =
        exact::run_units(*plan, exact::Goal::list, exact::all_units(*plan), watch, lister).complete;
    if (lister.caller_had_enough()) return {.status = Status::stopped};
    if (whole && !watch.stopped_by()) return {};
  }
  return {.status = Status::stopped, .stopped_by = watch.stopped_by()};
}

Status list(int n, int length, const std::function<bool(const Strategy&)>& visit, const ListOptions& options,
            const Control& control) {
  return list_strategies(n, length, visit, options, control).status;
}

}  // namespace reckon::submarine
