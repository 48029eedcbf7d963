#include "support/watch.hpp"

#include <algorithm>
#include <utility>

#include "support/platform.hpp"

namespace reckon {

std::string stop_text(StopReason reason) {
  if (reason == StopReason::interrupt) return "stopped by an interrupt";
  return "stopped by the " + std::string(to_string(reason)) + " limit";
}

Watch::Watch(const Control& control, std::string task) : control_(control), task_(std::move(task)) {}

bool Watch::stopped() {
  if (control_.stop.stop_requested()) halt(StopReason::interrupt);
  if (control_.deadline && Clock::now() >= *control_.deadline) halt(StopReason::time);
  return reason_.load(std::memory_order_relaxed) != no_reason;
}

void Watch::halt(StopReason reason) {
  StopReason expected = no_reason;
  reason_.compare_exchange_strong(expected, reason);
}

std::optional<StopReason> Watch::stopped_by() const {
  return reason_ == no_reason ? std::nullopt : std::optional(reason_.load());
}

void Watch::report(double share) {
  if (!control_.progress) return;
  const std::unique_lock lock(reporting_, std::try_to_lock);
  if (!lock || Clock::now() - last_report_ < std::chrono::milliseconds(100)) return;
  last_report_ = Clock::now();
  const std::string label = phase_.empty() ? task_ : task_ + ": " + phase_;
  control_.progress({label, std::clamp(share, 0.0, 1.0)});
}

void Watch::begin_phase(std::string phase) {
  const std::lock_guard lock(reporting_);
  phase_ = std::move(phase);
}

std::string Watch::phase() {
  const std::lock_guard lock(reporting_);
  return phase_;
}

void Watch::rename(std::string task) {
  const std::lock_guard lock(reporting_);
  task_ = std::move(task);
}

bool Watch::reserve(std::uint64_t bytes) {
  const std::uint64_t limit = memory_limit();
  for (std::uint64_t before = reserved_; bytes <= limit - before;) {
    if (reserved_.compare_exchange_weak(before, before + bytes)) return true;
  }
  halt(StopReason::memory);
  return false;
}

bool Watch::reserve_for_threads(std::uint64_t bytes_each) {
  constexpr std::uint64_t stack_bytes = 64 << 10;  // About what a further thread touches of its own stack.
  threads_that_fit_ = static_cast<unsigned>(
      std::clamp<std::uint64_t>(spare_memory() / 4 / (bytes_each + stack_bytes), 1, threads()));
  return reserve(threads() * (bytes_each + stack_bytes) - stack_bytes);
}

std::uint64_t Watch::spare_memory() const { return memory_limit() - reserved_; }

// The system's figures are read once, since that takes longer than many a search.
std::uint64_t Watch::memory_limit() const {
  if (control_.memory != 0) return std::min<std::uint64_t>(control_.memory, PTRDIFF_MAX);
  static const std::uint64_t most = usable_memory() / 4 * 3;
  return most;
}

unsigned Watch::threads() const {
  if (threads_that_fit_ != 0) return threads_that_fit_;
  if (control_.threads != 0) return control_.threads;
  static const unsigned all = usable_cpus();
  return all;
}

}  // namespace reckon
