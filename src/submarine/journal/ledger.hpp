// Collects finished units from all threads, and now and then writes them to the journal as one record.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>

#include "submarine/journal/file.hpp"

namespace reckon::submarine::journal {

class Ledger {
 public:
  /// `file` may be null. `earlier` is what previous runs finished.
  Ledger(JournalFile* file, exact::Goal goal, Batch earlier)
      : file_(file), goal_(goal), total_(std::move(earlier)) {}

  /// May be called from any thread.
  void add(std::uint64_t place, const exact::Findings& found);

  /// Writes what is pending, and gives all that was ever finished. Call it once the threads have ended.
  const Batch& close();

 private:
  using Clock = std::chrono::steady_clock;

  void write_pending();

  JournalFile* file_;
  exact::Goal goal_;
  std::mutex mutex_;
  Batch total_, pending_;
  std::uint64_t witness_place_ = UINT64_MAX;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_write_ = start_;
  Clock::time_point next_write_ = start_ + std::chrono::milliseconds(5);
};

}  // namespace reckon::submarine::journal
