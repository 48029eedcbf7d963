// Short strategies are nearly always highly structured, and for larger N a search from nothing seldom falls
// into the right structure. So an attempt first makes a draft in a smaller space that favours one kind,
// chosen at random, and only then lets every shot move freely.
#include "submarine/bounds/attempt.hpp"

#include <algorithm>
#include <bit>

#include "submarine/bounds/constructions.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine {
namespace {

Draft search_from_drafts(const Plane& plane, int length, std::uint64_t steps, Random& random, Watch& watch);

class Drafter {
 public:
  Drafter(int n, std::uint64_t steps, Random& random, Watch& watch)
      : n_(n), steps_(steps), random_(random), watch_(watch) {}

  /// Shots to be cut or padded to `length`. They need not win.
  Strategy draft(int length) {
    switch (random_.below(6)) {
      case 0:
        return mirrored(length);
      case 1:
        return scaled();
      case 2:
        return swept(length);
      case 3:
        return from_divisor(length);
      case 4:
        return stretched(length);
      default:
        return Strategy(length, idle);
    }
  }

 private:
  int any_of(const std::vector<int>& values) { return values[random_.below(values.size())]; }

  Strategy search(const Plane& plane, const Strategy& start) {
    return plane.improve(start, steps_, random_, watch_).shots;
  }

  // Played backwards, the strategy is itself times a square root of 1.
  Strategy mirrored(int length) {
    std::vector<int> roots = units_mod(n_);
    std::erase_if(roots, [&](int x) { return (x * x - 1) % n_ != 0; });
    const int factor = random_.below(2) == 0 ? n_ - 1 : any_of(roots);
    return search(Plane(n_, {n_ - 1, mod(length - 1, n_), factor}), Strategy(length, idle));
  }

  // Multiplying the shots, and the times as counted from -1, by a unit leaves the strategy as it is. That
  // keeps the directions of 2N-1 shots, but of no other length near it.
  Strategy scaled() {
    int factor = any_of(units_mod(n_));
    for (int base = factor, power = random_.below(6); power > 0; --power) factor = factor * base % n_;
    const Plane plane(n_, {factor, mod(factor - 1, n_), factor},
                      random_.below(2) == 0 ? few_sweeps() : ShotFilter());
    return search(plane, Strategy(2 * n_ - 1, idle));
  }

  Strategy swept(int length) {
    return search(Plane(n_, {}, few_sweeps()), Strategy(std::min(length, 2 * n_ - 1), idle));
  }

  // Modulo the largest prime, every shot follows one of a few sweeps that all cross at time -1.
  ShotFilter few_sweeps() {
    const int prime = prime_factors(n_).back();
    std::vector<int> paces{0, 1};
    for (int more = 1 + random_.below(5); more > 0; --more) paces.push_back(random_.below(prime));
    return [prime, paces](int direction, Shot shot) {
      return std::ranges::any_of(paces,
                                 [&](int pace) { return (pace * (direction + 1) - shot) % prime == 0; });
    };
  }

  // A good strategy for M = N/p, or as nearly as a search comes.
  Strategy base_for(int m, int length) {
    return search_from_drafts(Plane(m), length, 2 * steps_, random_, watch_).shots;
  }

  // Each shot agrees mod M with a shot of the base in the same direction; the search chooses the rest.
  Strategy from_divisor(int length) {
    const int prime = any_of(prime_factors(n_)), m = n_ / prime;
    if (m < 4) return Strategy(length, idle);
    const Strategy base = base_for(m, ceil_div(length, prime));
    const auto allowed = [&](int direction, Shot shot) {
      for (std::size_t t = direction % m; t < base.size(); t += m) {
        if (base[t] == shot % m) return true;
      }
      return false;
    };
    return search(Plane(n_, {}, allowed), Strategy(length, idle));
  }

  // The stretch of a base for N/2.
  Strategy stretched(int length) {
    const int m = n_ / 2;
    if (n_ % 2 != 0 || m < 4) return Strategy(length, idle);
    // The stretch falls short of two rounds by as much as the base does. Asking less of the base leaves more
    // to do.
    const int shortfall = std::clamp(2 * n_ - length, 0, m);
    Strategy base = base_for(m, n_ - shortfall + random_.below(shortfall / 2 + 1));
    std::ranges::replace(base, idle, 0);
    return stretch(n_, m, {std::ssize(base), "", [&] { return base; }}).shots();
  }

  int n_;
  std::uint64_t steps_;
  Random& random_;
  Watch& watch_;
};

// Some structures show at once and others only after a long search, so the steps are shared among a random
// number of drafts.
Draft search_from_drafts(const Plane& plane, int length, std::uint64_t steps, Random& random, Watch& watch) {
  const int drafts = 1 << random.below(std::min<int>(5, std::bit_width(steps / 2000 + 1)));
  Draft best{.missed = plane.targets() + 1};
  for (int i = 0; i < drafts && best.missed > 0; ++i) {
    Strategy shots = Drafter(plane.n(), steps / drafts, random, watch).draft(length);
    shots.resize(length, idle);
    Draft draft = plane.improve(shots, steps / drafts / 4, random, watch);
    if (draft.missed < best.missed) best = std::move(draft);
  }
  return plane.improve(best.shots, steps / 2, random, watch);
}

std::optional<Strategy> if_winning(Draft draft) {
  if (draft.missed > 0) return std::nullopt;
  std::ranges::replace(draft.shots, idle, 0);
  return std::move(draft.shots);
}

// A shot can go from either end, after trading places with any shot in the same direction.
Strategy without_cheapest_end(const Plane& plane, Strategy shots, Random& random, Watch& watch) {
  Draft best{.missed = plane.targets() + 1};
  for (int end = 0; end < 2; ++end) {
    std::ranges::reverse(shots);
    for (auto t = std::ssize(shots) - 1; t >= 0; t -= plane.n()) {
      Strategy shorter = shots;
      shorter[t] = shorter.back();
      shorter.pop_back();
      Draft draft = plane.improve(shorter, 0, random, watch);
      if (draft.missed < best.missed) best = std::move(draft);
    }
  }
  return best.shots;
}

}  // namespace

std::optional<Strategy> attempt(const Plane& plane, int length, std::uint64_t steps, Random& random,
                                Watch& watch) {
  return if_winning(search_from_drafts(plane, length, steps, random, watch));
}

Strategy shorten(const Plane& plane, Strategy shots, std::uint64_t steps, Random& random, Watch& watch) {
  while (shots.size() > 1) {
    auto shorter =
        if_winning(plane.improve(without_cheapest_end(plane, shots, random, watch), steps, random, watch));
    if (!shorter) break;
    shots = std::move(*shorter);
  }
  return shots;
}

std::optional<Strategy> local_search(int n, int length, std::uint64_t steps, std::uint64_t seed,
                                     Watch& watch) {
  if (n > max_local_n || length < n) return std::nullopt;
  if (n == 1) return Strategy(length, 0);
  const Plane plane(n);
  Random random(seed);
  const std::uint64_t each = 10 * n * n;
  for (std::uint64_t spent = 0; spent < steps && !watch.stopped(); spent += 2 * each) {
    if (auto shots = attempt(plane, length, each, random, watch)) return shots;
    watch.report(static_cast<double>(spent + 2 * each) / static_cast<double>(steps));
  }
  return std::nullopt;
}

}  // namespace reckon::submarine
