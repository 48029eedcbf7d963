// What the fuzz targets share. A parser must either refuse its input with one printable line, or return a
// value that keeps its promises. Any other exception, and any report of a sanitizer, is a fault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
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

}  // namespace reckon::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): a target is one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  reckon::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
