// Lower bounds that need no search. Each is proved in docs/submarine-proofs.md.
#include <fmt/core.h>

#include <algorithm>

#include "submarine/bounds/fresh.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine {
namespace {

// For N = m*p, each of the m^2 classes of submarines mod m is a plane mod p, and each shot serves m classes.
// A class needs (3p+1)/2 shots, or else p shots at times congruent mod p, which span p(p-1)+1 steps.
std::int64_t blocking_set_bound(std::int64_t n, std::int64_t odd_prime) {
  return std::min(n / odd_prime * ((3 * odd_prime + 1) / 2), odd_prime * (odd_prime - 1) + 1);
}

}  // namespace

TheoremBound theorem_lower_bound(int n) {
  const std::vector<int> primes = prime_factors(n);
  if (primes.empty()) return {1, "counting"};
  if (primes.size() == 1) return {2 * std::int64_t{n} - 1, "the prime-power theorem"};
  const int largest = primes.back();
  const std::int64_t blocking = blocking_set_bound(n, largest);
  if (blocking <= n + 1) return {n + 1, "counting"};
  return {blocking, fmt::format("Blokhuis's bound on blocking sets mod {}", largest)};
}

}  // namespace reckon::submarine
