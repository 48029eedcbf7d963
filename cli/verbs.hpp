// The command line as data: groups of verbs, each with its options and the function that runs it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace reckon::cli {

class Invocation;

enum class Exit { answered = 0, check_failed = 1, bad_input = 2, stopped = 3 };

struct Option {
  std::string name;   ///< "--engine"
  std::string value;  ///< How help shows its value, such as "FILE"; empty for a flag.
  std::string help;
};

inline constexpr std::size_t any_number = SIZE_MAX;

/// Every verb also takes --json, -o, --progress, --threads, --timeout, --memory and --seed.
struct Verb {
  std::string name;
  std::string operands;  ///< How help shows them: "N SHOT...".
  std::size_t least_operands = 0;
  std::size_t most_operands = 0;
  std::string summary;
  std::string example;  ///< A shell command that works as printed, in an empty folder, and exits 0.
  std::vector<Option> options;
  Exit (*run)(Invocation&) = nullptr;
};

struct Group {
  std::string name;
  std::string summary;
  std::vector<Verb> verbs;
};

std::vector<Group> groups();
std::vector<Option> common_options();

std::vector<Verb> submarine_search_verbs();
std::vector<Verb> submarine_strategy_verbs();
std::vector<Verb> lander_verbs();
std::vector<Verb> race_verbs();
std::vector<Verb> oeis_verbs();

}  // namespace reckon::cli
