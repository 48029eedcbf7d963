#include "verbs.hpp"

namespace reckon::cli {

std::vector<Group> groups() {
  std::vector<Verb> submarine = submarine_search_verbs();
  for (Verb& verb : submarine_strategy_verbs()) submarine.push_back(std::move(verb));
  return {{"submarine", "The fewest shots sure to hit a submarine at a + v*t mod N", submarine},
          {"lander", "Integer Lunar Lander (OEIS A360923), on pairs and on triples", lander_verbs()},
          {"race", "Racetrack: the fastest drive on a track", race_verbs()},
          {"oeis", "Terms and b-files of the sequences that reckon computes", oeis_verbs()}};
}

std::vector<Option> common_options() {
  return {{"--json", "", "Print one JSON object for each result, one a line"},
          {"-o,--output", "FILE", "Write the result to FILE, whole or not at all"},
          {"--threads", "K", "Search on K threads (default: every CPU that the process may use)"},
          {"--timeout", "DURATION", "Stop the whole command after this long: 90, 0.5s, 10m, 2h"},
          {"--memory", "SIZE", "Stop before a search needs more than this: 512M, 4G"},
          {"--seed", "S", "Seed for random choices (default 0)"},
          {"--progress", "", "Show progress even if standard error is not a terminal"}};
}

}  // namespace reckon::cli
