// The main tree of a split proof: all shots are chosen modulo m first.

#pragma once

#include <optional>
#include <vector>

#include "cover.hpp"
#include "lemmas.hpp"

namespace reckon::submarine::certificate {

// Returns lines that cover Z_n², one for each time at most, where n is m times the order of the
// table's plane; or else nothing, having written a tree that shows why not.
std::optional<std::vector<Line>> find_cover_by_split(int m, int length, const Profiles& profiles,
                                                     const std::vector<bool>& hopeless,
                                                     Transcript& transcript, double share);

}  // namespace reckon::submarine::certificate
