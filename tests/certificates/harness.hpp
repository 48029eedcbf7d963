// Checks certificates in memory.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "checker/check.hpp"

namespace reckon::submarine::certificate {

// f(N), from index 1.
inline constexpr std::array<int, 16> shortest{0, 1, 3, 5, 7, 9, 10, 13, 15, 17, 17, 21, 19, 25, 24, 26};

inline reckon_check::Claim checked(const std::vector<std::string>& files) {
  reckon_check::Checker checker(static_cast<int>(files.size()));
  reckon_check::Meter meter;
  for (const std::string& text : files) {
    std::istringstream in(text);
    checker.read(in, meter);
  }
  return checker.conclude(meter);
}

// The claim, such as "f(6) > 9", or else "rejected: " and the reason.
inline std::string judged_together(const std::vector<std::string>& files) {
  try {
    return to_string(checked(files));
  } catch (const reckon_check::Rejection& rejection) {
    return std::string("rejected: ") + rejection.what();
  }
}

inline std::string judged(const std::string& text) { return judged_together({text}); }

inline bool accepted(const std::string& text) { return !judged(text).starts_with("rejected"); }

inline std::string opening(int version, int n, int length) {
  return "reckon-certificate " + std::to_string(version) + "\nclaim " + std::to_string(n) + " " +
         std::to_string(length) + "\n";
}

// A certificate for f(n) > length that breaks a rule, and words that its rejection must have.
struct Fault {
  int n, length;
  std::string body;
  std::string_view reason;
};

inline void expect_reasons(int version, const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    const std::string verdict = judged(opening(version, fault.n, fault.length) + fault.body);
    EXPECT_NE(verdict.find(fault.reason), std::string::npos) << fault.body << ": " << verdict;
  }
}

inline std::string split_opening(int m, int q, int length) {
  return opening(2, m * q, length) + "split " + std::to_string(m) + "\n";
}

inline std::string refuted(int n, int length) {
  return "f(" + std::to_string(n) + ") > " + std::to_string(length);
}

}  // namespace reckon::submarine::certificate
