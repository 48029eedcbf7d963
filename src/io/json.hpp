// JSON for the front ends. Keys keep the order in which they were added.
#pragma once

#include <nlohmann/json.hpp>

namespace reckon::io {

using Json = nlohmann::ordered_json;

}  // namespace reckon::io
