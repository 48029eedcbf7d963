// Threads that draw numbered pieces of work from a counter.
#pragma once

#include <cstdint>
#include <functional>

#include "support/watch.hpp"

namespace reckon {

/// Runs body(thread) for thread = 0 .. threads-1 at once, number 0 on the calling thread, and waits for all.
/// If the system grants fewer threads, the other bodies run one after another. If a body throws, the watch is
/// cancelled and the first exception is thrown again here.
void run_threads(unsigned threads, Watch& watch, const std::function<void(unsigned thread)>& body);

/// Runs body(index, thread) for index = 0 .. count-1 on the watch's threads, starting them in ascending order
/// and reporting progress. Returns whether every index was run. Each costs a look at the clock.
[[nodiscard]] bool parallel_for(std::uint64_t count, Watch& watch,
                                const std::function<void(std::uint64_t index, unsigned thread)>& body);

}  // namespace reckon
