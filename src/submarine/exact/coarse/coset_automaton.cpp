// The automaton is a reduced decision diagram of the table. A state is known by the states that each number
// of hits leads to, so it can be numbered as soon as those are. Each thread makes the diagram below some
// beginnings of a profile, and their states are then pooled.
#include "submarine/exact/coarse/coset_automaton.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <memory>
#include <utility>

#include "support/parallel.hpp"

namespace reckon::submarine::exact {
namespace {

State number_unless_dead(StateLists& lists, std::span<const State> successors) {
  return std::ranges::max(successors) == dead ? dead : lists.number(successors);
}

std::uint64_t step_bytes(std::uint64_t states, int times) {
  return states * ((times + 1) * sizeof(CosetStep::Move) + sizeof(CosetStep::Range) + 1);
}

// Visits the live states below `states` on all threads. Each block of them has its own copy of `visit`.
// Returns false if the watch stops it.
bool for_each_state(std::size_t states, Watch& watch, const auto& visit) {
  constexpr std::size_t block = 1 << 11;
  return parallel_for(states / block + 1, watch, [&](std::uint64_t index, unsigned /*thread*/) {
    auto own = visit;
    for (State state = index * block + 1; state < states && state <= (index + 1) * block; ++state) own(state);
  });
}

// Fills in the moves, need and range of a state. next(state, hits) says where it goes.
template <typename Next>
void describe(CosetStep& step, State state, const CosetStep& after, const Next& next) {
  const std::size_t lane = step.layer % step.left.size();
  CosetStep::Move* const moves = &step.moves[std::size_t{state} * (step.times + 1)];
  int need = CosetStep::hopeless;
  for (int hits = 0; hits <= step.times; ++hits) {
    if (const State to = next(state, hits); to != dead) moves[hits] = {to, hits + after.need[to]};
    need = std::min(need, moves[hits].waste);
  }
  assert(need < 128);  // A live state has a live successor, and no coset needs 2q hits.
  step.need[state] = need;
  CosetStep::Range range;
  range.least.fill(UINT8_MAX);
  for (int hits = 0; hits <= step.times; ++hits) {
    moves[hits].waste -= need;
    if (moves[hits].waste != 0) continue;
    CosetStep::Range later = after.ranges[moves[hits].next];
    later.least[lane] += hits, later.most[lane] += hits;
    for (std::size_t i = 0; i < later.least.size(); ++i) {
      range.least[i] = std::min(range.least[i], later.least[i]);
      range.most[i] = std::max(range.most[i], later.most[i]);
    }
  }
  step.ranges[state] = range;
}

// Makes the step that comes before `after`.
template <typename Next>
std::optional<CosetStep> step_before(const CosetStep& after, int layer, int times, std::size_t states,
                                     const Next& next, Watch& watch) {
  if (!watch.reserve(step_bytes(states, times))) return std::nullopt;
  CosetStep step{.layer = layer, .times = times, .times_left = after.times_left + times, .left = after.left};
  step.left[layer % step.left.size()] += times;
  step.moves.resize(states * (times + 1));
  step.need.resize(states);
  step.ranges.resize(states);
  if (!for_each_state(states, watch, [&](State state) { describe(step, state, after, next); }))
    return std::nullopt;
  return step;
}

CosetStep last_step() {
  return {.need = std::vector<std::uint8_t>(2), .ranges = std::vector<CosetStep::Range>(2)};
}

// The hits of a coset in the first few layers.
struct Beginning {
  int hits = 0;
  std::uint64_t index = 0;                // What those layers add to the index of a profile.
  std::span<const std::uint64_t> listed;  // The table's profiles that begin so.
};

// The states that one thread has met.
class Diagram {
 public:
  Diagram(const ProfileTable& table, const Split& split, Watch& watch) : table_(table), watch_(watch) {
    for (const std::span<const Cell> cells : cells_by_layer(split)) {
      int times = 0;
      for (const Cell& cell : cells) times += cell.size;
      const std::uint64_t stride = table.listed.empty() ? 0 : table.strides[cells[0].direction % split.q];
      const std::uint64_t endings = 1 + (stride <= most_endings / (times + 1) ? stride * (times + 1) : 0);
      layers_.push_back({.stride = stride,
                         .endings = endings,
                         .successors = std::vector<State>(times + 1),
                         .known = std::vector<std::optional<State>>(endings * (table.enough + 1))});
      states.emplace_back(times + 1, watch);
    }
  }

  int times(std::size_t layer) const { return std::ssize(layers_[layer].successors) - 1; }

