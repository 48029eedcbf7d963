#include "submarine/bounds/known.hpp"

#include <fmt/format.h>

#include <array>

#include "submarine/bounds/constructions.hpp"
#include "submarine/replay.hpp"
#include "support/text.hpp"

namespace reckon::submarine {
namespace {

// proofs/Submarine.v states every theorem that a bound names, and f(N) for these N.
bool value_is_in_coq(int n) { return n <= 20 || n == 22; }

std::string recorded_search(const Record& record) {
  if (const auto words = split_words(record.proof); words.size() > 1)
    return fmt::format("the {} bound mod {}", words[0], words[1]);
  const std::string_view check = record.evidence == "certificate"     ? "with a checked certificate"
                                 : record.evidence == "second-search" ? "confirmed by a second search"
                                 : record.evidence == "both"
                                     ? "with a checked certificate and a second search"
                                     : "with no certificate or second search";
  return fmt::format("the record of a complete search, {}", check);
}

Evidence strongest_evidence(const Record& record) {
  if (record.evidence == "certificate" || record.evidence == "both") return Evidence::certificate;
  return record.evidence == "second-search" ? Evidence::second_search : Evidence::one_search;
}

Construction recorded_strategy(const Record& record) {
  return {std::ssize(record.shots), "the recorded strategy", [shots = record.shots] { return shots; }, true};
}

Bounds bounds_with(int n, Planner& planner) {
  const Known known = best_known(n, records(), planner);
  const bool by_theorem = known.evidence == Evidence::theorem;
  const bool names_theorem = by_theorem || !known.lower.proof.empty();
  return {.n = n,
          .lower = known.lower.length,
          .upper = known.upper.length,
          .optimal = known.lower.length == known.upper.length,
          .lower_by = by_theorem ? Method::theorem : Method::record,
          .upper_by = known.upper_by,
          .detail =
              fmt::format("lower bound from {}; upper bound from {}", known.lower.detail, known.upper.detail),
          .evidence = known.evidence,
          .theorem = names_theorem ? known.lower.detail : "",
          .lower_in_coq = names_theorem || value_is_in_coq(n),
          .upper_in_coq = known.upper.in_coq || records().contains(n)};
}

}  // namespace

std::string_view to_string(Evidence evidence) {
  constexpr std::array names{"theorem", "certificate", "second-search", "one-search"};
  return names.at(static_cast<std::size_t>(evidence));
}

Known best_known(int n, const Records& records, Planner& planner) {
  check_n(n);
  Known known{.lower = theorem_lower_bound(n), .upper = best_construction(n, planner)};
  for (const auto& [divisor, record] : records) {
    if (n % divisor != 0) continue;
    if (divisor == n && record.lower_by == "search" && record.lower > known.lower.length) {
      known.lower = {.length = record.lower, .detail = recorded_search(record), .proof = record.proof};
      known.evidence = strongest_evidence(record);
    }
    Construction upper = recorded_strategy(record);
    if (divisor < n) upper = stretch(n, divisor, upper);
    if (upper.length < known.upper.length) {
      known.upper = std::move(upper);
      known.upper_by = Method::record;
    }
  }
  return known;
}

Bounds bounds(int n) {
  Planner planner;
  return bounds_with(n, planner);
}

Status bounds(int first, int last, const std::function<void(const Bounds&)>& visit, const Control& control) {
  check_n(last);
  if (first > last) throw InputError(fmt::format("the range {}..{} is reversed", first, last));
  Watch watch(control, "bounds");
  Planner planner;
  for (int n = first; n <= last; ++n) {
    visit(bounds_with(n, planner));
    if (n < last && watch.stopped()) return Status::stopped;
    watch.report((n - first + 1.0) / (last - first + 1));
  }
  return Status::complete;
}

}  // namespace reckon::submarine
