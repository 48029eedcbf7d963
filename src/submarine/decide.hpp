// The parts of `decide` that other searches share.
#pragma once

#include "reckon/submarine/search.hpp"

namespace reckon::submarine {

/// Returns `shots` after replaying them, and throws std::logic_error if they lose: no answer leaves
/// unchecked.
Strategy verified(int n, Strategy shots);

/// A decision that is still unknown, with the bounds that theorems and constructions give.
Decision open_decision(int n, int length);

/// Enters the answer, and narrows the bounds to match. A strategy is verified, and padded if it is short.
void answer_yes(Decision& decision, Strategy shots);
void answer_no(Decision& decision);

/// How long local search is tried before an exhaustive search, whose cost grows exponentially with N.
std::uint64_t quick_search_steps(int n);

/// `decide` without its short cuts.
Decision decide_by_search(int n, int length, const SearchOptions& options, const Control& control);

}  // namespace reckon::submarine
