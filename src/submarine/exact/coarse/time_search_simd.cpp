// A depth-first search over the times that follows the tables of columns once for each velocity mod m. For
// each column it keeps a vector of bytes: the slot of the coset that each shot would hit. A step is then two
// byte shuffles a column, and the top bits of the results say which shots the next time cannot take.
//
// Highway compiles this whole file once for each instruction set.
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <vector>

#include "submarine/exact/coarse/coarse_search.hpp"
#include "submarine/exact/dispatch.hpp"
#include "support/arithmetic.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "submarine/exact/coarse/time_search_simd.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reckon::submarine::exact::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// FixedM is m where knowing it at compile time pays, and 0 otherwise.
template <int FixedM>
class TimeSearch final : public CoarseSearch {
 public:
  TimeSearch(const Split& split, const TimeSteps& steps)
      : m_(split.m), tables_(steps), columns_((split.length + 1) * m_), shots_(split.length) {
    for (std::size_t c = 0; c < split.cells.size(); ++c) {
      const int wait =
          c + 1 < split.cells.size() ? split.cells[c + 1].direction - split.cells[c].direction : 0;
      for (int left = split.cells[c].size; left-- > 0;) {
        for (int at = 0; at < m_ * m_; ++at) {
          const int v = at / m_, shot = at % m_;
          columns_[steps_.size() * m_ + v].same_coset[shot] = mod(shot - v * (left == 0 ? wait : 0), m_);
        }
        steps_.push_back({.cell_goes_on = left > 0});
      }
    }
    steps_.push_back({.allowed = 1});  // Stands for the end, where no shot is fatal.
    for (int v = 0; v < m_; ++v) {
      for (int shot = 0; shot < m_; ++shot) columns_[v].slots[shot] = shot;  // At first all cosets are alike.
    }
  }

  bool run(std::span<const std::uint8_t> start, Pulse& pulse, const PatternVisitor& visit) override {
    if (!pulse.beat()) return false;
    assert(start.size() <= shots_.size());
    if (shots_.empty()) return true;  // No times at all can cover nothing.
    pulse_ = &pulse;
    visit_ = &visit;
    if (!begin()) return false;
    if (tables_.fatal_slots(columns_[0].state) != 0) return true;  // The cosets are alike, so all are fatal.
    for (std::size_t i = 0; i < shots_.size(); ++i)
      steps_[i].allowed = i < start.size() ? only(start[i]) : all_shots(m_);
    return descend(0, steps_[0].allowed);
  }

 private:
  using Bytes = std::array<std::uint8_t, 32>;

  struct Step {
    ShotSet allowed = 0;
    bool cell_goes_on = false;  // Then the next shot may not be below this one.
  };

  // One column at one time.
  struct Column {
    Bytes slots{};
    Bytes same_coset{};  // For each shot at the next time, the shot at this time that hits the same coset.
    State state = dead;
  };

  struct Outlook {
    bool linked = true;  // Whether the tables have all the edges that were taken. If not, the rest is void.
    ShotSet fatal = 0;   // The shots that would kill a column at the next time.
  };

  int m() const { return FixedM > 0 ? FixedM : m_; }

  bool descend(std::size_t time, ShotSet shots) {
    assert(std::all_of(&columns_[time * m()], &columns_[time * m()] + m(),
                       [](const Column& each) { return each.state != dead; }));
    if (time == shots_.size()) return (*visit_)(shots_);
    const Step& step = steps_[time];
    for (; shots != 0; shots &= shots - 1) {
      if (!pulse_->beat()) return false;
      const int shot = std::countr_zero(shots);
      assert(shot < m() && (time == 0 || !steps_[time - 1].cell_goes_on || shot >= shots_[time - 1]));
      shots_[time] = shot;
      const ShotSet too_low = step.cell_goes_on ? only(shot) - 1 : 0;
      Outlook outlook = advance(time);
      if (!outlook.linked) [[unlikely]] {
        if (!link(time)) return false;
        outlook = advance(time);
      }
      assert(outlook.linked);
      const ShotSet next = steps_[time + 1].allowed & ~(too_low | outlook.fatal);
      if (next != 0 && !descend(time + 1, next)) return false;
    }
    return true;
  }

