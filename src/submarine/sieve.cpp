// Inclusion and exclusion. The strategies that miss every submarine of a set S are easy to count: each free
// time may fire any shot that hits none of them. The winning strategies are the sum of those counts over all
// S, with a minus sign where S has an odd size.
#include "submarine/sieve.hpp"

#include <bit>
#include <climits>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "submarine/fleet.hpp"

namespace reckon::submarine {
namespace {

int all_free_times(const Variant& game, int length) {
  const std::vector<int> times = game.free_times(length);
  return std::reduce(times.begin(), times.end());
}

// Submarines of one speed are never in one place, so any k of them forbid k shots at every time.
mpz_class sieve_one_speed(int n, int survivors, int free_times) {
  mpz_class count = 0, sets, strategies;
  for (int k = 0; k <= survivors; ++k) {
    mpz_bin_uiui(sets.get_mpz_t(), survivors, k);
    mpz_ui_pow_ui(strategies.get_mpz_t(), n - k, free_times);
    count += (k % 2 == 0 ? 1 : -1) * sets * strategies;
  }
  return count;
}

class SetSieve {
 public:
  SetSieve(const Variant& game, int length, Watch& watch)
      : n_(game.n), free_times_(game.free_times(length)), survivors_(Fleet(game).points()), watch_(watch) {}

  std::optional<mpz_class> run() {
    std::vector<exact::ShotSet> allowed((survivors_.size() + 1) * n_, exact::all_shots(n_));
    if (!add_sets(0, allowed, true)) return std::nullopt;
    return count_;
  }

 private:
  // The first N of `allowed` are the shots of each direction that miss the present set, and the rest is room.
  // Adds the terms of that set and of those that also hold survivors from `next` on. Returns whether to go
  // on.
  bool add_sets(std::size_t next, std::span<exact::ShotSet> allowed, bool is_even) {
    ++sets_;
    if (sets_ % 4096 == 0 && watch_.stopped_at(sets_, std::exp2(survivors_.size()))) return false;
    add_term(allowed, is_even);
    for (; next < survivors_.size(); ++next) {
      const int a = survivors_[next] % n_, v = survivors_[next] / n_;
      for (int d = 0; d < n_; ++d) allowed[n_ + d] = allowed[d] & ~exact::only((a + v * d) % n_);
      if (!add_sets(next + 1, allowed.subspan(n_), !is_even)) return false;
    }
    return true;
  }

  // Factors are gathered in a machine word for as long as they fit.
  void add_term(std::span<const exact::ShotSet> allowed, bool is_even) {
    term_ = is_even ? 1 : -1;
    unsigned long word = 1;
    for (int d = 0; d < n_; ++d) {
      for (int time = 0; time < free_times_[d]; ++time) {
        word *= std::popcount(allowed[d]);
        if (word <= ULONG_MAX / max_search_n) continue;
        term_ *= word;
        word = 1;
      }
    }
    mpz_addmul_ui(count_.get_mpz_t(), term_.get_mpz_t(), word);
  }

  int n_;
  std::vector<int> free_times_, survivors_;
  Watch& watch_;
  std::uint64_t sets_ = 0;
  mpz_class count_ = 0, term_;
};

}  // namespace

bool suits_sieve(const Variant& game, int length) {
  return game.speeds.size() == 1 || (Fleet(game).points().size() <= 24 && all_free_times(game, length) > 8);
}

std::optional<mpz_class> count_by_sieve(const Variant& game, int length, Watch& watch) {
  if (game.speeds.size() > 1) return SetSieve(game, length, watch).run();
  return sieve_one_speed(game.n, static_cast<int>(Fleet(game).points().size()), all_free_times(game, length));
}

}  // namespace reckon::submarine
