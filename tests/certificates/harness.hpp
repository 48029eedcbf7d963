// Writes and checks certificates in memory.
#pragma once

#include <array>
#include <optional>
#include <sstream>
#include <string>

#include "checker/check.hpp"
#include "submarine/certificate/writer.hpp"

namespace reckon::submarine::certificate {

// f(N), from index 1.
inline constexpr std::array<int, 16> shortest{0, 1, 3, 5, 7, 9, 10, 13, 15, 17, 17, 21, 19, 25, 24, 26};

struct Written : Attempt {
  std::string text;
};

inline Written written(int n, int length, int m, const Control& control = {}) {
  std::ostringstream out;
  Watch watch(control, "");
  return {write_certificate(n, length, m, out, watch), out.str()};
}

// "f(N) > L", or the reason for the rejection.
inline std::string judged(const std::string& text) {
  std::istringstream in(text);
  try {
    const reckon_check::Claim claim = reckon_check::check(in);
    return "f(" + std::to_string(claim.n) + ") > " + std::to_string(claim.length);
  } catch (const reckon_check::Rejection& rejection) {
    return rejection.what();
  }
}

inline bool accepted(const std::string& text) { return judged(text).starts_with("f("); }

inline std::string opening(int n, int length) {
  return "reckon-certificate 1\nclaim " + std::to_string(n) + " " + std::to_string(length) + "\n";
}

}  // namespace reckon::submarine::certificate