  // Calls visit(hits, longer) for each number of hits in the layer that follows a beginning.
  template <typename Visit>
  void extend(std::size_t layer, Beginning rest, Visit visit) const {
    assert(rest.listed.empty() || (rest.hits < table_.enough && rest.listed.front() >= rest.index));
    const std::uint64_t stride = layers_[layer].stride;
    for (int hits = 0; hits <= times(layer); ++hits, rest.index += stride) {
      const auto agrees = [&](std::uint64_t other) { return other - rest.index < stride; };
      const std::size_t agreeing = std::ranges::partition_point(rest.listed, agrees) - rest.listed.begin();
      visit(hits, Beginning{rest.hits + hits, rest.index, rest.listed.first(agreeing)});
      rest.listed = rest.listed.subspan(agreeing);
    }
    assert(rest.listed.empty());  // Each profile agrees with some number of hits.
  }

  // The state of a beginning that ends before that layer.
  State state_of(std::size_t layer, const Beginning& beginning) {
    const auto& [hits, index, listed] = beginning;
    if (layer == layers_.size())
      return hits >= table_.enough || !listed.empty() ? CosetAutomaton::served : dead;
    const std::uint64_t ending = listed.empty() ? 0 : listed[0] - index + 1;
    if (listed.size() > 1 || ending >= layers_[layer].endings) return branch(layer, beginning);
    std::optional<State>& known =
        layers_[layer].known[ending * (table_.enough + 1) + std::min(hits, table_.enough)];
    if (!known) known = branch(layer, beginning);
    return *known;
  }

  // Takes in the states of another diagram from layer `first` on. Returns the numbers that those before that
  // layer have here.
  std::vector<State> absorb(const Diagram& other, std::size_t first) {
    std::vector<State> later{dead, CosetAutomaton::served};
    for (std::size_t layer = layers_.size(); layer-- > first;) {
      std::vector<State> numbers(other.states[layer].size() + 1, dead);
      auto renamed = [&, successors = layers_[layer].successors](State state) mutable {
        std::ranges::transform(other.states[layer][state], successors.begin(),
                               [&](State to) { return later[to]; });
        return std::span<const State>(successors);
      };
      // Many states are here already, and looking them up changes nothing, so all threads can help with it.
      const bool looked = for_each_state(numbers.size(), watch_, [&, renamed](State state) mutable {
        const std::span<const State> successors = renamed(state);
        numbers[state] = states[layer].find(successors, StateLists::hash(successors));
      });
      for (State state = 1; looked && state < numbers.size() && pulse_.beat(); ++state) {
        if (numbers[state] == dead) numbers[state] = states[layer].number(renamed(state));
      }
      later = std::move(numbers);
    }
    return later;
  }

  std::deque<StateLists> states;  // By layer.

 private:
  static constexpr std::uint64_t most_endings = 1 << 11;

  struct Layer {
    std::uint64_t stride = 0;
    std::uint64_t endings = 0;      // How many `known` has room for. The first stands for no profile.
    std::vector<State> successors;  // Of the state in hand.
    // Most cosets agree with no listed profile, or with just one. Their states depend only on the hits so far
    // and on how that profile ends, so they are kept under those, where the endings are few.
    std::vector<std::optional<State>> known;
  };

  State branch(std::size_t layer, const Beginning& beginning) {
    if (!pulse_.beat()) return dead;
    std::vector<State>& successors = layers_[layer].successors;
    extend(layer, beginning,
           [&](int hits, const Beginning& longer) { successors[hits] = state_of(layer + 1, longer); });
    return number_unless_dead(states[layer], successors);
  }

