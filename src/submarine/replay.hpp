// The heart of the verifier: a strategy played against the N submarines of one velocity.
#pragma once

#include <cstdint>
#include <vector>

#include "reckon/submarine/game.hpp"

namespace reckon::submarine {

/// Throws InputError unless n is from 1 to max_n and every shot is a position or idle.
void check_strategy(int n, const Strategy& shots);

class Replay {
 public:
  struct Escapes {
    int count = 0;
    int first_start = 0;  ///< Meaningful if count > 0.
  };

  /// `shots` must have passed check_strategy, and must outlive the replay.
  Replay(int n, const Strategy& shots) : n_(n), shots_(shots), hit_(n / 64 + 1) {}

  /// Takes time in proportion to the strategy's length, however large N is.
  Escapes escapes(int velocity);

 private:
  int n_;
  const Strategy& shots_;
  std::vector<std::uint64_t> hit_;  // One bit for each start; all zero between calls.
};

}  // namespace reckon::submarine
