// The sequences, the stream of their terms, and the comparison of a file with that stream. No term is stored
// here: each comes from a game's public functions.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oeis/listing.hpp"
#include "reckon/lander.hpp"
#include "reckon/oeis.hpp"
#include "reckon/racetrack.hpp"
#include "reckon/submarine/bounds.hpp"
#include "support/arithmetic.hpp"
#include "support/big.hpp"
#include "support/text.hpp"
#include "support/watch.hpp"

namespace reckon::oeis {
namespace {

struct Term {
  std::optional<std::int64_t> value{};     // Empty if the term is open, or if its search was stopped.
  std::string bounds{};                    // What is known of an open term; empty for any other.
  std::optional<StopReason> stopped_by{};  // What stopped its search, if anything did.
};

struct Entry {
  Sequence sequence;
  Term (*term)(std::int64_t index, const Control& control);
};

// Antidiagonal s holds T(0, s), T(1, s-1), ..., T(s, 0), and starts at the index s(s+1)/2.
Term by_antidiagonals(std::int64_t index, const Control& /*control*/) {
  const std::int64_t diagonal = (floor_sqrt(8 * index + 1) - 1) / 2;
  const std::int64_t velocity = index - diagonal * (diagonal + 1) / 2;
  return {lander::pair_moves(velocity, diagonal - velocity)};
}

template <int Velocity, int Altitude>
Term pairs_along(std::int64_t n, const Control& /*control*/) {
  return {lander::pair_moves(Velocity * n, Altitude * n)};
}

template <int Acceleration, int Velocity, int Altitude>
Term triples_along(std::int64_t n, const Control& control) {
  const lander::State start{to_big(Acceleration * n), to_big(Velocity * n), to_big(Altitude * n)};
  const lander::Solution found = lander::moves(start, {}, control);
  return found.moves ? Term{to_int64(*found.moves)} : Term{.stopped_by = found.stopped_by};
}

template <racetrack::Accel Choices>
Term fastest_lap(std::int64_t radius, const Control& control) {
  return {racetrack::circle(static_cast<int>(radius), Choices, control).moves};
}

Term fewest_shots(std::int64_t n, const Control& /*control*/) {
  const submarine::Bounds known = submarine::bounds(static_cast<int>(n));
  if (known.optimal) return {known.upper};
  return {{}, fmt::format("it is from {} to {}", known.lower, known.upper)};
}

const std::vector<Entry>& catalogue() {
  using enum Method;
  constexpr std::int64_t billion = 1'000'000'000;
  static const std::vector<Entry> entries{
      {{"A360923", "Lander: fewest moves from (v, x), v, x >= 0, by antidiagonals", 0, billion * billion / 10,
        theorem},
       by_antidiagonals},
      {{"A360924", "Lander: fewest moves from (0, n)", 0, billion * billion, theorem}, pairs_along<0, 1>},
      {{"A360925", "Lander: fewest moves from (n, 0)", 0, billion + 1, theorem}, pairs_along<1, 0>},
      {{"A360926", "Lander: fewest moves from (n, n)", 0, billion + 1, theorem}, pairs_along<1, 1>},
      {{"triples-altitude", "Lander on triples: fewest moves from (0, 0, n)", 0, 1000 * billion + 1, search},
       triples_along<0, 0, 1>},
      {{"triples-velocity", "Lander on triples: fewest moves from (0, n, 0)", 0, billion / 10 + 1, search},
       triples_along<0, 1, 0>},
      {{"triples-acceleration", "Lander on triples: fewest moves from (n, 0, 0)", 0, 10'001, search},
       triples_along<1, 0, 0>},
      {{"A351041", "Racetrack: fastest lap round a circle of radius n, nine accelerations", 1,
        racetrack::max_radius, search},
       fastest_lap<racetrack::Accel::nine>},
      {{"A351042", "Racetrack: fastest lap round a circle of radius n, five accelerations", 1,
        racetrack::max_radius, search},
       fastest_lap<racetrack::Accel::five>},
      {{"submarine", "Submarine: fewest shots sure to hit a + v*t mod n", 1, submarine::max_n, record},
       fewest_shots},
  };
  return entries;
}

const Entry& find_entry(std::string_view id) {
  std::string known;
  for (const Entry& entry : catalogue()) {
    if (lower_case(entry.sequence.id) == lower_case(id)) return entry;
    known += (known.empty() ? "" : ", ") + entry.sequence.id;
  }
  throw InputError(fmt::format("unknown sequence {}: choose from {}", quote(id), known));
}

// A mismatch with another sequence says nothing of this one. But two entries may agree, and a sequence that
// has only a name here may have an A-number in the OEIS.
void compare_names(const Sequence& sequence, const Listing& listing, Check& result) {
  if (listing.entry.empty() || listing.entry == sequence.id) return;
  const std::string words = fmt::format("the file is entry {}", listing.entry);
  const bool comparable = is_a_number(sequence.id) || !is_a_number(listing.entry);
  if (result.first_mismatch && comparable) throw InputError(fmt::format("{}, not {}", words, sequence.id));
  result.notes.push_back(words);
}

}  // namespace

std::vector<Sequence> list() {
  std::vector<Sequence> sequences;
  for (const Entry& entry : catalogue()) sequences.push_back(entry.sequence);
  return sequences;
}

Sequence find(std::string_view id) { return find_entry(id).sequence; }

Streamed terms(std::string_view id, std::int64_t count,
               const std::function<bool(std::int64_t index, std::int64_t term)>& take,
               const Control& control) {
  return terms_from(id, find(id).offset, count, take, control);
}

Streamed terms_from(std::string_view id, std::int64_t first, std::int64_t count,
                    const std::function<bool(std::int64_t index, std::int64_t term)>& take,
                    const Control& control) {
  const auto& [sequence, compute] = find_entry(id);
  if (first < sequence.offset)
    throw InputError(fmt::format("{} begins at a({})", sequence.id, sequence.offset));
  if (count < 0 || count > sequence.max_count - (first - sequence.offset)) {
    throw InputError(fmt::format("{} has the limit of {} terms", sequence.id, sequence.max_count));
  }
  Watch watch(control, sequence.id);
  Control for_one_term = control;
  for_one_term.progress = nullptr;  // The bar shows the share of the terms.
  const std::int64_t look_mask =
      sequence.method == Method::theorem ? 0xFFFF : 0;  // The clock costs a formula's time.
  for (std::int64_t done = 0; done < count; ++done) {
    const std::int64_t index = first + done;
    const bool stopped = (done & look_mask) == 0 && watch.stopped_at(done, count);
    const Term term = stopped ? Term{.stopped_by = watch.stopped_by()} : compute(index, for_one_term);
    if (!term.bounds.empty())
      return {Status::stopped, done, true, fmt::format("a({}) is open: {}", index, term.bounds)};
    if (!term.value) {
      // The deadline and the stop token are shared with the term's search, but its use of memory is its own.
      if (term.stopped_by == StopReason::memory || !watch.stopped()) watch.run_out_of_memory();
      return {Status::stopped, done, false, fmt::format("{} at a({})", watch.stop_text(), index),
              watch.stopped_by()};
    }
    if (!take(index, *term.value)) return {Status::complete, done + 1};
  }
  return {Status::complete, count};
}

Check check(std::string_view id, std::string_view bytes, const Control& control) {
  const Sequence sequence = find(id);
  const Listing listing = parse_listing(bytes, sequence);
  Check result;
  result.notes = listing.notes;
  const auto agrees = [&](std::int64_t index, std::int64_t term) {
    const auto position = static_cast<std::size_t>(index - sequence.offset);
    const auto huge = listing.huge.find(position);
    if (huge == listing.huge.end() && listing.terms[position] == term) return true;
    const std::string listed =
        huge == listing.huge.end() ? std::to_string(listing.terms[position]) : quote(huge->second);
    result.first_mismatch = index;
    result.detail = fmt::format("a({}) is {}, but the file has {}", index, term, listed);
    return false;
  };
  const Streamed computed = terms(id, std::ssize(listing.terms), agrees, control);
  result.status = computed.status;
  result.checked = computed.count;
  result.stopped_by = computed.stopped_by;
  if (computed.status == Status::complete) {
    result.matches = !result.first_mismatch;
  } else {
    result.detail = computed.detail;
  }
  compare_names(sequence, listing, result);
  return result;
}

}  // namespace reckon::oeis
