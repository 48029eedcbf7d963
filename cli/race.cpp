#include "invocation.hpp"

namespace reckon::cli {

std::vector<Verb> race_verbs() { return {}; }

}  // namespace reckon::cli
