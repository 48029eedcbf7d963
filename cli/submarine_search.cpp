#include "invocation.hpp"

namespace reckon::cli {

std::vector<Verb> submarine_search_verbs() { return {}; }

}  // namespace reckon::cli
