// The man page and the bash completion, written from the tables of verbs so that neither can go stale.
#pragma once

#include <string>
#include <vector>

#include "verbs.hpp"

namespace reckon::cli {

std::string man_page(const std::vector<Group>& groups);
std::string bash_completion(const std::vector<Group>& groups);

}  // namespace reckon::cli
