// A bar on standard error with the share done and the time left, for work that takes over a second.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "api/words.hpp"
#include "system/files.hpp"

namespace reckon::cli {

class ProgressBar {
 public:
  /// On a terminal the bar redraws one line. Elsewhere it prints a line now and then, and only if `forced`.
  explicit ProgressBar(bool forced)
      : terminal_(system::stderr_is_terminal()), enabled_(terminal_ || forced) {}
  ~ProgressBar() { clear(); }

  void show(const Progress& progress) {
    const Clock::time_point now = Clock::now();
    if (progress.task != task_ || progress.share < first_share_) {
      task_ = progress.task;
      task_start_ = now;
      first_share_ = progress.share;
    }
    if (!enabled_ || now < next_) return;
    // A log gets lines ever more rarely, so that a run of months does not fill it.
    if (!terminal_) next_ = now + std::max<Clock::duration>(std::chrono::seconds(1), (now - start_) / 20);
    const double rate =
        (progress.share - first_share_) / std::chrono::duration<double>(now - task_start_).count();
    const std::string left =
        rate > 0 ? api::human_duration((1 - progress.share) / rate) + " left" : "time left unknown";
    const std::string filled(static_cast<std::size_t>(20 * progress.share), '#');
    const std::string line =
        fmt::format("{} [{:.<20}] {:.1f}%, {}", task_, filled, 100 * progress.share, left);
    // ?7l keeps the line from wrapping.
    system::write_to_stderr(terminal_ ? "\r\033[K\033[?7l" + line + "\033[?7h" : line + "\n");
    drawn_ = terminal_;
  }

  /// Erases the bar, to make room for other output.
  void clear() {
    if (drawn_) system::write_to_stderr("\r\033[K");
    drawn_ = false;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool terminal_, enabled_, drawn_ = false;
  Clock::time_point start_ = Clock::now(), next_ = start_ + std::chrono::seconds(1);
  // The time left is reckoned from the first report of a task, since a resumed one does not start at 0.
  std::string task_;
  Clock::time_point task_start_;
  double first_share_ = 0;
};

}  // namespace reckon::cli