  // These two return false if the search has to stop.
  bool begin() {
    const State start = tables_.start(*pulse_);
    for (int v = 0; v < m(); ++v) columns_[v].state = start;
    return start != dead;
  }

  // Enters the edges that the shot at this time takes. If the tables are full, it empties them, and then
  // enters the edges of the earlier shots again.
  HWY_NOINLINE bool link(std::size_t time) {
    std::size_t from = time;
    if (tables_.is_full()) {
      tables_.clear();
      from = 0;
      if (!begin()) return false;
    }
    for (; from <= time; advance(from++)) {
      for (const Column& column : std::span(columns_).subspan(from * m(), m())) {
        if (!tables_.link(from, column.state, column.slots[shots_[from]], *pulse_)) return false;
      }
    }
    return true;
  }

  HWY_INLINE const State* edge(const Column& column, int shot) const {
    assert(column.slots[shot] < m());
    return tables_.edges_of(column.state) + column.slots[shot] * TimeTables::edge_words(m());
  }

  // Fills in the columns after the shot at this time.
  HWY_INLINE Outlook advance(std::size_t time) {
    const int shot = shots_[time];
    Column* const columns = &columns_[time * m()];
#if HWY_TARGET != HWY_SCALAR
    if (m() <= 16) return advance_by_shuffles(shot, columns);
#endif
    Outlook outlook;
    for (int v = 0; v < m(); ++v) {
      const State* taken = edge(columns[v], shot);
      columns[m() + v].state = *taken;
      outlook.linked &= *taken != dead;
      for (int s = 0; s < m(); ++s) {
        const int moved =
            reinterpret_cast<const std::uint8_t*>(taken + 1)[columns[v].slots[columns[v].same_coset[s]]];
        columns[m() + v].slots[s] = moved & ~TimeTables::fatal;
        outlook.fatal |= (moved & TimeTables::fatal) != 0 ? only(s) : 0;
      }
    }
    return outlook;
  }

#if HWY_TARGET != HWY_SCALAR
  // Lanes from m on repeat lane 0, and no step allows their shots.
  HWY_INLINE Outlook advance_by_shuffles(int shot, Column* columns) const {
    Outlook outlook;
    const hn::FixedTag<std::uint8_t, 16> d;
    auto fatal = hn::Zero(d);
    for (int v = 0; v < m(); ++v) {
      const State* taken = edge(columns[v], shot);
      columns[m() + v].state = *taken;
      outlook.linked &= *taken != dead;
      const auto slots = hn::TableLookupBytes(hn::LoadU(d, columns[v].slots.data()),
                                              hn::LoadU(d, columns[v].same_coset.data()));
      const auto moved =
          hn::TableLookupBytes(hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(taken + 1)), slots);
      hn::StoreU(hn::AndNot(hn::Set(d, TimeTables::fatal), moved), d, columns[m() + v].slots.data());
      fatal = hn::Or(fatal, moved);
    }
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(d, hn::TestBit(fatal, hn::Set(d, TimeTables::fatal)), bits.data());
    outlook.fatal = bits[0] | bits[1] << 8;
    return outlook;
  }
#endif

  int m_;
  TimeTables tables_;
  std::vector<Step> steps_;
  std::vector<Column> columns_;  // m for each time.
  std::vector<std::uint8_t> shots_;
  Pulse* pulse_ = nullptr;
  const PatternVisitor* visit_ = nullptr;
};

CoarseSearch* new_time_search(const Split& split, const TimeSteps& steps) {
  if (split.m == 6) return new TimeSearch<6>(split, steps);
  return new TimeSearch<0>(split, steps);
}

}  // namespace reckon::submarine::exact::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reckon::submarine::exact {

HWY_EXPORT(new_time_search);

std::unique_ptr<CoarseSearch> make_time_search(const Split& split, const TimeSteps& steps) {
  return std::unique_ptr<CoarseSearch>(RECKON_DISPATCH(new_time_search)(split, steps));
}

}  // namespace reckon::submarine::exact
#endif
