// The certificate writer against the known values of f, with the checker and the verifier as judges.
#include <gtest/gtest.h>

#include <algorithm>
#include <stop_token>

#include "harness.hpp"

namespace reckon::submarine::certificate {
namespace {

void expect_right_answer(int n, int length, int m) {
  SCOPED_TRACE(testing::Message() << "N " << n << ", L " << length << ", m " << m);
  const Written result = written(n, length, m);
  ASSERT_TRUE(result.finished);
  ASSERT_EQ(result.strategy.has_value(), length >= shortest[n]);
  if (result.strategy) {
    EXPECT_EQ(std::ssize(*result.strategy), length);
    EXPECT_TRUE(verify(n, *result.strategy).wins);
    EXPECT_FALSE(accepted(result.text));
  } else {
    EXPECT_EQ(judged(result.text), "f(" + std::to_string(n) + ") > " + std::to_string(length));
  }
}

TEST(CertificateWriter, AnswersEverySmallCaseWithEveryDivisor) {
  for (int n = 1; n <= 7; ++n) {
    for (int length = 0; length <= shortest[n] + 2; ++length) {
      for (int m = 1; m < std::max(n, 2); ++m) {
        if (n % m == 0) expect_right_answer(n, length, m);
      }
    }
  }
}

TEST(CertificateWriter, FindsWhereStrategiesBeginSlow) {
  for (const auto& [n, m] : {std::pair{8, 1}, {9, 1}, {10, 1}, {10, 2}, {10, 5}, {12, 3}}) {
    expect_right_answer(n, shortest[n] - 1, m);
    expect_right_answer(n, shortest[n], m);
  }
}

TEST(CertificateWriter, HandlesTheLargestN) {
  EXPECT_EQ(judged(written(64, 63, 1).text), "f(64) > 63");
  EXPECT_EQ(judged(written(64, 65, 1).text), "f(64) > 65");
  EXPECT_EQ(judged(written(60, 20, 4).text), "f(60) > 20");
}

TEST(CertificateWriter, StopsWithoutAProof) {
  std::stop_source source;
  source.request_stop();
  for (const Control& control : {Control{.stop = source.get_token()}, Control{.memory = 1000}}) {
    const Written result = written(14, 23, 2, control);
    EXPECT_FALSE(result.finished);
    EXPECT_FALSE(accepted(result.text));
  }
}

TEST(CertificateWriter, ReportsAStreamThatFails) {
  std::ostringstream out;
  out.setstate(std::ios::badbit);
  const Control control;
  Watch watch(control, "");
  EXPECT_THROW(write_certificate(6, 9, 1, out, watch), FileError);
}

}  // namespace
}  // namespace reckon::submarine::certificate
