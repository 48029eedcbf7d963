#include "interrupts.hpp"

#include <pthread.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "verbs.hpp"

namespace reckon::cli {

Interrupts::Interrupts() {
  // With these ignored, a closed pipe and a file past its size limit are ordinary failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);  // Respects nohup.
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  listener_ = std::thread([this] { listen(); });
}

Interrupts::~Interrupts() {
  finished_ = true;
  pthread_kill(listener_.native_handle(), SIGINT);
  listener_.join();
}

void Interrupts::listen() {
  using Clock = std::chrono::steady_clock;
  Clock::time_point first;
  for (int number = 0; sigwait(&signals_, &number) == 0 && !finished_;) {
    if (source_.request_stop()) first = Clock::now();
    // timeout(1) and batch systems may send one signal twice, which is no sign of impatience.
    if (waiting_ || Clock::now() - first > std::chrono::milliseconds(500)) {
      std::fputs("reckon: interrupted\n", stderr);
      std::_Exit(static_cast<int>(Exit::stopped));
    }
  }
}

}  // namespace reckon::cli
