// Evidence for "no strategy of L shots exists", which the separate program reckon-check confirms.
#pragma once

#include <iosfwd>

#include "reckon/submarine/search.hpp"

namespace reckon::submarine {

/// As `decide`, by a search of its own that streams its proof to `out`, on one thread. What was written is a
/// certificate only if the result is `no`; otherwise discard it. Throws FileError if the stream fails.
Decision certify(int n, int length, std::ostream& out, const SearchOptions& options = {},
                 const Control& control = {});

}  // namespace reckon::submarine
