#include "submarine/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "submarine/quick_bounds.hpp"
#include "submarine/symmetry.hpp"
#include "support/big.hpp"

namespace reckon::submarine {

void Report::enter_stop(const Watch& watch) {
  status = Status::stopped;
  stopped_by = watch.stopped_by();
  detail += ", " + watch.stop_text();
}

Decision as_decision(const Variant& game, int length, const Report& report) {
  const QuickBounds known = quick_bounds(game);
  Decision decision{.status = report.status,
                    .n = game.n,
                    .length = length,
                    .method = report.method,
                    .detail = report.detail,
                    .lower = known.lower,
                    .upper = known.upper(),
                    .nodes = report.findings.nodes,
                    .seconds = report.seconds};
  if (report.findings.witness) {
    Strategy shots = *report.findings.witness;
    shots.resize(length);
    decision.shots = game.verified(std::move(shots));
    decision.status = Status::complete;
    decision.result = Answer::yes;
    decision.upper = std::min(decision.upper, length);
  } else if (report.status == Status::complete) {
    if (length >= known.upper()) throw std::logic_error("internal fault: a search missed a known strategy");
    decision.result = Answer::no;
    decision.lower = std::max(decision.lower, length + 1);
  } else {
    decision.stopped_by = report.stopped_by;
  }
  return decision;
}

Count as_count(int n, int length, exact::Goal goal, const Report& report) {
  Count result{.status = report.status,
               .n = n,
               .length = length,
               .partial_count = report.findings.count,
               .method = report.method,
               .detail = report.detail,
               .nodes = report.findings.nodes,
               .seconds = report.seconds,
               .stopped_by = report.stopped_by};
  if (report.status != Status::complete) return result;
  result.count = report.findings.count;
  if (goal == exact::Goal::count) return result;
  const mpz_class symmetries = to_big(symmetry_count(n));
  // A lost or doubled strategy would almost surely leave a remainder, so this is a free check on the search.
  if (report.findings.class_weight % symmetries != 0) {
    throw std::logic_error("internal fault: the classes do not add up to a whole number");
  }
  result.classes = report.findings.class_weight / symmetries;
  return result;
}

exact::Goal count_goal(const CountOptions& options) {
  if (options.swaps) return exact::Goal::count_swap_classes;
  return options.classes ? exact::Goal::count_classes : exact::Goal::count;
}

std::string search_task(int n, int length) { return fmt::format("N = {}, {} shots", n, length); }

std::string search_task(int n, int length, int lower, int upper) {
  if (lower == upper) return fmt::format("{} (fewest: {})", search_task(n, length), lower);
  return fmt::format("{} (fewest: {} to {})", search_task(n, length), lower, upper);
}

}  // namespace reckon::submarine
