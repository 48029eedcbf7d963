// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request, so that a search ends with what it knows. A second
// signal ends the program at once, with exit code 3. So does a signal or the time limit while the program is
// stuck, waiting for input or for someone to read its output.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <thread>

namespace reckon::system {

enum class Wait { for_input, for_reader };

/// Marks a stretch of code that may block for ever. The files of this folder mark their own.
class Waiting {
 public:
  explicit Waiting(Wait wait);
  ~Waiting();  // NOLINT(performance-trivially-destructible): it is trivial only in a browser.
  Waiting(const Waiting&) = delete;
  Waiting& operator=(const Waiting&) = delete;
};

/// For a program, not a library: it takes over the signals for the rest of the process's life.
class Interrupts {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Interrupts(std::optional<Clock::time_point> deadline);

  std::stop_token token() const { return source_.get_token(); }

 private:
  void listen(const std::stop_token& finished);
  void answer_signals();
  void end_overdue_wait();

  std::optional<Clock::time_point> deadline_;
  std::stop_source source_;
  Clock::time_point first_signal_, last_seen_moving_ = Clock::now();
  unsigned waits_seen_ = 0;
  std::jthread listener_;  // Last, so that it ends first.
};

}  // namespace reckon::system
