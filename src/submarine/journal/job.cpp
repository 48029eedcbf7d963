// Runs the units of one shard that its journal does not hold yet. A journal is resumed with the layout in its
// header, whatever this release would choose, and that is what lets a later release finish it.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <mutex>

#include "reckon/submarine/journal.hpp"
#include "submarine/exact/choice.hpp"
#include "submarine/exact/runner.hpp"
#include "submarine/journal/file.hpp"
#include "submarine/journal/layout.hpp"
#include "submarine/journal/table_file.hpp"
#include "submarine/quick_bounds.hpp"
#include "submarine/report.hpp"
#include "submarine/shard.hpp"
#include "support/text.hpp"

namespace reckon::submarine::journal {
namespace {

// Listens to the runner, and now and then writes the units that are newly finished to the journal as one
// record.
//
// Records come often at first, so that even a run that is killed young adds something, and then every ten
// seconds, so that the journal of a run of months stays small. On a slow disk they are spaced out until the
// syncs take a hundredth of the time, but never by more than half a minute.
class Ledger final : public exact::Listener {
 public:
  Ledger(JournalFile& file, const Header& header) : file_(file), header_(header) {}

  void end(exact::RunningUnit& unit, const std::optional<exact::Findings>& found) override {
    if (!found) return;
    const std::uint64_t place = header_.place(unit.number);
    const std::lock_guard lock(mutex_);
    pending_.places.add(place, place + 1);
    pending_.findings.add(*found);
    if (Clock::now() >= next_write_) write_pending();
  }

  // Writes what is pending. Call it once the run is over.
  void close() {
    if (pending_.places.size() > 0) write_pending();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void write_pending() {
    using std::chrono::seconds;
    const Clock::time_point before = Clock::now();
    pending_.milliseconds = std::chrono::round<std::chrono::milliseconds>(before - last_write_).count();
    file_.record(header_.search.goal, pending_);
    pending_ = {};
    last_write_ = before;
    const Clock::time_point after = Clock::now();
    next_write_ = after + std::max(std::min<Clock::duration>((after - start_) / 8, seconds(10)),
                                   std::min<Clock::duration>((after - before) * 100, seconds(30)));
  }

  JournalFile& file_;
  Header header_;
  std::mutex mutex_;
  FinishedUnits pending_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_write_ = start_;
  Clock::time_point next_write_ = start_ + std::chrono::milliseconds(5);
};

std::string job_task(exact::Goal goal, int n, int length) {
  if (goal != exact::Goal::decide) return search_task(n, length);
  const QuickBounds known = quick_bounds(Variant(n));
  return search_task(n, length, known.lower, known.upper());
}

class JobRun {
 public:
  JobRun(exact::Goal goal, int n, int length, const SearchOptions& options, const Job& job,
         const Control& control)
      : job_(job), watch_(control, "") {
    refuse_variant(options, "a journal, a shard or a layout");
    const Shard shard = job.shard.value_or(Shard{});
    check_shard(shard);
    header_ = {.search = {goal, n, length, wanted_layout(n, length, options, job.layout), 0, shard.count},
               .shard = shard.index};
    watch_.rename(job_task(goal, n, length));
    if (!job.journal.empty()) state_ = file_.emplace(job.journal).contents();
    if (state_.header) adopt_header(options);
  }

  Report run() {
    const bool finished_before = state_.finished();
    totals_.findings = state_.done.findings;
    totals_.units = state_.done.places.size();
    const bool prepared = finished_before || search();
    Report report{.findings = totals_.findings,
                  .detail = exact::engine_name(header_.search.n, header_.search.layout.modulus)};
    report.findings.nodes += header_.table_nodes;
    if (job_.shard) report.detail += fmt::format(", shard {}/{}", header_.shard, header_.search.shards);
    if (state_.header && (report.findings.witness || totals_.units == header_.places())) {
      report.status = job_.shard ? Status::shard : Status::complete;
      if (finished_before) report.detail += ", from the journal";
    } else {
      report.enter_stop(watch_);
      if (!prepared) report.detail += " while " + watch_.phase();
      if (state_.header)
        report.detail += fmt::format(" with {} of {} units done", totals_.units, header_.places());
    }
    if (!damaged_copy_.empty()) {
      report.detail +=
          fmt::format("; the journal was resumed before its damaged line {}, and {} is a copy of it",
                      state_.damaged_line, printable(damaged_copy_));
    }
    report.seconds = watch_.seconds();
    return report;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(fmt::format("{} is the journal of '{}', {}; the file was left as it is",
                                 printable(job_.journal), describe(*state_.header), cause));
  }

  void adopt_header(const SearchOptions& options) {
    const Header& found = *state_.header;
    Search wanted = header_.search;
    wanted.units = found.search.units;
    if (job_.layout.empty() && suits(wanted.n, found.search.layout, options))
      wanted.layout = found.search.layout;
    if (found.search != wanted || found.shard != header_.shard)
      refuse(fmt::format("not of '{}'", describe(header_)));
    header_ = found;
  }

  // Returns false if it was stopped before the first unit.
  bool search() {
    const Search& search = header_.search;
    if (state_.header && !exact::is_valid_layout(search.n, search.length, search.layout))
      refuse("a layout that this release does not know");
    if (file_) damaged_copy_ = file_->prepare_to_write();
    TableFile tables(job_.journal);
    const auto plan =
        exact::Plan::make(search.n, search.length, search.layout, {}, watch_, file_ ? &tables : nullptr);
    if (!plan) return false;
    if (!state_.header) begin(*plan);
    if (search.units != plan->units.size()) refuse("with another number of units than that layout has");
    search_units(*plan);
    return true;
  }

  void begin(const exact::Plan& plan) {
    header_.search.units = plan.units.size();
    header_.table_nodes = plan.engine->setup_nodes();
    if (file_) file_->begin(header_);
    state_.header = header_;
  }

  void search_units(const exact::Plan& plan) {
    const exact::Goal goal = header_.search.goal;
    const UnitSet& earlier = state_.done.places;
    const exact::Workload workload{
        .size = header_.places() - earlier.size(),
        .unit = [&](std::uint64_t index) { return header_.unit(earlier.absent(index)); },
        .done_before = earlier.size()};
    std::optional<Ledger> ledger;
    if (file_) ledger.emplace(*file_, header_);
    exact::Listener nobody;
    const exact::Outcome outcome = exact::run_units(plan, goal, workload, watch_, ledger ? *ledger : nobody);
    if (ledger) ledger->close();
    totals_.findings.add(outcome.findings);
    totals_.units += outcome.units;
  }

  const Job& job_;
  Watch watch_;
  Header header_;
  std::optional<JournalFile> file_;
  std::string damaged_copy_;
  Contents state_;         // What the journal held at first, and its header once it has one.
  exact::Outcome totals_;  // Of this run and all earlier ones.
};

}  // namespace
}  // namespace reckon::submarine::journal

namespace reckon::submarine {

Decision decide(int n, int length, const SearchOptions& options, const Job& job, const Control& control) {
  const Report report = journal::JobRun(exact::Goal::decide, n, length, options, job, control).run();
  return as_decision(Variant(n), length, report);
}

Count count(int n, int length, const CountOptions& options, const Job& job, const Control& control) {
  const exact::Goal goal = count_goal(options);
  return as_count(n, length, goal, journal::JobRun(goal, n, length, options.search, job, control).run());
}

}  // namespace reckon::submarine
