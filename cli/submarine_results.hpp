// How the results of decide, count and merge are shown: as JSON, and as text that `verify --file` can read.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "reckon/submarine/journal.hpp"

namespace reckon::cli {

std::string bounds_text(int n, int lower, int upper);

nlohmann::ordered_json result_json(const submarine::Decision& decision);
nlohmann::ordered_json result_json(const submarine::Count& count);
nlohmann::ordered_json result_json(const submarine::Estimate& estimate);

/// Whole lines.
std::string result_text(const submarine::Decision& decision);
std::string result_text(const submarine::Count& count);
std::string result_text(const submarine::Estimate& estimate);

}  // namespace reckon::cli
