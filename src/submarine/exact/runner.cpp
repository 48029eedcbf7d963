#include "submarine/exact/runner.hpp"

#include <algorithm>
#include <atomic>

#include "submarine/exact/counting/classes.hpp"
#include "submarine/exact/counting/families.hpp"
#include "support/big.hpp"
#include "support/parallel.hpp"

namespace reckon::submarine::exact {
namespace {

// Returns whether the unit should go on.
bool add_family(const Plan& plan, const Family& family, Goal goal, Pulse& pulse, Findings& found) {
  const int n = plan.split.n;
  if (goal == Goal::list) return true;
  if (goal == Goal::decide) {
    const std::optional<Strategy> chosen = first_member(n, family);
    if (chosen) found.witness = plan.game.with_free_shots(*chosen, plan.split.length);
    return !chosen;
  }
  found.count += to_big(family.weight) * family_size(family);
  if (goal == Goal::count) return pulse.spend(plan.split.length * n);
  return for_each_sorted(n, family, [&](const Strategy& shots) {
    found.class_weight +=
        to_big(family.weight) * class_weight(n, shots, goal == Goal::count_swap_classes, pulse);
    return pulse.beat() && pulse.spend(shots.size() * shots.size() * n);
  });
}

class Runner {
 public:
  Runner(const Plan& plan, Goal goal, const Workload& workload, Watch& watch,
         std::initializer_list<Listener*> listeners)
      : plan_(plan),
        goal_(goal),
        workload_(workload),
        watch_(watch),
        listeners_(listeners),
        queue_(std::min(most_backlog_bytes, watch.spare_memory() / 16)),
        end_(workload.size) {}

  bool run() {
    if (workload_.size == 0) return true;
    const auto threads = static_cast<unsigned>(std::min<std::uint64_t>(watch_.threads(), workload_.size));
    run_threads(threads, watch_, [&](unsigned thread) { work(thread); });
    return !cut_short_;
  }

 private:
  static constexpr std::uint64_t most_backlog_bytes = 64 << 20;

  void work(unsigned thread) {
    const std::unique_ptr<Worker> worker = plan_.engine->worker();
    std::uint64_t index = 0;
    Pulse pulse([&] { return index >= end_ || !pause(thread); });
    while ((index = queue_.take()) < end_ && pause(thread)) {
      RunningUnit unit{index, workload_.unit(index), thread, *worker, pulse, queue_};
      const bool wanted = std::ranges::all_of(listeners_, [&](Listener* each) { return each->begin(unit); });
      if (wanted && !search(unit)) {
        if (index < end_) cut_short_ = true;
        return;
      }
      queue_.finish(index);
      ++done_;
    }
  }

  // Returns whether the unit was finished.
  bool search(RunningUnit& unit) {
    const auto tell_listeners = [&](const Family& family) {
      return std::ranges::all_of(listeners_, [&](Listener* each) { return each->take(unit, family); });
    };
    const auto found = search_unit(plan_, unit.worker, unit.number, goal_, unit.pulse, tell_listeners);
    if (found && found->witness) want_none_after(unit.index);
    for (Listener* listener : listeners_) listener->end(unit, found);
    return found.has_value();
  }

  void want_none_after(std::uint64_t index) {
    const std::lock_guard lock(ending_);
    end_ = std::min<std::uint64_t>(end_, index + 1);
  }

  // Returns whether to go on.
  bool pause(unsigned thread) {
    for (Listener* listener : listeners_) listener->pause(thread);
    if (watch_.stopped_at(workload_.done_before + done_, workload_.done_before + workload_.size))
      cut_short_ = true;
    return !cut_short_;
  }

  const Plan& plan_;
  Goal goal_;
  const Workload& workload_;
  Watch& watch_;
  std::vector<Listener*> listeners_;
  UnitQueue queue_;
  std::atomic<std::uint64_t> end_;  // The first index that is not wanted.
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> cut_short_ = false;
  std::mutex ending_;
};

}  // namespace

Workload all_units(const Plan& plan) {
  return {.size = plan.units.size(), .unit = [](std::uint64_t index) { return index; }};
}

bool run_units(const Plan& plan, Goal goal, const Workload& workload, Watch& watch,
               std::initializer_list<Listener*> listeners) {
  return Runner(plan, goal, workload, watch, listeners).run();
}

std::optional<Findings> search_unit(const Plan& plan, Worker& worker, std::uint64_t unit, Goal goal,
                                    Pulse& pulse, const FamilyVisitor& visit) {
  const std::uint64_t nodes_before = pulse.nodes();
  Findings found{.witness_unit = unit};
  const bool whole = worker.search(plan.units[unit], pulse, [&](const Family& family) {
    return (!visit || visit(family)) && add_family(plan, family, goal, pulse, found);
  });
  if (!whole && !found.witness) return std::nullopt;
  found.nodes = pulse.nodes() - nodes_before;
  return found;
}

void Totals::end(RunningUnit& /*unit*/, const std::optional<Findings>& found) {
  if (!found) return;
  const std::lock_guard lock(mutex_);
  findings.add(*found);
  ++units;
}

Outcome search_all_units(const Plan& plan, Goal goal, Watch& watch, Listener&& listener) {
  Totals totals;
  totals.findings.nodes = plan.engine->setup_nodes();
  const bool whole = run_units(plan, goal, all_units(plan), watch, {&totals, &listener});
  return {.complete = whole || totals.findings.witness.has_value(), .findings = totals.findings};
}

}  // namespace reckon::submarine::exact
