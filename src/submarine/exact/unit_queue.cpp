#include "submarine/exact/unit_queue.hpp"

#include <chrono>
#include <utility>

namespace reckon::submarine::exact {

std::uint64_t UnitQueue::take(std::uint64_t count) {
  const std::lock_guard lock(mutex_);
  unfinished_.insert(unfinished_.end(), next_);
  return std::exchange(next_, next_ + count);
}

bool UnitQueue::in_order(std::uint64_t index, std::size_t bytes, std::function<void()> output, Pulse& pulse) {
  constexpr std::size_t overhead = 128;  // Of a function and what it captures.
  std::unique_lock lock(mutex_);
  while (index != turn() && bytes_ + bytes + overhead > most_bytes_) {
    lock.unlock();
    if (!pulse.ask()) return false;
    lock.lock();
    if (index != turn()) turn_passed_.wait_for(lock, std::chrono::milliseconds(20));
  }
  if (index == turn()) {
    lock.unlock();  // The turn cannot pass before this unit finishes.
    output();
  } else {
    Backlog& backlog = backlogs_[index];
    backlog.outputs.push_back(std::move(output));
    backlog.bytes += bytes + overhead;
    bytes_ += bytes + overhead;
  }
  return true;
}

// The lock is held throughout, so that the unit whose turn has come cannot overtake its own backlog.
void UnitQueue::finish(std::uint64_t index) {
  const std::lock_guard lock(mutex_);
  unfinished_.erase(index);
  try {
    while (!backlogs_.empty() && backlogs_.begin()->first <= turn()) {
      const Backlog backlog = std::move(backlogs_.extract(backlogs_.begin()).mapped());
      bytes_ -= backlog.bytes;
      for (const std::function<void()>& output : backlog.outputs) output();
    }
  } catch (...) {
    unfinished_.insert(index);  // Nothing may follow an output that failed.
    throw;
  }
  turn_passed_.notify_all();
}

}  // namespace reckon::submarine::exact
