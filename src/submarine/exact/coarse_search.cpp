#include "submarine/exact/coarse_search.hpp"

#include <bit>

#include "support/arithmetic.hpp"

namespace reckon::submarine::exact {

CoarseSearch::CoarseSearch(const Split& split, const ColumnAutomaton& columns)
    : m_(split.m),
      start_(columns.start),
      states_((split.length + 1) * m_),
      places_((split.length + 1) * m_ * m_),
      shots_(split.length) {
  for (std::size_t c = 0; c < split.cells.size(); ++c) {
    const Cell& cell = split.cells[c];
    for (int i = 0; i < cell.size; ++i) {
      steps_.push_back({.layer = columns.layers[steps_.size()].data(), .continues_cell = i > 0});
      const bool last = i + 1 == cell.size && c + 1 < split.cells.size();
      const int wait = last ? split.cells[c + 1].direction - cell.direction : 0;
      for (int at = 0; at < m_ * m_; ++at) same_class_.push_back(mod(at % m_ - at / m_ * wait, m_));
    }
  }
  for (int at = 0; at < m_ * m_; ++at) places_[at] = at % m_;  // At first all classes are alike.
}

bool CoarseSearch::run(std::span<const std::uint8_t> start, Pulse& pulse, const PatternVisitor& visit) {
  if (start_ == dead) return pulse.beat();
  pulse_ = &pulse;
  visit_ = &visit;
  std::fill_n(states_.begin(), m_, start_);
  for (std::size_t i = 0; i < steps_.size(); ++i)
    steps_[i].allowed = i < start.size() ? only(start[i]) : all_shots(m_);
  switch (m_) {  // With m known at compile time the loops unroll.
    case 3:
      return descend<3>(0);
    case 4:
      return descend<4>(0);
    case 6:
      return descend<6>(0);
    default:
      return descend<0>(0);
  }
}

template <int FixedM>
bool CoarseSearch::descend(std::size_t time) {
  if (!pulse_->beat()) return false;
  if (time == steps_.size()) return (*visit_)(shots_);
  const int m = FixedM > 0 ? FixedM : m_, edge_words = ColumnAutomaton::edge_words(m);
  const Step& step = steps_[time];
  State* states = &states_[time * m];
  std::uint8_t* places = &places_[time * m * m];
  const std::uint8_t* same_class = &same_class_[time * m * m];
  const auto edge = [&](int v, int shot) {
    return step.layer + (std::size_t{states[v]} * m + places[v * m + shot]) * edge_words;
  };

  ShotSet lost = step.continues_cell ? only(shots_[time - 1]) - 1 : 0;
  for (int v = 0; v < m; ++v) {
    for (int shot = 0; shot < m; ++shot) lost |= ShotSet{*edge(v, shot) == dead} << shot;
  }
  for (ShotSet rest = step.allowed & ~lost; rest != 0; rest &= rest - 1) {
    const int shot = std::countr_zero(rest);
    shots_[time] = shot;
    for (int v = 0; v < m; ++v) {
      const State* taken = edge(v, shot);
      states[m + v] = *taken;
      const auto* moved = reinterpret_cast<const std::uint8_t*>(taken + 1);
      for (int s = 0; s < m; ++s) places[(m + v) * m + s] = moved[places[v * m + same_class[v * m + s]]];
    }
    if (!descend<FixedM>(time + 1)) return false;
  }
  return true;
}

}  // namespace reckon::submarine::exact
