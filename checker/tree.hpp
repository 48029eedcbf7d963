// Follows one tree of a certificate, and throws unless it shows that its problem has no solution.
//
// A problem lives in the plane Z_n² of submarines (a, v). A shot s at a time of direction d covers
// the line a + v·d = s. The shots are already `known` modulo one divisor of n, and the tree
// chooses them modulo a multiple of it, `chosen`:
//
//     known  chosen
//       1      n      a plain proof, or a lemma
//       1      m      the coarse tree of a split proof
//       m      n      a fine tree, below a leaf of the coarse one
//
// A line is a pair (d, s mod chosen), and its group is (d, s mod known). A solution takes from
// each group exactly as many lines as the group's budget, repeats allowed, in such a way that the
// shots can be completed modulo n to cover the plane.
//
// Invariant: when refute() returns, no solution includes the lines now taken. A line is banned
// only if no solution includes it together with the lines now taken.

#pragma once

#include <cstdint>
#include <vector>

#include "reader.hpp"
#include "table.hpp"

namespace reckon_check {

struct Problem {
  int n = 1;
  int known = 1;
  int chosen = 1;
  std::vector<int> budget;  // of the group (d, r), at d·known + r
  Table* table = nullptr;   // for Z_(n/chosen); present exactly when chosen < n
};

// Reads one tree, and returns the number of its nodes.
std::uint64_t check_tree(Reader& reader, Problem problem);

}  // namespace reckon_check
