#include "submarine/exact/coarse/time_tables.hpp"

namespace reckon::submarine::exact {
namespace {

// A long leap passes over the columns within a layer, which are many times as numerous as those between
// layers.
constexpr double most_leap_deals = 1 << 12;

constexpr std::uint64_t least_room = 1 << 20, most_room = 256 << 20;

int slot_hit(const Dealer<0>& dealer) {
  return std::ranges::max_element(dealer.deal()) - dealer.deal().begin();
}

}  // namespace

std::optional<TimeSteps> TimeSteps::build(const CosetAutomaton& by_layer, int m, bool look_ahead,
                                          Watch& watch) {
  assert(m <= most_cosets);
  std::optional<CosetAutomaton> cosets = by_layer.by_time(watch);
  if (!cosets) return std::nullopt;
  TimeSteps steps{.cosets = std::move(*cosets), .m = m, .look_ahead = look_ahead, .watch = &watch};
  int longest = 1;
  while (longest < UINT8_MAX && count_deals(longest + 1, m) <= most_leap_deals) ++longest;
  for (const CosetStep& layer : by_layer.steps) {
    for (int left = layer.times; left > 0; --left) {
      // Counted from the end of the layer, so that the leaps from all its times land on the same few.
      auto leap = steps.cosets.leap(std::ssize(steps.leaps), (left - 1) % longest + 1, watch);
      if (!leap) return std::nullopt;
      steps.leaps.push_back(std::move(*leap));
    }
  }
  // A thread has two such rooms, and a list that doubles can take three times its room for a moment.
  steps.room = std::clamp(watch.spare_memory() / 12 / watch.threads(), least_room, most_room);
  return steps;
}

LookAhead::LookAhead(const TimeSteps& steps) : steps_(steps) {
  for (const CosetStep& leap : steps.leaps) {
    dealers_.emplace_back(leap, steps.cosets.steps[known_.size() + leap.times], steps.m, true);
    known_.emplace_back(steps.m, *steps.watch);
  }
}

std::optional<bool> LookAhead::is_alive(std::size_t time, std::span<const State> column, Pulse& pulse) {
  assert(column.front() != dead && std::ranges::is_sorted(column));
  if (time == known_.size() || !steps_.look_ahead) return true;
  Known& known = known_[time];
  if (const State number = known.columns.find(column, StateLists::hash(column)); number != dead)
    return known.alive[number - 1];
  std::optional<bool> alive = false;
  dealers_[time].for_each_deal(column, [&] {
    alive = is_alive(time + steps_.leaps[time].times, dealers_[time].next(), pulse);
    return alive == false;
  });
  if (!alive || !pulse.spend(1 << 12) || !remember(known, column, *alive)) return std::nullopt;
  return alive;
}

// The time with the most columns is forgotten first. The early times, whose answers cost most, have few.
bool LookAhead::remember(Known& known, std::span<const State> column, bool alive) {
  while (bytes_ > steps_.room) {
    Known& largest =
        *std::ranges::max_element(known_, {}, [](const Known& each) { return each.columns.bytes(); });
    bytes_ -= largest.columns.bytes();
    largest.columns.clear();
    largest.alive.clear();
  }
  bytes_ -= known.columns.bytes();
  const State number = known.columns.number(column);
  bytes_ += known.columns.bytes();
  if (number != dead) known.alive.push_back(alive);
  assert(known.alive.size() == known.columns.size());
  return number != dead;
}

TimeTables::TimeTables(const TimeSteps& steps) : steps_(steps), look_ahead_(steps) {
  while (reached_.size() < steps.cosets.steps.size()) reached_.emplace_back(steps.m, *steps.watch);
}

TimeTables::~TimeTables() { steps_.watch->release(words_.capacity() * sizeof(State)); }

void TimeTables::clear() {
  for (Reached& reached : reached_) reached.columns.clear(), reached.states.clear();
  words_.clear();
  bytes_ = 0;
}

Dealer<0> TimeTables::dealer_at(std::size_t time) const {
  return {steps_.cosets.steps[time], steps_.cosets.steps[time + 1], steps_.m, steps_.look_ahead};
}

State TimeTables::start(Pulse& pulse) { return enter(0, std::vector(steps_.m, steps_.cosets.start), pulse); }

bool TimeTables::link(std::size_t time, State state, int slot, Pulse& pulse) {
  assert((fatal_slots(state) >> slot & 1) == 0);
  const std::size_t edge = state + slot * edge_words(steps_.m);
  if (words_[edge] != dead) return true;
  Dealer<0> dealer = dealer_at(time);
  [[maybe_unused]] const bool missed = dealer.for_each_deal(reached_[time].columns[words_[state - 2]],
                                                            [&] { return slot_hit(dealer) != slot; });
  assert(!missed);
  const State next = enter(time + 1, dealer.next(), pulse);
  if (next == dead) return false;
  words_[edge] = next;
  auto* byte = reinterpret_cast<std::uint8_t*>(&words_[edge + 1]);
  for (const int moved : dealer.slots())
    *byte++ = moved | ((fatal_slots(next) >> moved & 1) != 0 ? fatal : 0);
  return true;
}

// Gives the state of a column, or `dead` if it is stopped.
State TimeTables::enter(std::size_t time, std::span<const State> column, Pulse& pulse) {
  Reached& reached = reached_[time];
  if (const State number = reached.columns.find(column, StateLists::hash(column)); number != dead)
    return reached.states[number - 1];

  State killing = 0;
  if (time < steps_.leaps.size()) {
    killing = all_shots(steps_.m);
    Dealer<0> dealer = dealer_at(time);
    const auto try_slot = [&] {
      const std::optional<bool> alive = look_ahead_.is_alive(time + 1, dealer.next(), pulse);
      if (alive == true) killing ^= only(slot_hit(dealer));
      return alive.has_value();
    };
    if (!dealer.for_each_deal(column, try_slot)) return dead;
  }

  const std::size_t padding = 4, words = 2 + steps_.m * edge_words(steps_.m);
  const std::size_t first = words_.empty() ? 0 : words_.size() - padding, needed = first + words + padding;
  if (const std::size_t before = words_.capacity(); needed > before) {
    if (!steps_.watch->reserve(2 * needed * sizeof(State))) return dead;
    words_.reserve(2 * needed);
    steps_.watch->release(before * sizeof(State));
  }
  bytes_ -= reached.columns.bytes();
  const State number = reached.columns.number(column);
  bytes_ += reached.columns.bytes() + (words + 1) * sizeof(State);
  if (number == dead) return dead;
  words_.resize(needed);
  words_[first] = number, words_[first + 1] = killing;
  return reached.states.emplace_back(first + 2);
}

}  // namespace reckon::submarine::exact
