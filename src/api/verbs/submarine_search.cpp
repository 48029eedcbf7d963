// The verbs of exact search: solve, decide, count and list.
#include <mutex>

#include "api/verbs/submarine_results.hpp"
#include "io/shots.hpp"
#include "support/watch.hpp"

namespace reckon::api {
namespace {

submarine::SearchOptions search_options(const Request& request, int n) {
  return {.engine = request.choice<submarine::Engine>("engine"),
          .split = static_cast<int>(request.optional_integer("split").value_or(0)),
          .seed = request.seed(),
          .given = read_given(request, n).shots,
          .speeds = read_speeds(request, n)};
}

// The same, with a warning of any given shots that were reduced mod N.
submarine::SearchOptions read_options(Call& call, int n) {
  for (const std::string& note : read_given(call, n).notes) call.warn(note);
  return search_options(call, n);
}

void check_exact_search(const Request& request) {
  const auto [first, last] = request.range("n");
  for (auto n = static_cast<int>(first); n <= last; ++n)
    submarine::check_search(n, search_options(request, n));
  check_drawable(request);
  for (const char* variant : {"given", "speeds"}) {
    request.forbid(variant, {"classes", "swaps"}, "the symmetries of a class need not hold in a variant");
    request.forbid(variant, {"journal", "shard", "layout", "estimate", "certificate"},
                   "that is for the whole game only");
  }
}

struct Question {
  int n = 0;
  int length = 0;
};

Question read_question(const Request& request) {
  return {static_cast<int>(request.integer("n")), static_cast<int>(request.integer("length"))};
}

// From "I/M", or from a pair.
submarine::Shard read_shard(const Request& request) {
  const std::string what = request.label("shard");
  List parts;
  if (const auto* text = request.value("shard").as<std::string>()) {
    const std::size_t slash = text->find('/');
    if (slash == std::string::npos)
      throw InputError(fmt::format("{} must be I/M, such as 0/10, not {}", what, quote(*text)));
    parts = pair(text->substr(0, slash), text->substr(slash + 1));
  } else if (const auto* list = request.value("shard").as<List>()) {
    parts = *list;
  }
  if (parts.size != 2) throw InputError(what + " must be a pair (I, M), such as (0, 10)");
  const auto count = to_integer(parts.at(1), "M in " + what + " I/M", 1, submarine::max_shards);
  return {static_cast<int>(to_integer(parts.at(0), "I in " + what + " I/M", 0, count - 1)),
          static_cast<int>(count)};
}

// Nothing if no option asks for a job.
std::optional<submarine::Job> read_job(Call& call) {
  submarine::Job job{.journal = call.text("journal"), .shard = {}, .layout = call.text("layout")};
  if (call.has("shard")) job.shard = read_shard(call);
  if (call.has("journal")) {
    if (job.journal.empty() || job.journal == "-")
      throw InputError(spelled({"journal"}) + " needs the name of a file");
  } else if (job.shard) {
    call.note(fmt::format("without {}, this shard leaves nothing for merge to read", spelled({"journal"})));
  } else if (job.layout.empty()) {
    return std::nullopt;
  }
  return job;
}

Exit give_estimate(Call& call, const auto& options) {
  call.forbid("estimate", {"journal", "shard"}, "it samples the whole search, and keeps nothing");
  const auto [n, length] = read_question(call);
  return give_result(call, submarine::estimate(n, length, options, call.text("layout"), call.control()));
}

// After a stop the remaining rows still come, at once, with the bounds that need no search.
Exit submarine_solve(Call& call) {
  const auto [first, last] = call.range("n");
  Exit exit = Exit::answered;
  for (auto n = static_cast<int>(first); n <= last; ++n) {
    const submarine::SolveOptions options{.search = read_options(call, n), .earliest = call.has("earliest")};
    if (give_result(call, submarine::solve(n, options, call.control())) == Exit::stopped)
      exit = Exit::stopped;
    call.out().flush();
  }
  return exit;
}

Exit submarine_decide(Call& call) {
  const auto [n, length] = read_question(call);
  const submarine::SearchOptions options = read_options(call, n);
  if (call.has("certificate")) {
    const auto shard = call.has("shard") ? std::optional(read_shard(call)) : std::nullopt;
    return decide_with_certificate(call, n, length, options, shard);
  }
  if (call.has("estimate")) return give_estimate(call, options);
  const auto job = read_job(call);
  return give_result(call, job ? submarine::decide(n, length, options, *job, call.control())
                               : submarine::decide(n, length, options, call.control()));
}

Exit submarine_count(Call& call) {
  const auto [n, length] = read_question(call);
  const submarine::CountOptions options{read_options(call, n), call.has("classes"), call.has("swaps")};
  if (call.has("estimate")) return give_estimate(call, options);
  const auto job = read_job(call);
  return give_result(call, job ? submarine::count(n, length, options, *job, call.control())
                               : submarine::count(n, length, options, call.control()));
}

Exit submarine_list(Call& call) {
  const auto [n, length] = read_question(call);
  const submarine::ListOptions options{read_options(call, n), call.has("classes"), call.has("swaps")};
  // Progress would be shown by one thread while another writes the lists.
  Control control = call.control();
  std::mutex writing;
  control.progress = [&](const Progress& progress) {
    const std::lock_guard lock(writing);
    call.out().flush();
    call.control().progress(progress);
  };
  const Object variant = variant_keys(read_variant(call, n));
  std::int64_t left = call.optional_integer("limit").value_or(INT64_MAX);
  const auto give = [&](const submarine::Strategy& shots) {
    const std::lock_guard lock(writing);
    if (call.in_words()) {
      io::write_shots(call.out(), shots);
      call.out() << '\n';
    } else {
      call.give(joined(variant, {shots_key(shot_list(shots))}));
    }
    return --left > 0;
  };
  const submarine::Listing listing = submarine::list_strategies(n, length, give, options, control);
  if (!listing.stopped_by) return Exit::answered;
  return call.cut_short(stop_text(*listing.stopped_by) + " before the end of the list");
}

Field searched(const Field& n) {
  return n.called("N for exact search")
      .beyond("for a larger N, `find` gives a short strategy and `bounds` says what is known");
}

}  // namespace

std::vector<Verb> submarine_search_verbs() {
  const std::vector<Field> question{
      searched(size_operand(submarine::max_search_n)),
      field::integer("length", "L", 0, submarine::max_length, "The number of shots").called("the length L")};
  const std::vector<Field> engines{
      field::choice("engine", "auto|plain|split",
                    "plain and split always search exhaustively (default: auto)")
          .by_default("auto"),
      field::integer("split", "M", 1, submarine::max_search_n,
                     "The split engine's coarse modulus: a factor of N coprime to N/M"),
      given_option(), speeds_option()};
  const std::vector<Field> jobs = joined(
      engines,
      {field::journal("journal", "FILE", "Record finished work in FILE, and resume from it if it exists"),
       field::text("shard", "I/M", "Search only part I (from 0) of M; merge adds up their journals")
           .typed("Shard"),
       field::text("layout", "NAME", "Cut the search into work units as merge or an estimate names it"),
       field::flag("estimate", "Sample the search and forecast its cost, instead of running it")
           .not_in_python()});
  const Field swaps = field::flag("swaps", "Classes also allow the exchange of times t and t+N");
  const std::string limits = "seed threads timeout memory";
  return {
      {.name = "solve",
       .summary = "f(N), the fewest shots that win, computed afresh",
       .example = "reckon submarine solve 10",
       .operands = {searched(
           field::range("n", "N|A..B", 1, submarine::max_search_n, "The number of places"))},
       .options = joined(
           engines, {field::flag("earliest", "Give the lexicographically first of the shortest strategies"),
                     draw_strategy_option()}),
       .results = {solution_result()},
       .gives = Gives::each,
       .limits = limits,
       .run = submarine_solve,
       .check = check_exact_search},
      {.name = "decide",
       .summary = "Is there a winning strategy of L shots?",
       .example = "reckon submarine decide 12 18",
       .operands = question,
       .options = joined(jobs, {field::output("certificate", "FILE",
                                              "Write a proof of a no, or a shard of it, for reckon-check")}),
       .results = {decision_result(), estimate_result()},
       .limits = limits,
       .run = submarine_decide,
       .check = check_exact_search},
      {.name = "count",
       .summary = "How many lists of L shots win",
       .example = "reckon submarine count 6 10 --classes",
       .operands = question,
       .options = joined(jobs, {field::flag("classes", "Also count them up to symmetry"), swaps}),
       .results = {count_result(), estimate_result()},
       .limits = limits,
       .run = submarine_count,
       .check = check_exact_search},
      {.name = "list",
       .summary = "Every winning list of L shots",
       .example = "reckon submarine list 4 7 --classes",
       .operands = question,
       .options =
           joined(engines, {field::flag("classes", "Give only the earliest list of each class"), swaps,
                            field::integer("limit", "K", 1, INT64_MAX, "End the search after K lists")}),
       .results = {{"Listed", "A winning list", joined(variant_keys({}), {shots_key(shot_list({}))})}},
       .gives = Gives::stream,
       .only_key = "shots",
       .limits = limits,
       .run = submarine_list,
       .check = check_exact_search}};
}

}  // namespace reckon::api
