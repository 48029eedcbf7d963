#include <gtest/gtest.h>

#include <numeric>

#include "support/arithmetic.hpp"
#include "support/big.hpp"
#include "support/parallel.hpp"

namespace reckon {
namespace {

TEST(Arithmetic, RoundsTheRightWay) {
  EXPECT_EQ(mod(-7, 5), 3);
  EXPECT_EQ(floor_div(-7, 2), -4);
  EXPECT_EQ(ceil_div(-7, 2), -3);
  EXPECT_EQ(floor_sqrt(INT64_MAX), 3037000499);
  EXPECT_EQ(floor_sqrt(3037000499LL * 3037000499LL - 1), 3037000498);
  EXPECT_EQ(prime_factors(360), (std::vector{2, 3, 5}));
}

TEST(Arithmetic, BigIntegersKeepAllSixtyFourBits) {
  for (const std::int64_t value :
       std::initializer_list<std::int64_t>{INT64_MIN, -5'000'000'000, -1, 0, 1LL << 31, INT64_MAX}) {
    EXPECT_EQ(to_big(value).get_str(), std::to_string(value));
    EXPECT_EQ(to_int64(to_big(value)), value);
  }
  EXPECT_EQ(to_big(UINT64_MAX).get_str(), "18446744073709551615");
  EXPECT_EQ(to_uint64(to_big(UINT64_MAX)), UINT64_MAX);
  EXPECT_EQ(to_uint64(0), 0U);
  EXPECT_FALSE(to_uint64(-1) || to_uint64(to_big(UINT64_MAX) + 1));
  EXPECT_FALSE(to_int64(to_big(INT64_MAX) + 1) || to_int64(to_big(INT64_MIN) - 1));
}

TEST(Arithmetic, MultipliesToTheUpperWord) {
  for (std::uint64_t x = UINT64_MAX, y = x; x > 0; x = x / 3 * 2, y = y * 0x9e3779b97f4a7c15 + 1) {
    EXPECT_EQ(to_big(multiply_high(x, y)), to_big(x) * to_big(y) >> 64);
  }
}

TEST(Arithmetic, InvertsEveryUnit) {
  for (int n = 1; n <= 64; ++n) {
    for (const int unit : units_mod(n)) EXPECT_EQ(unit * inverse_mod(unit, n) % n, 1 % n);
  }
}

TEST(Parallel, ThreadsRunEachIndexOnce) {
  const Control control{.threads = 4};
  Watch watch(control, "test");
  std::vector<int> runs(1000);
  EXPECT_TRUE(parallel_for(runs.size(), watch, [&](std::uint64_t index, unsigned) { ++runs[index]; }));
  EXPECT_EQ(runs, std::vector(1000, 1));
}

TEST(Parallel, ThreadsPassOnAFailure) {
  const Control control{.threads = 3};
  Watch watch(control, "test");
  EXPECT_THROW(run_threads(3, watch, [](unsigned) { throw FileError("full"); }), FileError);
  EXPECT_TRUE(watch.stopped());
}

TEST(Watch, NamesTheLimitThatCameFirst) {
  const Control small{.memory = 100};
  Watch watch(small, "test");
  EXPECT_TRUE(watch.reserve(60));
  EXPECT_FALSE(watch.stopped());
  EXPECT_FALSE(watch.reserve(41));
  EXPECT_EQ(watch.stop_text(), "stopped by the memory limit");

  const Control late{.deadline = std::chrono::steady_clock::now()};
  Watch timed(late, "test");
  EXPECT_FALSE(parallel_for(1, timed, [](std::uint64_t, unsigned) { FAIL(); }));
  EXPECT_EQ(timed.stop_text(), "stopped by the time limit");
}

}  // namespace
}  // namespace reckon
