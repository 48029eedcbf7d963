#include "interrupts.hpp"

#include <pthread.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "verbs.hpp"

namespace reckon::cli {
namespace {

[[noreturn]] void quit(const char* message) {
  std::fputs(message, stderr);
  std::_Exit(static_cast<int>(Exit::stopped));
}

}  // namespace

Interrupts::Interrupts(std::optional<Clock::time_point> deadline) : deadline_(deadline) {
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
  constexpr timespec tick{.tv_sec = 0, .tv_nsec = 250'000'000};
  Clock::time_point first;
  while (true) {
    const bool signalled = sigtimedwait(&signals_, nullptr, &tick) > 0;
    if (finished_) return;
    if (!signalled) {
      end_overdue_wait();
      continue;
    }
    if (source_.request_stop()) first = Clock::now();
    // timeout(1) and batch systems may send one signal twice, which is no sign of impatience.
    if (waiting_ || Clock::now() - first > std::chrono::milliseconds(500)) quit("reckon: interrupted\n");
  }
}

// Input that is at hand gets time to be read, so that the verb can still say what it knows.
void Interrupts::end_overdue_wait() {
  const bool overdue = source_.stop_requested() || (deadline_ && Clock::now() >= *deadline_);
  overdue_ticks_ = waiting_ && overdue ? overdue_ticks_ + 1 : 0;
  if (overdue_ticks_ < 2) return;
  quit(source_.stop_requested() ? "reckon: interrupted\n"
                                : "reckon: stopped by the time limit, while waiting for input\n");
}

}  // namespace reckon::cli
