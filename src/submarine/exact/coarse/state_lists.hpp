// Both automata of the coarse search know a state by a list of other states: a coset's by the states that can
// follow it, and a column's by the states of its cosets. This gives such lists their numbers.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "support/watch.hpp"

namespace reckon::submarine::exact {

using State = std::uint32_t;

/// In both automata, the state from which nothing can succeed.
inline constexpr State dead = 0;

/// Numbers distinct lists of one length from 1. Lists are compared whole: a hash alone never decides. The
/// memory counts against the watch's limit for as long as this object lives.
class StateLists {
 public:
  StateLists(std::size_t length, Watch& watch) : length_(length), watch_(watch) {}
  StateLists(const StateLists&) = delete;
  StateLists& operator=(const StateLists&) = delete;
  ~StateLists() { watch_.release(bytes()); }

  /// This class uses the low half, and leaves the high half to whoever shares lists out among several of it.
  static std::uint64_t hash(std::span<const State> list) {
    std::uint64_t mixed = 0;
    for (const State state : list) mixed = (mixed + state) * 0x9E3779B97F4A7C15, mixed ^= mixed >> 32;
    return mixed;
  }

  State size() const { return size_; }
  std::uint64_t bytes() const { return bytes(slots_.size()); }

  void clear() {
    watch_.release(bytes());
    size_ = 0;
    lists_ = std::vector<State>(), slots_ = std::vector<State>();
  }

  std::span<const State> operator[](State number) const {
    assert(number != dead && number <= size_);
    return {&lists_[(number - 1) * length_], length_};
  }

  /// Gives `dead` for a list that has no number.
  State find(std::span<const State> list, std::uint64_t its_hash) const {
    return size_ == 0 ? dead : slots_[place_of(list, its_hash)];
  }

  /// A lookup reads a slot, and then the list that the slot names, and both usually miss the cache. With many
  /// lists to look up, prefetch all their slots and then all their lists, so that the waits overlap.
  /// These must be inlined, or GCC takes them for functions without effect and drops the calls.
  [[gnu::always_inline]] void prefetch_slot(std::uint64_t its_hash) const {
    if (size_ > 0) __builtin_prefetch(&slots_[its_hash & (slots_.size() - 1)]);
  }
  [[gnu::always_inline]] void prefetch_list(std::uint64_t its_hash) const {
    if (size_ > 0)
      __builtin_prefetch((*this)[std::max<State>(slots_[its_hash & (slots_.size() - 1)], 1)].data());
  }

  /// Gives a new list the next number. Gives `dead`, and stops the watch, if the memory has no room for it.
  State number(std::span<const State> list) {
    if (size_ >= slots_.size() / 2 && !grow()) return dead;
    State& slot = slots_[place_of(list, hash(list))];
    if (slot == dead) {
      slot = ++size_;
      lists_.insert(lists_.end(), list.begin(), list.end());
    }
    return slot;
  }

 private:
  // At most half of the slots are in use.
  std::uint64_t bytes(std::uint64_t slots) const { return (slots + slots / 2 * length_) * sizeof(State); }

  bool grow() {
    const std::size_t before = slots_.size(), after = std::max<std::size_t>(2 * before, 8);
    if (before > INT32_MAX / 2) watch_.run_out_of_memory();
    if (before > INT32_MAX / 2 || !watch_.reserve(bytes(after))) return false;
    lists_.reserve(after / 2 * length_);
    slots_.assign(after, dead);
    for (State each = 1; each <= size_; ++each) {
      std::size_t place = hash((*this)[each]) & (after - 1);
      while (slots_[place] != dead) place = (place + 1) & (after - 1);
      slots_[place] = each;
    }
    watch_.release(bytes(before));
    return true;
  }

  std::size_t place_of(std::span<const State> list, std::uint64_t its_hash) const {
    assert(list.size() == length_ && its_hash == hash(list));
    for (;; ++its_hash) {
      const std::size_t place = its_hash & (slots_.size() - 1);
      if (slots_[place] == dead) return place;
      const State* other = &lists_[(slots_[place] - 1) * length_];
      State differences = 0;
      for (std::size_t i = 0; i < length_; ++i) differences |= list[i] ^ other[i];
      if (differences == 0) return place;
    }
  }

  std::size_t length_;
  Watch& watch_;
  State size_ = 0;
  std::vector<State> lists_, slots_;
};

}  // namespace reckon::submarine::exact
