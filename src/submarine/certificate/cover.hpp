// The search for a cover of the plane Z_n² by lines, which writes its tree as it goes. It serves
// as the plain proof, as the proof of each lemma, and as the fine search of a split proof.

#pragma once

#include <optional>
#include <vector>

#include "transcript.hpp"

namespace reckon::submarine::certificate {

// The submarines that a shot sinks at the times of one direction: a + v·direction = shot.
struct Line {
  int direction = 0;
  int shot = 0;
};

// Take at most budget[d·known + r] lines of direction d whose shot is r modulo `known`.
struct CoverProblem {
  int n = 1;
  int known = 1;
  std::vector<int> budget;
};

// Returns lines that cover the plane; or else nothing, having written a tree that shows why not.
// `share` is this search's part of the progress.
std::optional<std::vector<Line>> find_cover(CoverProblem problem, Transcript& transcript, double share);

}  // namespace reckon::submarine::certificate
