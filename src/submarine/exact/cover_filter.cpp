#include "submarine/exact/cover_filter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace reckon::submarine::exact {

bool CoverFilter::may_win(const Pattern& pattern, Pulse& pulse) {
  collect_constraints(pattern);
  order_constraints();
  Domains domains;
  domains.fill(all_shots(split_.q));
  return choose(0, domains, pulse);
}

// Relabelling the directions by t -> u*t + c moves the points but keeps each line's shot, so one list serves
// a whole orbit of profiles.
const CoverFilter::View& CoverFilter::view_of(const std::array<TimeSet, most_listed_q>& times) {
  const int q = split_.q;
  std::uint32_t key = 0;
  for (int r = 0; r < q; ++r) key = key << 4 | std::min(std::popcount(times[r]), q);
  View& view = views_[key];
  if (view.list == nullptr) {
    Profile profile(q);
    for (int r = 0; r < q; ++r) profile[r] = std::min(std::popcount(times[r]), q);
    const ProfileImage image = least_image(profile);
    view.list = &lists_.of(image.profile);
    for (int d = 0; d < q; ++d) view.residue[d] = (image.unit * d + image.shift) % q;
  }
  return view;
}

void CoverFilter::collect_constraints(const Pattern& pattern) {
  std::array<TimeSet, most_times> batch_times{};
  for (int b = 0, first = 0; b < std::ssize(pattern.batches()); first += pattern.batches()[b++].size) {
    batch_times[b] = all_shots(pattern.batches()[b].size) << first;
  }
  constraints_.resize(split_.m * split_.m);
  used_ = 0;
  for (int c = 0; c < split_.m * split_.m; ++c) {
    std::array<TimeSet, most_listed_q> times{};
    for (const int b : pattern.hitting(c)) times[pattern.batches()[b].residue % split_.q] |= batch_times[b];
    // A list counts at most q times of a direction, and would wrongly restrict any beyond that.
    if (std::ranges::any_of(times, [&](TimeSet set) { return std::popcount(set) > split_.q; })) continue;
    const View& view = view_of(times);
    if (!view.list->listed) continue;
    Constraint& constraint = constraints_[used_++];
    constraint.list = view.list;
    constraint.all_times = 0;
    for (int d = 0; d < split_.q; ++d) constraint.all_times |= constraint.times[d] = times[view.residue[d]];
  }
}

// Next comes the class with the fewest covers to expect, given that each time already settled rules out about
// half.
void CoverFilter::order_constraints() {
  TimeSet settled = 0;
  const auto end = constraints_.begin() + used_;
  for (auto next = constraints_.begin(); next != end; ++next) {
    std::iter_swap(next, std::ranges::min_element(next, end, {}, [&](const Constraint& constraint) {
                     return std::ldexp(constraint.list->covers.size(),
                                       -std::popcount(constraint.all_times & settled));
                   }));
    settled |= next->all_times;
  }
}

// The covers that permit some shot of each time's domain.
void CoverFilter::find_candidates(Constraint& constraint, const Domains& domains) const {
  const CoverList& list = *constraint.list;
  constraint.candidates.assign(list.words, ~std::uint64_t{0});
  std::uint64_t* candidates = constraint.candidates.data();
  for (int d = 0; d < split_.q; ++d) {
    for (TimeSet rest = constraint.times[d]; rest != 0; rest &= rest - 1) {
      unsigned shots = domains[std::countr_zero(rest)];
      if (std::popcount(shots) > 4) continue;  // Rules out too little to pay.
      std::array<const std::uint64_t*, 4> rows{};
      for (auto& row : rows) {
        row = &list.permitting[(8 * d + std::countr_zero(shots)) * list.words];
        if (!std::has_single_bit(shots)) shots &= shots - 1;
      }
      for (std::size_t w = 0, words = list.words; w < words; ++w) {
        candidates[w] &= rows[0][w] | rows[1][w] | rows[2][w] | rows[3][w];
      }
    }
  }
}

// Every line of the cover needs a time that may fire it. Where a direction has no time to spare, its times
// fire just those lines and all differ, so a time with one shot left takes it from the others.
bool CoverFilter::narrow(const Constraint& constraint, LineSet cover, Domains& domains) const {
  for (int d = 0; d < split_.q; ++d) {
    const unsigned lines = cover >> (8 * d) & 0xFF;
    const TimeSet times = constraint.times[d];
    const bool tight = std::popcount(lines) == std::popcount(times);
    unsigned taken = 0, offered = 0;
    for (TimeSet rest = tight ? times : 0; rest != 0; rest &= rest - 1) {
      const unsigned shots = domains[std::countr_zero(rest)] &= lines;
      if (shots == 0 || (std::has_single_bit(shots) && (taken & shots) != 0)) return false;
      if (std::has_single_bit(shots)) taken |= shots;
    }
    for (TimeSet rest = times; rest != 0; rest &= rest - 1) {
      std::uint8_t& shots = domains[std::countr_zero(rest)];
      if (!std::has_single_bit(shots)) shots &= ~taken;
      if (shots == 0) return false;
      offered |= shots;
    }
    if ((lines & ~offered) != 0) return false;
  }
  return true;
}

bool CoverFilter::choose(std::size_t next, const Domains& domains, Pulse& pulse) {
  if (next == used_) return true;
  if (!pulse.beat()) return false;
  Constraint& constraint = constraints_[next];
  find_candidates(constraint, domains);
  // The symmetries mod q act on all classes at once, so the first class needs only one cover from each orbit.
  const std::size_t end = next == 0 ? constraint.list->orbits : constraint.list->covers.size();
  for (std::size_t w = 0; w * 64 < end; ++w) {
    for (std::uint64_t rest = constraint.candidates[w]; rest != 0; rest &= rest - 1) {
      const std::size_t i = w * 64 + std::countr_zero(rest);
      if (i >= end) break;
      Domains narrowed = domains;
      if (narrow(constraint, constraint.list->covers[i], narrowed) && choose(next + 1, narrowed, pulse))
        return true;
    }
  }
  return false;
}

}  // namespace reckon::submarine::exact
