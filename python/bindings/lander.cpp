// The verbs of reckon.lander.
#include "reckon/draw/lander.hpp"

#include "bindings.hpp"
#include "reckon/lander.hpp"

namespace reckon::python {
namespace {

lander::State state_from(const py::tuple& numbers) {
  lander::State state;
  for (const py::handle number : numbers) state.push_back(big_integer(number, "a number of the state"));
  return state;
}

py::tuple state_tuple(const lander::State& state) { return Value(state).object; }

lander::Options lander_options(bool no_crash, std::string_view engine) {
  using lander::Engine;
  return {no_crash,
          choice<Engine>(
              engine, "engine",
              {{"auto", Engine::automatic}, {"formula", Engine::formula}, {"search", Engine::search}})};
}

lander::Show show_from(std::string_view show) {
  using lander::Show;
  return choice<Show>(show, "show",
                      {{"moves", Show::moves}, {"parity", Show::parity}, {"difference", Show::difference}});
}

py::object lander_moves(const py::tuple& numbers, bool no_crash, std::string_view engine,
                        const Control& limits) {
  const lander::State state = state_from(numbers);
  const lander::Options options = lander_options(no_crash, engine);
  const auto work = [&](const Control& control) { return lander::moves(state, options, control); };
  // The formula on a small pair takes far less time than starting a thread.
  const bool instant = state.size() == 2 && options.engine != lander::Engine::search &&
                       state[0].fits_slong_p() && state[1].fits_slong_p();
  const lander::Solution result = instant ? work(limits) : call(limits, work);
  if (result.status == Status::stopped) {
    throw Stopped(result.detail + ": at least " + result.lower.get_str() + " moves");
  }
  return Value(result.moves).object;
}

Value states_of_flight(const lander::State& start, const lander::Solution& flight) {
  constexpr int most_listed_moves = 1000;
  if (!flight.moves || *flight.moves > most_listed_moves) return py::none();
  std::vector<lander::State> states{start};
  for (const auto& [thrust, count] : flight.thrusts) {
    for (mpz_class left = count; left > 0; --left) states.push_back(lander::fly(states.back(), {thrust, 1}));
  }
  return list_of(states, state_tuple);
}

py::dict lander_path(const py::tuple& numbers, bool no_crash, std::string_view engine,
                     const Control& limits) {
  const lander::State state = state_from(numbers);
  const lander::Options options = lander_options(no_crash, engine);
  const lander::Solution flight =
      call(limits, [&](const Control& control) { return lander::path(state, options, control); });
  const bool stopped = flight.status == Status::stopped;
  const auto run_tuple = [](const lander::Run& run) {
    return py::make_tuple(run.thrust, Value(run.count).object);
  };
  return fields({{"state", state_tuple(state)},
                 {"status", flight.status},
                 {"moves", flight.moves},
                 {"thrusts", only_if(flight.moves.has_value(), list_of(flight.thrusts, run_tuple))},
                 {"states", states_of_flight(state, flight)},
                 {"method", only_if(!stopped, flight.method)},
                 {"lower", only_if(stopped, flight.lower)},
                 {"lower_by", only_if(stopped, flight.method)},
                 {"upper", py::none()},
                 {"detail", flight.detail},
                 {"nodes", flight.nodes}});
}

py::bytes lander_draw(const py::tuple& numbers, const py::list& thrusts) {
  const lander::State state = state_from(numbers);
  std::vector<lander::Run> runs;
  for (const py::handle run : thrusts) {
    runs.push_back({static_cast<int>(integer(run[py::int_(0)], "a thrust", -1, 1)),
                    big_integer(run[py::int_(1)], "the length of a run")});
  }
  return call([&] { return draw::lander_flight(state, runs); });
}

std::unique_ptr<Task> lander_table(const py::tuple& velocity, const py::tuple& altitude,
                                   std::string_view show, bool no_crash, const Control& limits) {
  const auto range = [](const py::tuple& ends) {
    return lander::Range{big_integer(ends[0], "a range's end"), big_integer(ends[1], "a range's end")};
  };
  const lander::TableOptions request{range(velocity), range(altitude), show_from(show), no_crash};
  // A run that is out of time before it starts refuses a bad request now, and not at the first row.
  Control expired;
  expired.deadline = std::chrono::steady_clock::now();
  lander::table(
      request, [](const lander::Row& /*row*/) {}, expired);
  return stream(limits, [request](const Control& control, const Task::Put& put) {
    const auto take = [&](const lander::Row& row) {
      put([row] { return fields({{"velocity", row.velocity}, {"moves", row.moves}}); });
    };
    require_complete(lander::table(request, take, control), "table");
  });
}

py::dict claim_fields(const lander::Claim& claim) {
  const auto states = [](const lander::Counterexample& exception) {
    return exception.states.size() == 1 ? state_tuple(exception.states[0])
                                        : py::tuple(list_of(exception.states, state_tuple));
  };
  return fields({{"claim", claim.claim},
                 {"status", claim.status},
                 {"holds", claim.holds},
                 {"checked", claim.checked},
                 {"depth", claim.depth},
                 {"exceptions", list_of(claim.exceptions, states)},
                 {"detail", claim.detail}});
}

py::list lander_check(py::handle depth, py::handle triples_depth, const Control& limits) {
  const int pairs = integer(depth, "depth", 0, lander::max_check_depth);
  const int triples = integer(triples_depth, "triples_depth", 0, lander::max_triples_depth);
  return list_of(call(limits, [&](const Control& control) { return lander::check(pairs, triples, control); }),
                 claim_fields);
}

py::bytes lander_plot(py::handle radius, py::handle depth, std::string_view show, bool png,
                      const Control& limits) {
  draw::LanderPlot plot{{}, {}, show_from(show), png};
  if (!radius.is_none()) plot.radius = integer(radius, "radius", 0, draw::max_lander_radius);
  if (!depth.is_none()) plot.depth = integer(depth, "depth", 0, draw::max_lander_depth);
  const auto bytes = call(limits, [&](const Control& control) { return draw::lander_plot(plot, control); });
  require_complete(bytes ? Status::complete : Status::stopped, "plot");
  return *bytes;
}

}  // namespace

void bind_lander(py::module_& core) {
  core.def("lander_moves", &lander_moves);
  core.def("lander_path", &lander_path);
  core.def("lander_draw", &lander_draw);
  core.def("lander_table", &lander_table);
  core.def("lander_check", &lander_check);
  core.def("lander_plot", &lander_plot);
}

}  // namespace reckon::python
