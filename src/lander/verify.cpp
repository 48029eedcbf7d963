// After k moves of a flight, k plus the fewest moves left can only stay or grow, since a move brings the goal
// at most one move nearer. The first mistake is the move at which it grows, so bisection finds it: first
// among the runs, and then within one. The same goes for the first crash.
#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "lander/flight.hpp"
#include "lander/layers.hpp"
#include "lander/pairs.hpp"
#include "lander/triples.hpp"
#include "reckon/lander.hpp"

namespace reckon::lander {
namespace {

void require_flight_limits(const State& state, const std::vector<Run>& thrusts) {
  for (const Run& run : thrusts) require_run(run);
  if (thrusts.size() > max_verify_runs) throw InputError("a flight has the limit of 1,000,000 runs");
  const mpz_class length = duration(thrusts);
  if (state.size() == 3 && length > max_verify_triple_moves) {
    throw InputError("a flight on triples has the limit of 1,000,000 moves");
  }
  mpz_class too_long;
  mpz_ui_pow_ui(too_long.get_mpz_t(), 10, max_verify_digits);
  if (length >= too_long ||
      std::ranges::any_of(state, [&](const mpz_class& x) { return abs(x) >= too_long; })) {
    throw InputError(
        fmt::format("a flight that is verified has the limit of {} digits in its start and its length",
                    max_verify_digits));
  }
}

// The first move after which `failed` holds. It must not hold at the start, and once it holds it must stay
// so.
template <typename Test>
std::optional<mpz_class> first_move_where(Moment good, std::span<const Run> flight, Test failed) {
  if (!failed(replay(good, flight))) return {};
  // Whether the moves leave `failed` false. If so, they become part of `good`.
  const auto advances = [&](std::span<const Run> moves) {
    Moment next = replay(good, moves);
    if (failed(next)) return false;
    good = std::move(next);
    return true;
  };
  while (flight.size() > 1) {
    const std::size_t half = flight.size() / 2;
    flight = advances(flight.first(half)) ? flight.subspan(half) : flight.first(half);
  }
  for (mpz_class count = flight[0].count; count > 1;) {
    const Run half{flight[0].thrust, count / 2};
    count = advances({&half, 1}) ? mpz_class(count - half.count) : half.count;
  }
  return good.moves + 1;
}

// `state` is on a flight from `start`, which cannot land sooner than `left` moves from there.
bool triple_lands_in(const Triple& start, const State& state, std::int64_t left, bool no_crash,
                     Watch& watch) {
  const Triple here = to_triple(state);
  if (no_crash && here.altitude < clearance(here.acceleration, here.velocity)) return false;
  const std::optional<Flight> flight = flight_of_length(here, left, watch);
  if (!flight || lands(state, *flight, no_crash)) return flight.has_value();
  if (!fits_above_ground(start) && !fits_above_ground(here)) refuse_above_ground(left);
  return search_above_ground(here, left, left, watch).flight.has_value();
}

bool out_of_reach(const State& start, const Moment& now, const mpz_class& fewest, bool no_crash,
                  Watch& watch) {
  const mpz_class left = fewest - now.moves;
  if (left < 0 || (no_crash && now.lowest < 0)) return true;
  if (start.size() == 3) return !triple_lands_in(to_triple(start), now.state, left.get_si(), no_crash, watch);
  if (no_crash && crash_is_forced(now.state[0], now.state[1])) return true;
  return closed_form(now.state[0], now.state[1]) > left;
}

}  // namespace

Verdict verify(const State& state, const std::vector<Run>& thrusts, bool no_crash, const Control& control) {
  require_flight_limits(state, thrusts);
  const Solution best = moves(state, {.no_crash = no_crash}, control);  // This checks the state.
  const Moment start = take_off(state), end = replay(start, thrusts);
  Verdict verdict{.method = best.method, .moves = end.moves, .end = end.state, .fewest = best.moves};
  const auto crashed = [](const Moment& now) { return now.lowest < 0; };
  verdict.crash = crashed(start) ? mpz_class(0) : first_move_where(start, thrusts, crashed);
  verdict.lands = at_goal(end.state) && !(no_crash && verdict.crash);
  verdict.stopped_by = best.stopped_by;
  verdict.detail = best.detail;

  if (best.moves && !(verdict.lands && end.moves == *best.moves)) {
    Watch watch(control, "looking for the first mistake");
    verdict.first_mistake = first_move_where(start, thrusts, [&](const Moment& now) {
      return watch.stopped() || out_of_reach(state, now, *best.moves, no_crash, watch);
    });
    verdict.stopped_by = watch.stopped_by();
    if (verdict.stopped_by) verdict.detail = watch.stop_text();
  }
  if (verdict.stopped_by) {
    verdict.status = Status::stopped;
    verdict.first_mistake.reset();
  }
  return verdict;
}

}  // namespace reckon::lander
