// The submarine verbs that rest on exact search: solve, decide, count, list and canonical.
#include <fmt/core.h>

#include <mutex>

#include "invocation.hpp"
#include "io/json.hpp"
#include "io/numbers.hpp"
#include "io/shots.hpp"
#include "reckon/submarine/search.hpp"
#include "submarine_shots.hpp"

namespace reckon::cli {
namespace {

using submarine::Answer;
using submarine::Engine;

struct Question {
  int n = 0;
  int length = 0;
};

Question read_question(const Invocation& run) {
  return {static_cast<int>(
              io::parse_integer(run.operands()[0], "N for exact search", 1, submarine::max_search_n)),
          static_cast<int>(io::parse_integer(run.operands()[1], "L", 0, submarine::max_length))};
}

submarine::SearchOptions search_options(const Invocation& run) {
  return {.engine = run.choice<Engine>(
              "--engine", {{"auto", Engine::automatic}, {"plain", Engine::plain}, {"split", Engine::split}}),
          .split = static_cast<int>(run.integer("--split", 1, submarine::max_search_n).value_or(0)),
          .seed = run.seed()};
}

std::string bounds_text(int n, int lower, int upper) {
  return lower == upper ? fmt::format("f({}) = {}", n, lower)
                        : fmt::format("{} <= f({}) <= {}", lower, n, upper);
}

void print_solution(Invocation& run, const submarine::Solution& solution) {
  if (run.json()) {
    return print_with_shots(run,
                            {{"n", solution.n},
                             {"status", to_string(solution.status)},
                             {"lower", solution.lower},
                             {"upper", solution.upper},
                             {"optimal", solution.optimal},
                             {"earliest", solution.earliest},
                             {"lower_by", to_string(solution.lower_by)},
                             {"upper_by", to_string(solution.upper_by)},
                             {"detail", solution.detail},
                             {"nodes", std::to_string(solution.nodes)},
                             {"seconds", solution.seconds}},
                            solution.shots);
  }
  run.out() << fmt::format("# {}: {}\n", bounds_text(solution.n, solution.lower, solution.upper),
                           solution.detail);
  print_shots(run, solution.shots);
}

Exit run_solve_submarine(Invocation& run) {
  const auto range = io::parse_range(run.operands()[0], "N for exact search", 1, submarine::max_search_n);
  const submarine::SolveOptions options{.search = search_options(run), .earliest = run.has("--earliest")};
  for (int n = range.first; n <= range.last; ++n) submarine::check_search(n, options.search);
  Exit exit = Exit::answered;
  // After a stop the remaining rows still come, at once, with the bounds that need no search.
  for (int n = range.first; n <= range.last; ++n) {
    const submarine::Solution solution = submarine::solve(n, options, run.control());
    print_solution(run, solution);
    run.out().flush();
    if (solution.status == Status::stopped) exit = Exit::stopped;
  }
  return exit;
}

void print_decision(Invocation& run, const submarine::Decision& decision) {
  if (run.json()) {
    return run.print({{"n", decision.n},
                      {"length", decision.length},
                      {"status", to_string(decision.status)},
                      {"result", to_string(decision.result)},
                      {"lower", decision.lower},
                      {"upper", decision.upper},
                      {"method", to_string(decision.method)},
                      {"detail", decision.detail},
                      {"nodes", std::to_string(decision.nodes)},
                      {"seconds", decision.seconds},
                      {"shots", decision.shots ? io::Json(*decision.shots) : io::Json()}});
  }
  if (decision.result == Answer::yes) {
    run.out() << fmt::format("# yes: f({}) <= {}, by {}\n", decision.n, decision.length, decision.detail);
    print_shots(run, *decision.shots);
  } else if (decision.result == Answer::no) {
    run.out() << fmt::format("# no: f({}) > {}, by {}\n", decision.n, decision.length, decision.detail);
  } else {
    run.out() << fmt::format("# unknown: {} ({})\n", bounds_text(decision.n, decision.lower, decision.upper),
                             decision.detail);
  }
}

Exit run_decide(Invocation& run) {
  const auto [n, length] = read_question(run);
  const submarine::Decision decision = submarine::decide(n, length, search_options(run), run.control());
  print_decision(run, decision);
  return exit_for(decision.status);
}

void print_count(Invocation& run, const submarine::Count& count) {
  if (run.json()) {
    io::Json result{{"n", count.n}, {"length", count.length}, {"status", to_string(count.status)}};
    result[count.count ? "count" : "partial_count"] = count.partial_count.get_str();
    if (count.classes) result["classes"] = count.classes->get_str();
    result.update({{"method", to_string(count.method)},
                   {"detail", count.detail},
                   {"nodes", std::to_string(count.nodes)},
                   {"seconds", count.seconds}});
    return run.print(result);
  }
  run.out() << fmt::format("N = {}, L = {}: {}{} winning list{}", count.n, count.length,
                           count.count ? "" : "at least ", count.partial_count.get_str(),
                           count.partial_count == 1 ? "" : "s");
  if (count.classes)
    run.out() << fmt::format(" in {} class{}", count.classes->get_str(), *count.classes == 1 ? "" : "es");
  run.out() << fmt::format(", by {}\n", count.detail);
}

Exit run_count(Invocation& run) {
  const auto [n, length] = read_question(run);
  const submarine::CountOptions options{search_options(run), run.has("--classes"), run.has("--swaps")};
  const submarine::Count count = submarine::count(n, length, options, run.control());
  print_count(run, count);
  return exit_for(count.status);
}

Exit run_list_strategies(Invocation& run) {
  const auto [n, length] = read_question(run);
  const submarine::ListOptions options{search_options(run), run.has("--classes"), run.has("--swaps")};
  // The bar would be drawn by one thread while another writes the lists.
  Control control = run.control();
  std::mutex writing;
  control.progress = [&](const Progress& progress) {
    const std::lock_guard lock(writing);
    run.out().flush();
    run.control().progress(progress);
  };
  const auto print = [&, json = run.json()](const submarine::Strategy& shots) {
    const std::lock_guard lock(writing);
    std::ostream& out = run.out();
    if (json) out << R"({"shots":[)";
    io::write_shots(out, shots, json ? ',' : ' ');
    out << (json ? "]}\n" : "\n");
    return true;
  };
  const Status status = submarine::list(n, length, print, options, control);
  if (status == Status::stopped) {
    run.note("stopped by a time limit, a memory limit or an interrupt: the list is not complete");
    run.discard_output();
  }
  return exit_for(status);
}

Exit run_canonical(Invocation& run) {
  const int n = io::parse_integer(run.operands()[0], "N for a canonical form", 1, submarine::max_canonical_n);
  const submarine::Strategy shots = submarine::canonical(n, read_strategy(run, n), run.has("--swaps"));
  if (run.json()) {
    print_with_shots(run, {{"n", n}}, shots);
  } else {
    print_shots(run, shots);
  }
  return Exit::answered;
}

}  // namespace

std::vector<Verb> submarine_search_verbs() {
  const Option engine{"--engine", "auto|plain|split",
                      "plain and split always search exhaustively (default: auto)"};
  const Option split{"--split", "M", "The split engine's coarse modulus: a factor of N coprime to N/M"};
  const Option swaps{"--swaps", "", "Classes also allow the exchange of times t and t+N"};
  return {
      {"solve",
       "N|A..B",
       1,
       1,
       "f(N), the fewest shots that win, computed afresh",
       "reckon submarine solve 10",
       {engine, split, {"--earliest", "", "Give the lexicographically first of the shortest strategies"}},
       run_solve_submarine},
      {"decide",
       "N L",
       2,
       2,
       "Is there a winning strategy of L shots?",
       "reckon submarine decide 12 18",
       {engine, split},
       run_decide},
      {"count",
       "N L",
       2,
       2,
       "How many lists of L shots win",
       "reckon submarine count 6 10 --classes",
       {engine, split, {"--classes", "", "Also count them up to symmetry"}, swaps},
       run_count},
      {"list",
       "N L",
       2,
       2,
       "Every winning list of L shots",
       "reckon submarine list 4 7 --classes",
       {engine, split, {"--classes", "", "Give only the earliest list of each class"}, swaps},
       run_list_strategies},
      {"canonical",
       "N SHOT...",
       1,
       any_number,
       "The earliest strategy of the same class",
       "reckon submarine canonical 3 1 2 0 2 1",
       {shot_file_option, swaps},
       run_canonical},
  };
}

}  // namespace reckon::cli