  const ProfileTable& table_;
  Watch& watch_;
  std::vector<Layer> layers_;
  Pulse pulse_{[this] { return watch_.stopped(); }};
};

// Puts every state into `whole`, and returns the first. The result is void if the watch stops it.
State make_diagram(Diagram& whole, const ProfileTable& table, const Split& split, Watch& watch) {
  constexpr std::size_t profiles_for_a_task = 1 << 14;
  std::vector<Beginning> beginnings{{.listed = table.listed}};
  std::size_t layer = 0;
  for (; layer < whole.states.size() && beginnings.size() * profiles_for_a_task < table.listed.size();
       ++layer) {
    for (const Beginning& shorter : std::exchange(beginnings, {}))
      whole.extend(layer, shorter,
                   [&](int /*hits*/, const Beginning& longer) { beginnings.push_back(longer); });
  }

  std::vector<std::unique_ptr<Diagram>> others(watch.threads());  // Thread 0 works on the whole.
  std::vector<State> states(beginnings.size());
  std::vector<unsigned> owners(beginnings.size());
  const auto follow = [&](std::uint64_t i, unsigned thread) {
    if (thread > 0 && !others[thread]) others[thread] = std::make_unique<Diagram>(table, split, watch);
    states[i] = (thread > 0 ? *others[thread] : whole).state_of(layer, beginnings[i]);
    owners[i] = thread;
  };
  if (!parallel_for(beginnings.size(), watch, follow)) return dead;
  for (unsigned thread = 1; thread < others.size(); ++thread) {
    if (!others[thread]) continue;
    const std::vector<State> numbers = whole.absorb(*others[thread], layer);
    for (std::size_t i = 0; i < states.size(); ++i)
      states[i] = owners[i] == thread ? numbers[states[i]] : states[i];
  }

  while (layer-- > 0) {
    const std::size_t ways = whole.times(layer) + 1;
    for (std::size_t i = 0; i * ways < states.size(); ++i)
      states[i] = number_unless_dead(whole.states[layer], std::span(states).subspan(i * ways, ways));
    states.resize(states.size() / ways);
  }
  assert(states.size() == 1);
  return states[0];
}

}  // namespace

std::vector<std::span<const Cell>> cells_by_layer(const Split& split) {
  std::vector<std::span<const Cell>> layers;
  for (auto cell = split.cells.begin(); cell != split.cells.end();) {
    const auto end = std::find_if(cell, split.cells.end(), [&](const Cell& other) {
      return (other.direction - cell->direction) % split.q != 0;
    });
    layers.emplace_back(cell, end);
    cell = end;
  }
  return layers;
}

std::optional<CosetAutomaton> CosetAutomaton::build(const ProfileTable& table, const Split& split,
                                                    Watch& watch) {
  Diagram diagram(table, split, watch);
  CosetAutomaton automaton{.start = make_diagram(diagram, table, split, watch)};
  if (watch.stopped()) return std::nullopt;
  automaton.steps.resize(diagram.states.size() + 1, last_step());
  for (int i = std::ssize(diagram.states) - 1; i >= 0; --i, diagram.states.pop_back()) {
    const StateLists& states = diagram.states[i];
    const auto next = [&](State state, int hits) { return states[state][hits]; };
    auto step = step_before(automaton.steps[i + 1], i, diagram.times(i), states.size() + 1, next, watch);
    if (!step) return std::nullopt;
    automaton.steps[i] = std::move(*step);
  }
  return automaton;
}

// Within a layer too, a state is known by where each number of further hits leads. A miss drops the last
// entry of that list, and a hit the first.
std::optional<CosetAutomaton> CosetAutomaton::by_time(Watch& watch) const {
  CosetAutomaton finer{.steps = {last_step()}, .start = start};
  for (int layer = std::ssize(steps) - 2; layer >= 0; --layer) {
    const CosetStep& whole = steps[layer];
    std::vector<std::vector<State>> next(whole.times);  // For each time, at 2*state + hits.
    std::deque<StateLists> lists;
    std::vector<State> list;
    for (int time = 0; time < whole.times; ++time) {
      const std::size_t length = whole.times - time,
                        states = time == 0 ? whole.states() : lists.back().size() + 1;
      lists.emplace_back(length, watch);
      next[time].assign(2, dead);
      for (State state = 1; state < states; ++state) {
        list.clear();
        for (std::size_t hits = 0; hits <= length; ++hits)
          list.push_back(time == 0 ? whole.moves_of(state)[hits].next : lists[time - 1][state][hits]);
        for (const int hit : {0, 1})
          next[time].push_back(length == 1
                                   ? list[hit]
                                   : number_unless_dead(lists[time], std::span(list).subspan(hit, length)));
      }
    }
    for (int time = whole.times - 1; time >= 0; --time) {
      const auto move = [&](State state, int hits) { return next[time][2 * std::size_t{state} + hits]; };
      auto step = step_before(finer.steps.back(), layer, 1, next[time].size() / 2, move, watch);
      if (!step) return std::nullopt;
      finer.steps.push_back(std::move(*step));
    }
    assert(finer.steps.back().need == whole.need);
  }
  std::ranges::reverse(finer.steps);
  return finer;
}

// The times of a layer are alike, so the hits may as well come first.
std::optional<CosetStep> CosetAutomaton::leap(int first, int count, Watch& watch) const {
  assert(steps[first].times == 1 && steps[first].layer == steps[first + count - 1].layer);
  const auto follow = [&](State state, int hits) {
    for (int i = 0; i < count; ++i) state = steps[first + i].moves_of(state)[i < hits ? 1 : 0].next;
    return state;
  };
  return step_before(steps[first + count], steps[first].layer, count, steps[first].states(), follow, watch);
}

std::uint64_t CosetAutomaton::bytes() const {
  std::uint64_t sum = 0;
  for (const CosetStep& step : steps) sum += step.times > 0 ? step_bytes(step.states(), step.times) : 0;
  return sum;
}

}  // namespace reckon::submarine::exact
