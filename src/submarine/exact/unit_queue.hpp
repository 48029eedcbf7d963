// Hands out the indices 0, 1, 2, ... of some work units to threads, and puts what the units give out back
// into that order. The earliest unfinished unit *has the turn*: its output goes out at once, while that of
// later units waits in a backlog. Every member may be called from any thread.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "submarine/exact/common.hpp"

namespace reckon::submarine::exact {

class UnitQueue {
 public:
  explicit UnitQueue(std::uint64_t most_backlog_bytes) : most_bytes_(most_backlog_bytes) {}

  /// The first of the next `count` indices. It stands for them all from here on, as if they were one unit. It
  /// is for the caller to see whether they are past the end.
  std::uint64_t take(std::uint64_t count);

  /// Runs `output` after all output of earlier units, and never two at once. `bytes` is the memory that it
  /// holds. While the backlog is full this waits, and returns false if the pulse stops meanwhile.
  bool in_order(std::uint64_t index, std::size_t bytes, std::function<void()> output, Pulse& pulse);

  /// Passes the turn on. A unit that was cut short keeps it for good, so that the output has no gap.
  void finish(std::uint64_t index);

 private:
  struct Backlog {
    std::vector<std::function<void()>> outputs;
    std::uint64_t bytes = 0;
  };

  std::uint64_t turn() const { return unfinished_.empty() ? next_ : *unfinished_.begin(); }

  const std::uint64_t most_bytes_;
  std::mutex mutex_;
  std::condition_variable turn_passed_;
  std::uint64_t next_ = 0, bytes_ = 0;
  std::set<std::uint64_t> unfinished_;
  std::map<std::uint64_t, Backlog> backlogs_;
};

}  // namespace reckon::submarine::exact
