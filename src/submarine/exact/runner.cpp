#include "submarine/exact/runner.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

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
  Runner(const Plan& plan, Goal goal, const Workload& workload, Watch& watch, Listener& listener)
      : plan_(plan),
        goal_(goal),
        workload_(workload),
        watch_(watch),
        listener_(listener),
        queue_(std::min(most_backlog_bytes, watch.spare_memory() / 16)),
        end_(workload.size) {}

  Outcome run() {
    const auto threads = static_cast<unsigned>(std::min<std::uint64_t>(watch_.threads(), workload_.size));
    if (threads > 0) run_threads(threads, watch_, [&](unsigned thread) { work(thread); });
    outcome_.complete = !cut_short_;
    return outcome_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t most_backlog_bytes = 64 << 20, largest_batch = 64;

  // A unit can take under a microsecond, and then the threads would mostly wait for each other at the queue.
  // So a thread takes ever more units at a time, for as long as they are that quick, and keeps its own sums.
  void work(unsigned thread) {
    const std::unique_ptr<Worker> worker = plan_.engine->worker();
    std::uint64_t index = 0;
    Pulse pulse([&] { return index >= end_ || !pause(thread); });
    Outcome own;
    for (std::uint64_t size = 1; (index = queue_.take(size)) < end_ && pause(thread);) {
      const Clock::time_point start = Clock::now();
      const std::uint64_t batch = index;
      for (; index < batch + size && index < end_; ++index) {
        RunningUnit unit{index, workload_.unit(index), thread, *worker, pulse, queue_, batch};
        if (listener_.begin(unit) && !search(unit, own)) break;
      }
      if (index < std::min<std::uint64_t>(batch + size, end_)) {
        cut_short_ = true;
        break;
      }
      queue_.finish(batch);
      done_ += index - batch;
      size = Clock::now() - start < std::chrono::microseconds(100) ? std::min(2 * size, largest_batch) : 1;
    }
    const std::lock_guard lock(mutex_);
    outcome_.findings.add(own.findings);
    outcome_.units += own.units;
  }

  // Returns whether the unit was finished.
  bool search(RunningUnit& unit, Outcome& sums) {
    const auto tell_listener = [&](const Family& family) { return listener_.take(unit, family); };
    const auto found = search_unit(plan_, unit.worker, unit.number, goal_, unit.pulse, tell_listener);
    if (found) sums.findings.add(*found), ++sums.units;
    if (found && found->witness) want_none_after(unit.index);
    listener_.end(unit, found);
    return found.has_value();
  }

  void want_none_after(std::uint64_t index) {
    const std::lock_guard lock(mutex_);
    end_ = std::min<std::uint64_t>(end_, index + 1);
  }

  // Returns whether to go on.
  bool pause(unsigned thread) {
    listener_.pause(thread);
    if (watch_.stopped_at(workload_.done_before + done_, workload_.done_before + workload_.size))
      cut_short_ = true;
    return !cut_short_;
  }

  const Plan& plan_;
  Goal goal_;
  const Workload& workload_;
  Watch& watch_;
  Listener& listener_;
  UnitQueue queue_;
  std::atomic<std::uint64_t> end_;  // The first index that is not wanted.
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> cut_short_ = false;
  std::mutex mutex_;  // For changes to `end_` and `outcome_`.
  Outcome outcome_;
};

}  // namespace

Workload all_units(const Plan& plan) {
  return {.size = plan.units.size(), .unit = [](std::uint64_t index) { return index; }};
}

Outcome run_units(const Plan& plan, Goal goal, const Workload& workload, Watch& watch, Listener& listener) {
  return Runner(plan, goal, workload, watch, listener).run();
}

Outcome search_all_units(const Plan& plan, Goal goal, Watch& watch, Listener&& listener) {
  Outcome outcome = run_units(plan, goal, all_units(plan), watch, listener);
  outcome.complete |= outcome.findings.witness.has_value();
  outcome.findings.nodes += plan.engine->setup_nodes();
  return outcome;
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

}  // namespace reckon::submarine::exact
