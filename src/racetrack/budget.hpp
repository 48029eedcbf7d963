// Memory that answers to --memory. The searches keep everything in containers that draw on a Budget, so
// each allocation is cleared with the Watch before it is made, and one that does not fit unwinds the search.
#pragma once

#include <memory_resource>
#include <new>

#include "support/watch.hpp"

namespace reckon::racetrack {

class Budget : public std::pmr::memory_resource {
 public:
  explicit Budget(Watch& watch) : watch_(watch) {}

 private:
  /// The heap adds a header to each block, and cannot reuse every hole that a freed block leaves.
  static std::size_t cost(std::size_t bytes) { return bytes + bytes / 4 + 16; }

  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    if (!watch_.reserve(cost(bytes))) throw std::bad_alloc();
    return ::operator new(bytes);
  }

  void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
    ::operator delete(block);
    watch_.release(cost(bytes));
  }

  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  Watch& watch_;
};

/// Returns search(budget), or false if memory ran out; the watch then gives that as its reason.
template <class Search>
bool run_on_budget(Watch& watch, Search search) {
  Budget budget(watch);
  try {
    return search(budget);
  } catch (const std::bad_alloc&) {
    watch.run_out_of_memory();  // If it was the system that refused, the watch does not know yet.
    return false;
  }
}

}  // namespace reckon::racetrack
