// The lower bounds that docs/submarine-proofs.md proves. The checker works out what a theorem gives for N.
// It does not check the proof, which scripts/prove has Coq do, and so it names the theorem that it assumes.

#include "theorems.hpp"

#include <algorithm>
#include <numeric>

namespace reckon_check {
namespace {

// Whether r is the whole of some prime's power in n.
bool is_prime_part(int r, int n) { return n % r == 0 && prime_of(r) != 0 && std::gcd(r, n / r) == 1; }

// m lines of Z_m² in distinct directions hold at least m times the product of the rates of m's prime parts.
std::int64_t least_union(int m) {
  std::int64_t points = m, denominator = 1;
  for (int r = 2; r <= m; ++r) {
    if (!is_prime_part(r, m)) continue;
    std::int64_t gcds = 0;
    for (int d = 0; d < r; ++d) gcds += std::gcd(d, r);
    const std::int64_t c = gcds / r;
    points *= (2 * c + 1) * r - gcds;
    denominator *= c * (c + 1);
  }
  return (points + denominator - 1) / denominator;
}

// Over the ordered pairs of times of one layer, the most points that their lines mod m can have in common.
// Each time makes a pair with itself, and 2·(length - d) pairs are d apart.
std::int64_t most_meetings(int m, int q, int length) {
  std::int64_t meetings = std::int64_t{length} * m;
  for (int d = q; d < length; d += q) meetings += std::int64_t{2} * (length - d) * std::gcd(d, m);
  return meetings;
}

// Whether the length is too short for a column, if at most this many classes are full in the whole plane.
bool column_is_short(const Split& split, std::int64_t full_classes) {
  const std::int64_t p = prime_of(split.q), u = split.q / p, blocking = (3 * p + 1) / 2;
  const std::int64_t needed = split.m * blocking - full_classes / split.m * (blocking - p);
  std::int64_t missing = needed;
  for (int r = 0; r < p; ++r) missing -= (split.length + p - 1 - r) / p / u;
  const std::int64_t large_classes = u > 1 && missing > 0 ? (missing + blocking - 1) / blocking : 0;
  return split.length < u * needed + large_classes * (u / p * (2 * p * p + 2 - p) - u * blocking);
}

bool one_column_applies(const Split& split) {
  const std::int64_t m = split.m, q = split.q, p = prime_of(split.q), u = q / p, length = split.length;
  const std::int64_t long_residues = std::clamp<std::int64_t>(length - p * (q - 1), 0, p);
  if (3 * ((length + p - 1) / p) + 1 < 4 * q && column_is_short(split, long_residues)) return true;
  const std::int64_t spare =
      most_meetings(split.m, split.q, split.length) + m * length - m * m * u * (6 * p - 4);
  return p > 3 && column_is_short(split, std::max<std::int64_t>(spare, 0) / (u * (p - 1) * (p - 4)));
}

// The theorem speaks of the multiples of m·p, so a shorter length is rounded up.
bool variance_applies(const Split& split) {
  const std::int64_t m = split.m, p = prime_of(split.q), u = split.q / p,
                     h = (split.length + m * p - 1) / (m * p);
  std::int64_t unevenness = 0;
  for (int d = 0; d < m; ++d) {
    const std::int64_t e = std::gcd(d, m), each = p / e;
    unevenness += e * (p * p + e * each * (each + 1) - (2 * each + 1) * p);
  }
  const std::int64_t slope = p * p + (p > 5 ? (p - 3) * (p - 5) : 0);
  return h * h * unevenness + slope * u * m * p * (h - u) < m * u * u * p * p * (p - 1);
}

bool theorem_applies(const std::string& name, const Split& split) {
  const std::int64_t n = split.n, length = split.length, m = split.m, q = split.q, p = prime_of(split.q);
  if (name == "kakeya") return m * length < m * m * (q - q / p) + q * least_union(split.m);
  if (name == "parity") return p == 2 && m == 3 && length < 3 * n / 2 - 1;
  if (name == "two-columns") return m == 2 && q % 27 == 0 && length < 16 * n / 9;
  if (name == "variance") return variance_applies(split);
  if (p == 2) return false;
  if (name == "blokhuis") return length < std::min(n / p * (3 * p + 1) / 2, p * (q - 1) + 1);
  if (name == "one-column") return one_column_applies(split);
  return m > 1 && length < 2 * n &&
         (p + 1) * (n * m * p - most_meetings(split.m, split.q, split.length)) >
             (p - 3) * (2 * p - 3) * m * (length - n);
}

}  // namespace

std::string check_theorem(Reader& reader, int n, int length) {
  for (const std::string name : {"kakeya", "parity", "blokhuis", "second-moment", "one-column", "two-columns",
                                 "variance", "weights", "rainbow", "equality"}) {
    if (!reader.optional_word(name)) continue;
    const int q = reader.number("q", 2, n);
    reader.require(is_prime_part(q, n), "q must be a prime power that is coprime to N/q");
    const Split split{n, length, n / q, q};
    if (name == "weights") {
      check_weights(reader, split);
    } else if (name == "rainbow") {
      check_rainbows(reader, split);
    } else if (name == "equality") {
      check_equality(reader, split);
    } else {
      reader.require(theorem_applies(name, split), "the theorem does not give so much");
    }
    return name + " " + std::to_string(q);
  }
  reader.word("counting");
  reader.require(length < n || (length == n && n > 1), "the theorem does not give so much");
  return "counting";
}

}  // namespace reckon_check
