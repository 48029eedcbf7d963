// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request, so that a search ends with what it knows.
// A second signal, or one that comes while the program only waits for input, ends it at once.
#pragma once

#include <atomic>
#include <csignal>
#include <stop_token>
#include <thread>

namespace reckon::cli {

class Interrupts {
 public:
  /// Must come before any other thread starts, since threads inherit the signal mask.
  Interrupts();
  ~Interrupts();

  std::stop_token token() const { return source_.get_token(); }
  void set_waiting(bool waiting) { waiting_ = waiting; }

 private:
  void listen();

  sigset_t signals_{};
  std::stop_source source_;
  std::atomic<bool> waiting_ = false, finished_ = false;
  std::thread listener_;
};

}  // namespace reckon::cli
