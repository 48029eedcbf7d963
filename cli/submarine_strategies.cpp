#include "invocation.hpp"

namespace reckon::cli {

std::vector<Verb> submarine_strategy_verbs() { return {}; }

}  // namespace reckon::cli
