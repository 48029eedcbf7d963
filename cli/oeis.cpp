#include "invocation.hpp"

namespace reckon::cli {

std::vector<Verb> oeis_verbs() { return {}; }

}  // namespace reckon::cli
