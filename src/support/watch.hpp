// A Watch applies one Control to one task: its threads ask it whether to stop, tell it how far they are, and
// clear large allocations with it first. Every member may be called from any thread.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "reckon/control.hpp"

namespace reckon {

/// "stopped by the time limit", "stopped by the memory limit" or "stopped by an interrupt".
std::string stop_text(StopReason reason);

class Watch {
 public:
  /// `control` must outlive the watch. `task` labels the progress bar.
  Watch(const Control& control, std::string task);

  /// Whether to give up; once true, always true. Reads the clock, so call it about once a millisecond.
  bool stopped();

  /// Makes `stopped` true for a reason of the caller's own, such as a failure in another thread.
  void cancel() { halt(StopReason::interrupt); }

  /// Stops the task as if it had met the memory limit, when memory ran out in some other way.
  void run_out_of_memory() { halt(StopReason::memory); }

  /// What stopped the task, if anything has. A task that was cancelled counts as interrupted.
  std::optional<StopReason> stopped_by() const;
  std::string stop_text() const { return reckon::stop_text(stopped_by().value_or(StopReason::interrupt)); }

  /// Makes a result say that it was stopped, and why.
  void enter_stop(auto& result) const {
    result.status = Status::stopped, result.stopped_by = stopped_by(), result.detail = stop_text();
  }

  /// Passes the share done to the progress callback, unless it was called within the last tenth of a second.
  void report(double share);

  /// Reports that `done` of `all` is done, and then asks whether to give up.
  bool stopped_at(double done, double all = 1) { return report(done / all), stopped(); }

  /// Names what the task does from here on, such as "building tables". Reports then say "task: phase", and
  /// their share is that of the phase.
  void begin_phase(std::string phase);
  std::string phase();
  void rename(std::string task);

  /// Counts `bytes` against the memory limit. If they do not fit, stops the task and returns false.
  [[nodiscard]] bool reserve(std::uint64_t bytes);
  void release(std::uint64_t bytes) { reserved_ -= bytes; }

  /// Reserves `bytes_each` for every thread. If they would take more than a quarter of the spare memory, it
  /// first lowers `threads()`, though not below one.
  [[nodiscard]] bool reserve_for_threads(std::uint64_t bytes_each);

  /// What `reserve` would still grant: for caches, which can do with less.
  std::uint64_t spare_memory() const;

  unsigned threads() const;
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr StopReason no_reason{-1};

  void halt(StopReason reason);
  std::uint64_t memory_limit() const;

  const Control& control_;
  std::string task_, phase_;                    // Guarded by reporting_.
  std::atomic<unsigned> threads_that_fit_ = 0;  // 0: as many as the control says.
  Clock::time_point start_ = Clock::now();
  std::atomic<StopReason> reason_ = no_reason;
  std::atomic<std::uint64_t> reserved_ = 0;
  std::mutex reporting_;
  Clock::time_point last_report_ = start_;
};

}  // namespace reckon
