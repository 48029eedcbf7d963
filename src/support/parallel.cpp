#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace reckon {

void run_threads(unsigned threads, Watch& watch, const std::function<void(unsigned)>& body) {
  std::exception_ptr failure;
  std::once_flag failed;
  const auto guarded = [&](unsigned thread) {
    try {
      body(thread);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      watch.cancel();
    }
  };
  {
    std::vector<std::jthread> others;
    unsigned started = 1;
    try {
      for (; started < threads; ++started) others.emplace_back(guarded, started);
    } catch (const std::system_error&) {  // Out of threads: the rest run below.
    }
    guarded(0);
    for (; started < threads; ++started) guarded(started);
  }
  if (failure) std::rethrow_exception(failure);
}

bool parallel_for(std::uint64_t count, Watch& watch,
                  const std::function<void(std::uint64_t, unsigned)>& body) {
  std::atomic<std::uint64_t> next = 0, done = 0;
  run_threads(std::min<std::uint64_t>(watch.threads(), count), watch, [&](unsigned thread) {
    for (std::uint64_t index = next++; index < count && !watch.stopped(); index = next++) {
      body(index, thread);
      watch.report(static_cast<double>(++done) / static_cast<double>(count));
    }
  });
  return done == count;
}

}  // namespace reckon
