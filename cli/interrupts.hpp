// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request, so that a search ends with what it knows.
// A second signal, or one that comes while the program only waits for input, ends it at once. The time
// limit ends such a wait too.
#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <optional>
#include <stop_token>
#include <thread>

namespace reckon::cli {

class Interrupts {
 public:
  using Clock = std::chrono::steady_clock;

  /// Must come before any other thread starts, since threads inherit the signal mask.
  explicit Interrupts(std::optional<Clock::time_point> deadline);
  ~Interrupts();

  std::stop_token token() const { return source_.get_token(); }
  void set_waiting(bool waiting) { waiting_ = waiting; }

 private:
  void listen();
  void end_overdue_wait();

  std::optional<Clock::time_point> deadline_;
  int overdue_ticks_ = 0;
  sigset_t signals_{};
  std::stop_source source_;
  std::atomic<bool> waiting_ = false, finished_ = false;
  std::thread listener_;
};

}  // namespace reckon::cli
