// The table of a split proof. A profile says how many lines of each direction a class of
// submarines receives, and is hopeless if no such lines cover the small plane Z_q².

#pragma once

#include <cstddef>
#include <vector>

#include "transcript.hpp"

namespace reckon::submarine::certificate {

// Numbers the profiles up to `most` in mixed radix, so that profiles add as their numbers do.
class Profiles {
 public:
  explicit Profiles(std::vector<int> most);

  [[nodiscard]] int directions() const { return static_cast<int>(most_.size()); }
  [[nodiscard]] int most(int direction) const { return most_[direction]; }
  [[nodiscard]] int step(int direction) const { return steps_[direction]; }
  [[nodiscard]] int count() const { return steps_.back(); }
  [[nodiscard]] std::vector<int> decode(int number) const;

 private:
  std::vector<int> most_;
  std::vector<int> steps_;
};

// Writes a lemma for each hopeless profile of at most `max_lines` lines that does not follow from
// an earlier one. Returns, by number, the profiles that the lemmas show to be hopeless.
std::vector<bool> prove_lemmas(const Profiles& profiles, int max_lines, Transcript& transcript, double share);

}  // namespace reckon::submarine::certificate
