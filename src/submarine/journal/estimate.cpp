// Units are numbered in a shuffled order, so a run of them from a seeded start is a simple random sample.
// Their mean cost, times the number of units, is an unbiased estimate of the whole.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "reckon/submarine/journal.hpp"
#include "submarine/exact/runner.hpp"
#include "submarine/journal/format.hpp"
#include "submarine/journal/layout.hpp"
#include "submarine/report.hpp"
#include "support/platform.hpp"
#include "support/random.hpp"

namespace reckon::submarine::journal {
namespace {

constexpr std::uint64_t least_sample = 16;
constexpr std::uint64_t units_per_sampled_unit = 25;
constexpr double sampling_seconds = 30;

// CPU time, unlike the wall clock, is the same on a busy machine.
double cpu_hours(Whose whose) { return cpu_seconds(whose) / 3600; }

class Moments {
 public:
  void add(double cost) {
    size_ += 1;
    sum_ += cost;
    squares_ += cost * cost;
  }

  // Costs are skewed: a sample more often misses a heavy unit than holds one. So the interval is taken on the
  // logarithm of the mean, and reaches further up than down.
  Forecast forecast(double units, double fixed_cost) const {
    if (sum_ == 0) return {fixed_cost, fixed_cost, fixed_cost};
    // The relative error of the mean. A sample of one has no spread to show, and counts as wholly uncertain.
    const double total = sum_ / size_ * units;
    const double spread = size_ < 2 ? 1 : std::max(0.0, size_ * squares_ / (sum_ * sum_) - 1) / (size_ - 1);
    const double error = std::sqrt(spread * (1 - size_ / units));
    return {fixed_cost + total, fixed_cost + std::max(sum_, total * std::exp(-2.5 * error)),
            fixed_cost + total * std::exp(4 * error)};
  }

  double sum() const { return sum_; }

 private:
  double size_ = 0, sum_ = 0, squares_ = 0;
};

// Every unit that is begun is finished, even when the time is up, since to drop the slow ones would bias the
// sample. If the watch stops it, what the unfinished ones took so far counts.
//
// The split engine builds some tables only when a unit first needs them, and later units share them. That
// cost must not be multiplied up with the rest. So a unit is searched a second time, when all that it needs
// is there: that time is its own, and what the first took beyond it is counted once.
class Sampler final : public exact::Listener {
 public:
  Sampler(const exact::Plan& plan, exact::Goal goal, bool repeat, const Watch& watch)
      : plan_(plan),
        goal_(goal),
        repeat_(repeat),
        watch_(watch),
        give_up_at_(watch.seconds() + sampling_seconds),
        before_(watch.threads()) {}

  bool begin(exact::RunningUnit& unit) override {
    before_[unit.thread] = {unit.pulse.nodes(), cpu_hours(Whose::thread)};
    return unit.index < least_sample || watch_.seconds() <= give_up_at_;
  }

  void end(exact::RunningUnit& unit, const std::optional<exact::Findings>& found) override {
    const std::uint64_t nodes = unit.pulse.nodes() - before_[unit.thread].nodes;
    const double now = cpu_hours(Whose::thread), first = now - before_[unit.thread].hours;
    double own = first;
    if (repeat_ && found && !found->witness &&
        exact::search_unit(plan_, unit.worker, unit.number, goal_, unit.pulse)) {
      own = cpu_hours(Whose::thread) - now;
    }
    const std::lock_guard lock(mutex_);
    nodes_.add(static_cast<double>(nodes));
    first_hours_.add(first);
    own_hours_.add(own);
    ++sampled_;
  }

  void enter_forecasts(double table_hours, Estimate& estimate) const {
    const auto units = static_cast<double>(plan_.units.size());
    const std::uint64_t table_nodes = plan_.engine->setup_nodes();
    estimate.sampled_units = sampled_;
    estimate.nodes = table_nodes + static_cast<std::uint64_t>(nodes_.sum());
    estimate.estimated_nodes = nodes_.forecast(units, static_cast<double>(table_nodes));
    const double shared_hours = std::max(0.0, first_hours_.sum() - own_hours_.sum());
    estimate.core_hours = own_hours_.forecast(units, table_hours + shared_hours);
    // The units outside the sample may need tables of their own: at worst, as many as those within it.
    estimate.core_hours.high =
        std::max(estimate.core_hours.high, first_hours_.forecast(units, table_hours).value);
  }

 private:
  struct Spent {
    std::uint64_t nodes = 0;
    double hours = 0;
  };

  const exact::Plan& plan_;
  exact::Goal goal_;
  bool repeat_;
  const Watch& watch_;
  double give_up_at_;
  std::vector<Spent> before_;  // By each thread, before its present unit.
  std::mutex mutex_;
  Moments nodes_, first_hours_, own_hours_;
  std::uint64_t sampled_ = 0;
};

void sample_units(const exact::Plan& plan, exact::Goal goal, std::uint64_t seed, double table_hours,
                  Watch& watch, Estimate& estimate) {
  const std::uint64_t units = plan.units.size();
  const std::uint64_t start = Random(seed).below(units);
  const exact::Workload sample{
      .size = std::min(units, std::max(least_sample, units / units_per_sampled_unit)),
      .unit = [&](std::uint64_t index) { return (start + index) % units; }};
  Sampler sampler(plan, goal, !plan.split.plain() && sample.size < units, watch);
  const exact::Outcome totals = exact::run_units(plan, goal, sample, watch, sampler);
  if (totals.findings.witness) estimate.shots = plan.game.verified(*totals.findings.witness);
  estimate.status = totals.complete || estimate.shots ? Status::complete : Status::stopped;
  estimate.units = units;
  sampler.enter_forecasts(table_hours, estimate);
  if (totals.units == 0) estimate.no_forecast = watch.stop_text() + " before any unit was finished";
}

Estimate estimate_goal(exact::Goal goal, int n, int length, const SearchOptions& options,
                       const std::string& name, const Control& control) {
  refuse_variant(options, "an estimate");
  const exact::Layout layout = wanted_layout(n, length, options, name);
  Watch watch(control, "sampling " + search_task(n, length));
  Estimate estimate{.status = Status::stopped, .n = n, .length = length, .layout = layout_name(layout)};
  const double hours_before = cpu_hours(Whose::process);
  const auto plan = exact::Plan::make(n, length, layout, {}, watch);
  const double table_hours = cpu_hours(Whose::process) - hours_before;
  estimate.core_hours = {table_hours, table_hours, table_hours};
  if (plan) {
    sample_units(*plan, goal, options.seed, table_hours, watch, estimate);
  } else {
    estimate.no_forecast =
        fmt::format("no unit was sampled: it was {} while {}", watch.stop_text(), watch.phase());
  }
  if (estimate.status == Status::stopped) estimate.stopped_by = watch.stopped_by();
  estimate.seconds = watch.seconds();
  return estimate;
}

}  // namespace
}  // namespace reckon::submarine::journal

namespace reckon::submarine {

Estimate estimate(int n, int length, const SearchOptions& options, const std::string& layout,
                  const Control& control) {
  return journal::estimate_goal(exact::Goal::decide, n, length, options, layout, control);
}

Estimate estimate(int n, int length, const CountOptions& options, const std::string& layout,
                  const Control& control) {
  return journal::estimate_goal(count_goal(options), n, length, options.search, layout, control);
}

}  // namespace reckon::submarine
