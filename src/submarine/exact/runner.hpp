// The one runner of work units. It searches them on all threads and tells its listeners what they hold. A
// journal, a list, an estimate and local search are each a listener.
#pragma once

#include <functional>
#include <optional>

#include "submarine/exact/findings.hpp"
#include "submarine/exact/plan.hpp"
#include "submarine/exact/unit_queue.hpp"

namespace reckon::submarine::exact {

/// Which units to search, and in which order: all of a plan, what is left of a shard, or a sample.
struct Workload {
  std::uint64_t size = 0;
  std::function<std::uint64_t(std::uint64_t index)> unit;  ///< The plan's number for each index below `size`.
  std::uint64_t done_before = 0;                           ///< Others that count as done in progress reports.
};

Workload all_units(const Plan& plan);

/// A unit while a thread searches it.
struct RunningUnit {
  /// Runs `output` in the order of the workload, perhaps later and on another thread, but never two at once.
  /// `bytes` is the memory that it holds until then. Returns false if the pulse has stopped.
  bool in_order(std::size_t bytes, std::function<void()> output) {
    return queue.in_order(batch, bytes, std::move(output), pulse);
  }

  std::uint64_t index;   ///< In the workload.
  std::uint64_t number;  ///< In the plan.
  unsigned thread;       ///< Below the watch's `threads()`, for a listener that keeps something for each.
  Worker& worker;
  Pulse& pulse;
  UnitQueue& queue;
  std::uint64_t batch;  ///< The first of the indices that the thread took together.
};

/// Each member is called on the thread of its unit, so several calls may run at once.
class Listener {
 public:
  virtual ~Listener() = default;

  /// Returns whether to search the unit. One that is skipped has no other call.
  virtual bool begin(RunningUnit& /*unit*/) { return true; }

  /// Some winning strategies of the unit. Returns whether to go on; if not, the whole run is cut short.
  virtual bool take(RunningUnit& /*unit*/, const Family& /*family*/) { return true; }

  /// The thread breaks off its search for this call about once a millisecond, so here it can do other work.
  virtual void pause(unsigned /*thread*/) {}

  /// `found` is empty if the unit was cut short.
  virtual void end(RunningUnit& /*unit*/, const std::optional<Findings>& /*found*/) {}
};

struct Outcome {
  bool complete = false;  ///< Every unit that was wanted is finished.
  Findings findings;      ///< Of the finished units.
  std::uint64_t units = 0;
};

/// Once a unit has a strategy for Goal::decide, later ones are abandoned and earlier ones finished, so that
/// the outcome does not depend on the threads.
Outcome run_units(const Plan& plan, Goal goal, const Workload& workload, Watch& watch, Listener& listener);

/// The same for a whole plan. The nodes include the engine's tables, and a strategy makes it complete.
Outcome search_all_units(const Plan& plan, Goal goal, Watch& watch, Listener&& listener = {});

/// Searches one unit on the calling thread. Gives nothing if the pulse, or `visit` if there is one, ended it.
std::optional<Findings> search_unit(const Plan& plan, Worker& worker, std::uint64_t unit, Goal goal,
                                    Pulse& pulse, const FamilyVisitor& visit = {});

}  // namespace reckon::submarine::exact
