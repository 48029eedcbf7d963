// The way in for one state: checks the limits, picks the engine, and replays the flight that comes back.
#include "reckon/lander.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "lander/layers.hpp"
#include "lander/pairs.hpp"
#include "lander/triples.hpp"
#include "support/big.hpp"

namespace reckon::lander {
namespace {

bool within(const State& state, std::initializer_list<std::int64_t> limits) {
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (abs(state[i]) > to_big(limits.begin()[i])) return false;
  }
  return true;
}

Solution landing(Flight flight, Method method, std::uint64_t nodes) {
  const mpz_class length = duration(flight);
  return {.method = method, .moves = length, .lower = length, .thrusts = std::move(flight), .nodes = nodes};
}

// A search with no flight proves that there is none only if nothing has stopped it.
Solution search_result(Outcome outcome, Watch& watch) {
  if (outcome.flight) return landing(std::move(*outcome.flight), Method::search, outcome.nodes);
  Solution result{.method = Method::search, .lower = to_big(outcome.lower), .nodes = outcome.nodes};
  if (watch.stopped()) watch.enter_stop(result);
  return result;
}

Solution answer_pair(const State& state, const Options& options, const Control& control) {
  if (options.engine == Engine::search) {
    if (!within(state, {1000, 1'000'000})) {
      throw InputError("the search engine has the limits |V| <= 1000 and |X| <= 10^6");
    }
    Watch watch(control, "searching");
    const auto velocity = static_cast<std::int32_t>(state[0].get_si());
    const auto altitude = static_cast<std::int32_t>(state[1].get_si());
    return search_result(search_pair(velocity, altitude, options.no_crash, watch), watch);
  }
  for (const mpz_class& number : state) require_pair_digits(number);
  if (options.no_crash && crash_is_forced(state[0], state[1])) return {};
  return landing(pair_flight(state[0], state[1]), Method::theorem, 0);
}

Solution answer_triple(const State& state, const Options& options, const Control& control) {
  if (options.engine == Engine::formula) throw InputError("triples have no formula: they take a search");
  if (!within(state, {10'000, 100'000'000, 1'000'000'000'000})) {
    throw InputError("triples have the limits |A| <= 10^4, |V| <= 10^8 and |X| <= 10^12");
  }
  const Triple start = to_triple(state);
  if (options.no_crash && start.altitude < clearance(start.acceleration, start.velocity)) return {};
  Watch watch(control, "searching");
  Outcome outcome = solve_triple(start, watch);
  // Forbidding crashes shortens nothing, so a shortest flight that keeps above ground is the answer to both.
  if (options.no_crash && outcome.flight && !lands(state, *outcome.flight, true)) {
    if (!fits_above_ground(start)) refuse_above_ground(outcome.lower);
    outcome = search_above_ground(start, outcome.lower, watch);
  }
  return search_result(std::move(outcome), watch);
}

}  // namespace

Solution path(const State& state, const Options& options, const Control& control) {
  if (state.size() != 2 && state.size() != 3) throw InputError("a state is V X, or A V X");
  Solution result = (state.size() == 2 ? answer_pair : answer_triple)(state, options, control);
  if (result.moves && !lands(state, result.thrusts, options.no_crash)) {
    throw std::logic_error(
        fmt::format("internal error: the flight from {} fails its replay", to_string(state)));
  }
  return result;
}

Solution moves(const State& state, const Options& options, const Control& control) {
  Solution result = path(state, options, control);
  result.thrusts.clear();
  return result;
}

std::string to_string(const State& state) {
  std::string text;
  for (const mpz_class& number : state) text += (text.empty() ? "" : ", ") + number.get_str();
  return "(" + text + ")";
}

}  // namespace reckon::lander
