// The checker of submarine certificates, as a function of a stream. docs/certificates.md defines
// the format and proves each rule. Nothing here is shared with the program that writes them.

#pragma once

#include <cstdint>
#include <istream>
#include <stdexcept>

namespace reckon_check {

// No strategy of `length` shots wins modulo `n`: f(n) > length.
struct Claim {
  int n = 0;
  int length = 0;
  std::uint64_t lemmas = 0;  // how many the proof had
  std::uint64_t nodes = 0;   // in all of its trees
};

// The text proves nothing. The message names the line and the reason.
struct Rejection : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Returns the claim that the text proves, or throws Rejection.
Claim check(std::istream& in);

}  // namespace reckon_check
