// Exact arithmetic on machine integers.
#pragma once

#include <cstdint>
#include <vector>

namespace reckon {

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

/// The residue of x from 0 to n-1.
constexpr int mod(std::int64_t x, int n) {
  const auto rest = static_cast<int>(x % n);
  return rest < 0 ? rest + n : rest;
}

/// Quotients rounded down and up, for a positive divisor.
template <typename T>
constexpr T floor_div(T x, T divisor) {
  return x / divisor - (x % divisor < 0 ? 1 : 0);
}
template <typename T>
constexpr T ceil_div(T x, T divisor) {
  return x / divisor + (x % divisor > 0 ? 1 : 0);
}

/// The square root of x >= 0, rounded down.
std::int64_t floor_sqrt(std::int64_t x);

/// The distinct primes of n, ascending.
std::vector<int> prime_factors(int n);

/// The residues from 0 to n-1 that are coprime to n, ascending. For n = 1 that is 0.
std::vector<int> units_mod(int n);

/// The inverse of a unit x mod n.
int inverse_mod(int x, int n);

}  // namespace reckon
