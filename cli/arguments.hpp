// From the words of a command line to a verb and its arguments.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "verbs.hpp"

namespace reckon::cli {

struct Arguments {
  const Verb* verb = nullptr;  ///< Null if the command only asks for `help`.
  std::string help;            ///< The text that --help or --version prints.
  std::vector<std::string> operands;
  std::map<std::string, std::string, std::less<>> options;  ///< By long name; a flag's value is empty.
};

/// Throws InputError on bad usage.
Arguments parse_arguments(const std::vector<Group>& groups, const std::vector<std::string>& words);

}  // namespace reckon::cli
