// Searches for a strategy, and writes a certificate if there is none. docs/certificates.md gives the format.
// This search shares nothing with the engines in exact/, so each confirms the other.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "reckon/submarine/game.hpp"
#include "support/watch.hpp"

namespace reckon::submarine::certificate {

// The limits of the format, which the checker enforces too.
inline constexpr int max_length = 512;
inline constexpr int max_profiles = 1 << 24;

struct Attempt {
  bool finished = false;             // False if the watch stopped it.
  std::optional<Strategy> strategy;  // If there is one, what was written is no certificate.
  std::uint64_t nodes = 0;
};

// Whether the table of a split proof with the coarse modulus m is within the format's limit.
bool table_fits(int n, int length, int m);

// m = 1 gives a plain proof. Any other m must be a proper divisor of n whose table fits.
Attempt write_certificate(int n, int length, int m, std::ostream& out, Watch& watch);

}  // namespace reckon::submarine::certificate
