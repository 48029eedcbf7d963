// The second stage of the split engine, for coprime splits with q <= 8. In a winning strategy the shots at
// each class contain one of its listed covers. The filter tries to pick a cover for each class so that the
// times which classes share can serve them all, and rejects the pattern if it cannot. It never asks which of
// a direction's times fires which line, and that makes it far quicker than the fine search.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "submarine/exact/cover_lists.hpp"
#include "submarine/exact/pattern.hpp"

namespace reckon::submarine::exact {

class CoverFilter {
 public:
  static bool applies_to(const Split& split) {
    return split.coprime() && split.q <= most_listed_q && split.length <= most_times;
  }

  CoverFilter(const Split& split, CoverLists& lists) : split_(split), lists_(lists) {}

  /// False only if no strategy with this pattern wins, or if the pulse has stopped.
  bool may_win(const Pattern& pattern, Pulse& pulse);

 private:
  static constexpr int most_times = 64;
  using TimeSet = std::uint64_t;
  using Domains = std::array<std::uint8_t, most_times>;  // The shots mod q that each time may still fire.

  // A profile as its list sees it: direction d of the list is residue[d] mod q.
  struct View {
    const CoverList* list = nullptr;
    std::array<std::uint8_t, most_listed_q> residue{};
  };

  struct Constraint {
    const CoverList* list = nullptr;
    std::array<TimeSet, most_listed_q> times{};  // By direction of the list.
    TimeSet all_times = 0;
    std::vector<std::uint64_t> candidates;
  };

  const View& view_of(const std::array<TimeSet, most_listed_q>& times);
  void collect_constraints(const Pattern& pattern);
  void order_constraints();
  void find_candidates(Constraint& constraint, const Domains& domains) const;
  bool narrow(const Constraint& constraint, LineSet cover, Domains& domains) const;
  bool choose(std::size_t next, const Domains& domains, Pulse& pulse);

  const Split& split_;
  CoverLists& lists_;
  std::unordered_map<std::uint32_t, View> views_;
  std::vector<Constraint> constraints_;
  std::size_t used_ = 0;  // The others are kept for their buffers.
};

}  // namespace reckon::submarine::exact
