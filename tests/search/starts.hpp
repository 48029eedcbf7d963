// For tests that follow a known strategy through a search.
#pragma once

#include <hwy/targets.h>

#include <algorithm>
#include <cstdlib>

#include "submarine/exact/coarse/coarse_search.hpp"
#include "submarine/exact/counting/families.hpp"
#include "submarine/exact/plan.hpp"
#include "submarine/symmetry.hpp"

namespace reckon::submarine::exact {

template <typename Test>
void for_each_instruction_set(Test test) {
  for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
    hwy::SetSupportedTargetsForTest(targets);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
  setenv("RECKON_SIMD", "scalar", 1);
  test();
  unsetenv("RECKON_SIMD");
}

struct Case {
  int n, length, modulus;
};

inline std::vector<std::uint8_t> start_of(const Strategy& shots, const Split& split, int depth) {
  std::vector<std::uint8_t> start;
  for (const Cell& cell : std::span(split.cells).first(depth)) {
    for (int t = cell.direction; t < split.length; t += split.period) start.push_back(shots[t] % split.m);
    std::sort(start.end() - cell.size, start.end());
  }
  return start;
}

using Shots = std::vector<std::uint8_t>;

inline const Control one_thread{.threads = 1};

inline Shots pattern_of(const Strategy& shots, const Split& split) {
  return start_of(shots, split, std::ssize(split.cells));
}

inline std::vector<Shots> patterns_of(CoarseSearch& search, const Shots& start, Pulse& pulse) {
  std::vector<Shots> patterns;
  search.run(start, pulse, [&](std::span<const std::uint8_t> shots) {
    patterns.emplace_back(shots.begin(), shots.end());
    return true;
  });
  return patterns;
}

inline std::vector<Shots> patterns_of(const Split& split, const Cuts& cuts, const Shots& start = {}) {
  Watch watch(one_thread, "test");
  const CoarseStage stage = CoarseStage::build(split, cuts, watch).value();
  Pulse pulse([] { return false; });
  return patterns_of(*stage.search(), start, pulse);
}

// Searches below a start, with every cut on, for a strategy of the class of a known one.
inline bool search_meets(int n, Worker& worker, const Units::Start& start, const Strategy& known) {
  const Strategy wanted = earliest_image(n, known, true).shots;
  Pulse pulse([] { return false; });
  return !worker.search(start, pulse, [&](const Family& family) {
    return for_each_sorted(
        n, family, [&](const Strategy& shots) { return earliest_image(n, shots, true).shots != wanted; });
  });
}

}  // namespace reckon::submarine::exact
