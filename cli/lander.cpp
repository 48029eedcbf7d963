#include "invocation.hpp"

namespace reckon::cli {

std::vector<Verb> lander_verbs() { return {}; }

}  // namespace reckon::cli
