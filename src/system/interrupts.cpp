// A signal handler may do little more than set a flag. A thread looks at that flag, and at the waits, many
// times a second.
#include "system/interrupts.hpp"

#include <pthread.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

#include "system/process.hpp"

namespace reckon::system {
namespace {

constexpr std::chrono::milliseconds tick{25};

// A shorter wait is not cut off, so that input at hand is read and a stopped search can say what it knows.
constexpr std::chrono::milliseconds longest_overdue_wait{400};

// timeout(1) and batch systems may send one signal twice, which is no sign of impatience.
constexpr std::chrono::milliseconds longest_echo{500};

std::atomic<bool> signalled = false;
std::atomic<unsigned> waits_open = 0, waits_ended = 0;
std::atomic<Wait> latest_wait = Wait::for_input;

void catch_signal(int number) {
  struct sigaction action {};
  action.sa_handler = [](int /*number*/) { signalled = true; };
  action.sa_flags = SA_RESTART;
  sigemptyset(&action.sa_mask);
  sigaddset(&action.sa_mask, number);
  sigaction(number, &action, nullptr);
  pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, nullptr);
}

bool is_ignored(int number) {
  struct sigaction action {};
  return sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

Waiting::Waiting(Wait wait) {
  latest_wait = wait;
  ++waits_open;
}

Waiting::~Waiting() {
  if (--waits_open == 0) ++waits_ended;
}

Interrupts::Interrupts(std::optional<Clock::time_point> deadline) : deadline_(deadline) {
  catch_signal(SIGINT);
  catch_signal(SIGTERM);
  if (!is_ignored(SIGHUP)) catch_signal(SIGHUP);  // Respects nohup.
  listener_ = std::jthread([this](const std::stop_token& finished) { listen(finished); });
}

void Interrupts::listen(const std::stop_token& finished) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any nap;
  while (!nap.wait_for(lock, finished, tick, [&] { return finished.stop_requested(); })) {
    answer_signals();
    end_overdue_wait();
  }
}

void Interrupts::answer_signals() {
  if (!signalled.exchange(false)) return;
  if (source_.request_stop()) first_signal_ = Clock::now();
  if (Clock::now() - first_signal_ > longest_echo) quit("reckon: interrupted\n");
}

void Interrupts::end_overdue_wait() {
  const Clock::time_point now = Clock::now();
  const bool overdue = source_.stop_requested() || (deadline_ && now >= *deadline_);
  if (!overdue || waits_open == 0 || waits_ended != waits_seen_) last_seen_moving_ = now;
  waits_seen_ = waits_ended;
  if (now - last_seen_moving_ < longest_overdue_wait) return;
  if (source_.stop_requested()) quit("reckon: interrupted\n");
  quit(latest_wait == Wait::for_input
           ? "reckon: stopped by the time limit, while waiting for input\n"
           : "reckon: stopped by the time limit, while waiting for its output to be read\n");
}

}  // namespace reckon::system
