// What the fuzz targets share. A parser must either refuse its input with one printable line, or return a
// value that keeps its promises. Any other exception, and any report of a sanitizer, is a fault.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "reckon/control.hpp"
#include "support/text.hpp"

namespace reckon::fuzz {

/// Each target defines this.
void try_input(std::string_view bytes);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

/// What `parse` returns, or nothing if it refuses its input.
template <typename Refusal = InputError>
auto attempt(const auto& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Refusal& refusal) {
    const std::string_view message = refusal.what();
    require(!message.empty() && message.size() < 400, "a refusal is short");
    require(printable(message) == message, "a refusal is one printable line");
    return std::nullopt;
  }
}

/// Whether the text seems to hold a number of 10^3 to 10^7 digits. Each takes as long as thousands of other
/// inputs, and the tests of the limits cover them.
inline bool has_slow_power(std::string_view text) {
  for (std::size_t at = 0; (at = text.find_first_of("eE^", at)) != std::string_view::npos;) {
    const std::string_view exponent = text.substr(++at, 12);
    const double size = std::abs(std::strtod(std::string(exponent).c_str(), nullptr));
    if (size >= 1e3 && size <= 1e7) return true;
  }
  return false;
}

}  // namespace reckon::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): a target is one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  reckon::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
