// Work runs on a thread of its own, which never touches Python. The caller waits without the GIL, and takes
// it back fifty times a second to let signal handlers run; if one raises, as Ctrl-C's does, the work is told
// to stop. Results that stream wait in a bounded queue, so a slow reader pauses the search.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

#include "reckon/control.hpp"
#include "values.hpp"

namespace reckon::python {

/// reckon.StoppedError: for an answer that has no `status` to say that it was cut short.
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws Stopped unless `what`, such as "list", is complete.
void require_complete(Status status, std::string_view what);

class Task {
 public:
  /// Holds one result as C++ values, and makes its Python object when the reader asks.
  using Item = std::function<Value()>;
  /// Queues a result, and returns whether to go on.
  using Put = std::function<bool(Item)>;
  /// Must hold no Python object.
  using Work = std::function<void(const Control&, const Put&)>;

  /// Starts the work. Destroying the task stops it and waits for it.
  Task(Control limits, Work work);

  /// Waits for results and returns all that are ready. After the last it returns none, or throws what the
  /// work threw.
  py::list take();

 private:
  void run(const Control& control, const Work& work);
  bool put(Item item, const std::stop_token& stop);
  bool wait_briefly(std::vector<Item>& ready);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Item> queue_;
  bool finished_ = false;
  std::exception_ptr failure_;
  std::jthread thread_;  // Last, so that it ends before the rest.
};

inline std::unique_ptr<Task> stream(const Control& limits, Task::Work work) {
  return std::make_unique<Task>(limits, std::move(work));
}

/// Returns work(control), which runs as a task.
template <typename Work>
auto call(const Control& limits, const Work& work) {
  std::optional<decltype(work(limits))> result;
  Task(limits, [&](const Control& control, const Task::Put& /*put*/) { result = work(control); }).take();
  return std::move(*result);
}

/// The same, for work that takes no limits.
template <typename Work>
auto call(const Work& work) {
  return call({}, [&](const Control& /*control*/) { return work(); });
}

}  // namespace reckon::python
