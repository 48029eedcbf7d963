// `check` with the formula under test laid open, so that a test can hand it a wrong one.
#pragma once

#include <cstdint>
#include <vector>

#include "reckon/lander.hpp"

namespace reckon::lander {

using Formula = std::int64_t (*)(std::int64_t velocity, std::int64_t altitude);

std::vector<Claim> check_with(Formula formula, int depth, int triples_depth, const Control& control);

}  // namespace reckon::lander
