// The ways to run decide and count: plainly, with a certificate, with a journal, as a shard, or as an
// estimate.
#pragma once

#include <vector>

#include "invocation.hpp"
#include "reckon/submarine/search.hpp"

namespace reckon::cli {

/// `options`, followed by --journal, --shard, --layout and --estimate.
std::vector<Option> with_job_options(std::vector<Option> options);

Exit run_decision(Invocation& run, int n, int length, const submarine::SearchOptions& options);
Exit run_counting(Invocation& run, int n, int length, const submarine::CountOptions& options);
Exit run_merge(Invocation& run);

}  // namespace reckon::cli
