// The shortest strategy from both sides: exact search raises the lower bound a shot at a time, while local
// search lowers the upper bound on the side. Each shot costs exact search some twenty times the last, so the
// early steps are nearly free, and a run that is stopped still has a proved bound to show.
#include <fmt/format.h>

#include <algorithm>

#include "submarine/exact/choice.hpp"
#include "submarine/exact/counting/earliest.hpp"
#include "submarine/exhaustive.hpp"
#include "submarine/quick_bounds.hpp"
#include "submarine/side_search.hpp"

namespace reckon::submarine {
namespace {

class Solver {
 public:
  Solver(int n, const SolveOptions& options, const Control& control)
      : game_(n, options.search), options_(options), control_(control), watch_(control, "") {
    const QuickBounds known = quick_bounds(game_);
    solution_ = {.n = n, .lower = known.lower};
    lower_detail_ = known.lower_detail;
    set_upper(known.shots, Method::construction, known.upper_detail);
  }

  Solution run() {
    if (exact::search_only(options_.search)) {
      // N - 1 shots never win, but that too is left to the search.
      int length = std::max(solution_.n - 1, static_cast<int>(game_.given.size()));
      while (enter(length, search_at(length))) ++length;
    } else if (game_.whole_game) {
      close_from_both_sides();
    } else {
      while (is_open()) enter(solution_.lower, search_at(solution_.lower));
    }
    solution_.optimal = solution_.lower == solution_.upper;
    if (options_.earliest && solution_.status == Status::complete) find_earliest();
    solution_.detail =
        fmt::format("lower bound by {}, upper by {}{}", lower_detail_, upper_detail_, stop_detail_);
    solution_.seconds = watch_.seconds();
    return solution_;
  }

 private:
  bool is_open() const { return solution_.lower < solution_.upper && solution_.status == Status::complete; }

  void set_upper(Strategy shots, Method method, std::string detail) {
    solution_.upper = static_cast<int>(shots.size());
    solution_.shots = game_.verified(std::move(shots));
    solution_.upper_by = method;
    upper_detail_ = std::move(detail);
  }

  void close_from_both_sides() {
    SideSearch side(solution_.n, solution_.upper - 1, options_.search.seed, control_);
    while (is_open()) {
      const int length = solution_.lower;
      const Report report = side.decide(length, length, solution_.upper, options_.search);
      if (side.best() && std::ssize(*side.best()) < solution_.upper) {
        set_upper(*side.best(), Method::local_search, "local search");
      }
      enter(length, report);
    }
  }

  Report search_at(int length) {
    Watch watch(control_, search_task(solution_.n, length, solution_.lower, solution_.upper));
    return search_exhaustively(game_, length, options_.search, exact::Goal::decide, watch);
  }

  // Returns whether that length was refuted.
  bool enter(int length, const Report& report) {
    const Decision decision = as_decision(game_, length, report);
    solution_.nodes += decision.nodes;
    if (decision.result == Answer::yes) {
      set_upper(*decision.shots, decision.method, decision.detail);
    } else if (decision.result == Answer::unknown) {
      stop(decision.stopped_by, fmt::format("; at {} shots, {}", length, decision.detail));
    } else if (length + 1 >= solution_.lower) {
      solution_.lower = length + 1;
      solution_.lower_by = Method::search;
      lower_detail_ = decision.detail;
    }
    return decision.result == Answer::no;
  }

  void find_earliest() {
    const exact::Layout layout = exact::choose_layout(solution_.n, solution_.upper, options_.search);
    watch_.rename("the earliest for " + search_task(solution_.n, solution_.upper));
    auto shots = exact::earliest_strategy(game_, solution_.shots, layout, watch_, solution_.nodes);
    if (shots) {
      solution_.shots = game_.verified(std::move(*shots));
      solution_.earliest = true;
    } else {
      stop(watch_.stopped_by(), "; the search for the earliest was " + watch_.stop_text());
    }
  }

  void stop(std::optional<StopReason> reason, std::string detail) {
    solution_.status = Status::stopped;
    solution_.stopped_by = reason;
    stop_detail_ = std::move(detail);
  }

  const Variant game_;
  const SolveOptions& options_;
  const Control& control_;
  Watch watch_;
  Solution solution_;
  std::string lower_detail_, upper_detail_, stop_detail_;
};

}  // namespace

Solution solve(int n, const SolveOptions& options, const Control& control) {
  check_search(n, options.search);
  return Solver(n, options, control).run();
}

}  // namespace reckon::submarine
