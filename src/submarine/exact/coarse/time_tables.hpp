// The columns time by time, for any m. There can be far too many live columns to list, and a search meets
// few. So nothing about them is prepared: each thread works out a column when its search first reaches it,
// and keeps what it has learnt for as long as there is room. What it forgets costs time, but changes no node.
#pragma once

#include <deque>

#include "submarine/exact/coarse/dealer.hpp"

namespace reckon::submarine::exact {

/// What all threads share.
struct TimeSteps {
  /// Takes an automaton with a step for each layer. Without `look_ahead`, a column dies only when one of its
  /// cosets does. Gives nothing if the watch stops it.
  static std::optional<TimeSteps> build(const CosetAutomaton& by_layer, int m, bool look_ahead, Watch& watch);

  CosetAutomaton cosets;  ///< With a step for each time.
  /// From each time to the end of its layer, or less far if that has too many deals.
  std::vector<CosetStep> leaps;
  int m = 0;
  bool look_ahead = true;
  std::uint64_t room = 0;  ///< The bytes at which a LookAhead or a TimeTables begins to forget.
  Watch* watch = nullptr;
};

/// Decides whether a column is alive, by a depth-first search for one way to deal out the times that are
/// left.
class LookAhead {
 public:
  explicit LookAhead(const TimeSteps& steps);

  /// Takes the column before that time. Gives nothing if the pulse or the memory limit stops it.
  std::optional<bool> is_alive(std::size_t time, std::span<const State> column, Pulse& pulse);

 private:
  struct Known {
    Known(int m, Watch& watch) : columns(m, watch) {}

    StateLists columns;
    std::vector<bool> alive;  // By number, from 1.
  };

  bool remember(Known& known, std::span<const State> column, bool alive);

  const TimeSteps& steps_;
  std::deque<Known> known_;  // By time, as are the dealers.
  std::vector<Dealer<0>> dealers_;
  std::uint64_t bytes_ = 0;
};

/// The columns that one search has reached, in the form that it reads. Here a state is where its edges begin.
class TimeTables {
 public:
  explicit TimeTables(const TimeSteps& steps);
  TimeTables(const TimeTables&) = delete;
  TimeTables& operator=(const TimeTables&) = delete;
  ~TimeTables();

  /// An edge is the next state, followed by a byte for each slot that says where its coset goes.
  static constexpr int edge_words(int m) { return 1 + (m + 3) / 4; }

  /// Set in such a byte if a shot at that coset at the next time would kill the column.
  static constexpr std::uint8_t fatal = 0x80;

  /// The column before the first time. Gives `dead` if the pulse or the memory limit stops it.
  State start(Pulse& pulse);

  /// An edge for each slot, which is taken when the next time hits that slot. It is all zero until it has
  /// been linked. 16 bytes can be read from any edge.
  const State* edges_of(State state) const { return &words_[state]; }

  /// A bit for each slot that the next time must not hit.
  State fatal_slots(State state) const { return words_[state - 1]; }

  /// Works out one edge, for a slot that is not fatal. Returns false if the pulse or the memory limit stops
  /// it.
  bool link(std::size_t time, State state, int slot, Pulse& pulse);

  bool is_full() const { return bytes_ > steps_.room; }
  void clear();  ///< Makes all states void.

 private:
  struct Reached {
    Reached(int m, Watch& watch) : columns(m, watch) {}

    StateLists columns;
    std::vector<State> states;  // By number, from 1.
  };

  State enter(std::size_t time, std::span<const State> column, Pulse& pulse);
  Dealer<0> dealer_at(std::size_t time) const;

  const TimeSteps& steps_;
  LookAhead look_ahead_;
  std::deque<Reached> reached_;  // By time.
  std::vector<State> words_;     // For each state its number, its fatal slots and its edges.
  std::uint64_t bytes_ = 0;
};

}  // namespace reckon::submarine::exact
