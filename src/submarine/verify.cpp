// The verifier: for each velocity, mark the start that each shot hits, and look for a start left unmarked.
#include <fmt/core.h>

#include "reckon/submarine/game.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine {

Verdict verify(int n, const Strategy& shots, const Control& /*control*/) {
  if (n < 1 || n > max_n) throw InputError(fmt::format("N must be from 1 to {}, not {}", max_n, n));
  Verdict verdict{.n = n, .length = std::ssize(shots)};
  for (int velocity = 0; velocity < n; ++velocity) {
    std::vector<bool> hit(n);
    for (std::int64_t t = 0; t < verdict.length; ++t) {
      if (shots[t] != idle) hit[mod(shots[t] - velocity * t, n)] = true;
    }
    for (int start = 0; start < n; ++start) {
      if (!hit[start] && verdict.escapes++ == 0) verdict.escape = Submarine{start, velocity};
    }
  }
  verdict.wins = verdict.escapes == 0;
  return verdict;
}

}  // namespace reckon::submarine
