// The writer is an engine for the one runner of work units. Its first stage is the split engine's own, and
// its second writes a tree for each pattern. A listener puts the text of the units in order, so the file does
// not depend on the threads.
#include "submarine/certificate/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <ostream>
#include <utility>

#include "submarine/certificate/tree.hpp"
#include "submarine/exact/choice.hpp"
#include "submarine/exact/coarse/coarse_search.hpp"
#include "submarine/exact/runner.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine::certificate {
namespace {

// Beyond this the checker could not go through the patterns.
constexpr int max_q_without_trees = 19;

std::string pattern_heading(std::span<const int> pattern) {
  return fmt::format("pattern {} :", fmt::join(pattern, " "));
}

class TreeWorker final : public exact::Worker {
 public:
  TreeWorker(const exact::Split& split, const exact::CoarseStage& coarse, std::optional<CoverLists>& lists)
      : split_(split), coarse_(coarse.search()), lists_(lists) {}

  bool search(const exact::Units::Start& start, exact::Pulse& pulse,
              const exact::FamilyVisitor& visit) override try {
    text.clear();
    return coarse_->run(start.shots, pulse, [&](std::span<const std::uint8_t> shots) {
      if (!lists_) {
        throw InputError(
            fmt::format("no certificate can be written for N = {} and L = {}: the ring test leaves patterns, "
                        "and those are refuted only for prime powers up to {}",
                        split_.n, split_.length, max_q));
      }
      const std::vector<int> pattern = by_time(shots);
      text += pattern_heading(pattern);
      const std::optional<Strategy> strategy = write_tree(split_.m, pattern, *lists_, pulse, text);
      text += '\n';
      return !strategy || visit({.salvos = as_salvos(*strategy)});
    });
  } catch (const Interrupted&) {
    return false;
  }

  std::string text;  // Of the last unit.

 private:
  std::vector<int> by_time(std::span<const std::uint8_t> shots) const {
    std::vector<int> pattern(split_.length);
    auto shot = shots.begin();
    for (const exact::Cell& cell : split_.cells) {
      for (int k = 0; k < cell.size; ++k) pattern[cell.direction + k * split_.n] = *shot++;
    }
    return pattern;
  }

  std::vector<exact::Salvo> as_salvos(const Strategy& strategy) const {
    std::vector<exact::Salvo> salvos;
    for (const exact::Cell& cell : split_.cells) {
      std::vector<std::uint8_t> shots(cell.size);
      for (int k = 0; k < cell.size; ++k) shots[k] = strategy[cell.direction + k * split_.n];
      std::ranges::sort(shots);
      exact::add_fixed_salvos(cell.direction, shots, salvos);
    }
    return salvos;
  }

  const exact::Split& split_;
  std::unique_ptr<exact::CoarseSearch> coarse_;
  std::optional<CoverLists>& lists_;
};

struct TreeEngine final : exact::SearchEngine {
  TreeEngine(exact::Split shape, exact::CoarseStage first_stage, Watch& watch)
      : split(std::move(shape)), coarse(std::move(first_stage)) {
    if (split.q <= max_q) lists.emplace(split.q, exact::Cuts{}, SIZE_MAX, watch);
  }

  std::unique_ptr<exact::Worker> worker() const override {
    return std::make_unique<TreeWorker>(split, coarse, lists);
  }
  std::uint64_t setup_nodes() const override { return coarse.table_nodes(); }

  exact::Split split;
  exact::CoarseStage coarse;
  mutable std::optional<CoverLists> lists;
};

std::optional<exact::Plan> plan_trees(int n, int length, int m, Watch& watch) {
  const exact::Split split(n, length, m);
  const int depth = exact::default_layout(n, length, m).depth;
  auto coarse = exact::CoarseStage::build(split, {}, watch);
  auto units = coarse ? exact::Units::list(split, depth, {}, watch) : std::nullopt;
  if (!units) return std::nullopt;
  return exact::Plan{split, std::move(*units), std::make_unique<TreeEngine>(split, std::move(*coarse), watch),
                     Variant(n), depth};
}

// Copies the text of each finished unit to the file.
class Scribe final : public exact::Listener {
 public:
  explicit Scribe(Page& page) : page_(page) {}

  void end(exact::RunningUnit& unit, const std::optional<exact::Findings>& found) override {
    auto* const worker = dynamic_cast<TreeWorker*>(&unit.worker);
    if (worker == nullptr || !found || found->witness || worker->text.empty()) return;
    const std::size_t bytes = worker->text.size();
    if (!unit.in_order(bytes, [this, text = std::move(worker->text)] { page_.put(text); })) lost_text = true;
  }

  std::atomic<bool> lost_text = false;

 private:
  Page& page_;
};

// Every M-th unit. Their numbers are shuffled, so the shards are of much the same size.
exact::Workload units_of(const exact::Plan& plan, Shard shard) {
  const std::uint64_t first = shard.index, stride = shard.count;
  return {.size = (plan.units.size() + stride - 1 - first) / stride,
          .unit = [=](std::uint64_t index) { return first + index * stride; }};
}

}  // namespace

void Page::put(std::string_view text) {
  bytes += text.size();
  if (!(out << text).flush()) throw FileError("cannot write the certificate");
}

bool can_split(int n, int m) {
  const int q = n / m;
  return n % m == 0 && m > 1 && std::gcd(m, q) == 1 && prime_factors(q).size() == 1 &&
         (q <= max_q || (m == 2 && q <= max_q_without_trees));
}

void write_plain_pattern(int length, Shard shard, Page& page) {
  if (shard.index == 0) page.put(pattern_heading(std::vector<int>(length)) + " 0\n");
}

Report write_patterns(int n, int length, int m, Shard shard, Page& page, Watch& watch) {
  const auto plan = m > 1 ? plan_trees(n, length, m, watch)
                          : exact::Plan::make(n, length, exact::default_layout(n, length, n), {}, watch);
  Scribe scribe(page);
  const exact::Outcome totals =
      plan ? run_units(*plan, exact::Goal::decide, units_of(*plan, shard), watch, scribe) : exact::Outcome{};
  Report report{.findings = totals.findings, .detail = exact::engine_name(n, m > 1 ? m : n)};
  if (plan) report.findings.nodes += plan->engine->setup_nodes();
  if (report.findings.witness) return report;
  if (!totals.complete || scribe.lost_text) {
    if (!watch.stopped()) watch.run_out_of_memory();  // Nothing else makes a list of covers fail.
    report.enter_stop(watch);
    return report;
  }
  if (m == 1) write_plain_pattern(length, shard, page);
  report.status = Status::complete;
  return report;
}

}  // namespace reckon::submarine::certificate
