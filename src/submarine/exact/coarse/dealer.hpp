// The m cosets of one velocity form a *column*, and every shot hits exactly one of them: a coarse pattern
// deals the times out to each column. A state of a column is an ascending list of the states of its cosets,
// since they are interchangeable, and the place of a coset in that list is its *slot*. A column is *alive* if
// the times that are left can be dealt out so that the table allows every coset.
//
// Two bounds show at once that most of the other columns are dead:
//
// - The cosets cannot need more hits than there are times left. What is to spare is the column's *slack*.
// - Without slack, each coset gets just the hits that it needs. Then the times left in each layer must lie
//   between the least and the most that the cosets can take there.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "submarine/exact/coarse/coset_automaton.hpp"

namespace reckon::submarine::exact {

inline constexpr int most_cosets = 32;

/// The number of ways to deal out some times to m cosets.
constexpr double count_deals(int times, int m) {
  double count = 1;
  for (int i = 1; i < m; ++i) count = count * (times + i) / i;
  return count;
}

/// Goes through the ways to deal out the times of one step. FixedM is m where knowing it at compile time
/// pays, and 0 otherwise. Without `look_ahead` it drops only the deals that kill a coset.
template <int FixedM>
class Dealer {
 public:
  Dealer(const CosetStep& step, const CosetStep& after, int cosets, bool look_ahead)
      : step_(step), after_(after), m_(cosets), look_ahead_(look_ahead) {}

  /// Calls visit() for each deal that passes the two bounds, until it returns false. Then it returns false
  /// too.
  template <typename Visit>
  bool for_each_deal(std::span<const State> column, Visit visit) {
    int slack = step_.times_left;
    for (int slot = 0; slot < m(); ++slot) {
      moves_[slot] = step_.moves_of(column[slot]);
      slack -= step_.need[column[slot]];
    }
    return deal_from(0, step_.times, look_ahead_ ? slack : CosetStep::hopeless / 2, visit);
  }

  /// These describe the deal in hand.
  std::span<const State> next() const { return std::span(sorted_).first(m()); }
  std::span<const std::uint8_t> deal() const { return std::span(deal_).first(m()); }
  std::span<const std::uint8_t> slots() {
    for (int slot = 0; slot < m(); ++slot) {
      int rank = 0;
      for (int other = 0; other < m(); ++other)
        rank += unsorted_[other] < unsorted_[slot] + (other < slot ? 1 : 0) ? 1 : 0;
      assert(sorted_[rank] == unsorted_[slot]);
      slots_[slot] = rank;
    }
    return std::span(slots_).first(m());
  }

 private:
  int m() const { return FixedM > 0 ? FixedM : m_; }

  template <typename Visit>
  bool deal_from(int slot, int times, int slack, Visit& visit) {
    if (m() == 1) return give(0, times, slack) < 0 || finish(give(0, times, slack), visit);
    for (int hits = 0; hits <= times; ++hits) {
      int rest = give(slot, hits, slack);
      if (rest < 0) continue;
      if (slot + 2 < m()) {
        if (!deal_from(slot + 1, times - hits, rest, visit)) return false;
      } else if (rest = give(slot + 1, times - hits, rest); rest >= 0 && !finish(rest, visit)) {
        return false;
      }
    }
    return true;
  }

  // Returns the slack that is left.
  int give(int slot, int hits, int slack) {
    deal_[slot] = hits;
    unsorted_[slot] = moves_[slot][hits].next;
    return slack - moves_[slot][hits].waste;
  }

  template <typename Visit>
  bool finish(int slack, Visit& visit) {
    if (slack == 0 && !layers_can_be_met()) return true;
    for (int slot = 0; slot < m(); ++slot) {  // An insertion sort without branches.
      State larger = unsorted_[slot];
      for (int i = 0; i < slot; ++i) {
        const State other = sorted_[i];
        sorted_[i] = std::min(other, larger), larger = std::max(other, larger);
      }
      sorted_[slot] = larger;
    }
    assert(std::ranges::is_sorted(next()) && sorted_[0] != dead);
    return visit();
  }

  // The sums fit their bytes, since the needs of m cosets add up to less than 2N.
  bool layers_can_be_met() const {
    assert(after_.times_left < 128);
    using Bytes = std::uint8_t __attribute__((vector_size(sizeof(ByLayer))));
    Bytes least{}, most{};
    for (int slot = 0; slot < m(); ++slot) {
      least += std::bit_cast<Bytes>(after_.ranges[unsorted_[slot]].least);
      most += std::bit_cast<Bytes>(after_.ranges[unsorted_[slot]].most);
    }
    const auto left = std::bit_cast<Bytes>(after_.left);
    const auto outside = std::bit_cast<std::array<std::uint64_t, 2>>((left < least) | (left > most));
    return (outside[0] | outside[1]) == 0;
  }

  const CosetStep &step_, &after_;
  int m_;
  bool look_ahead_;
  std::array<const CosetStep::Move*, most_cosets> moves_{};
  std::array<State, most_cosets> unsorted_{}, sorted_{};
  std::array<std::uint8_t, most_cosets> deal_{}, slots_{};
};

}  // namespace reckon::submarine::exact
