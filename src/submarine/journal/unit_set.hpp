// A set of work units as runs of consecutive numbers. Threads finish units nearly in order, so there are few
// runs.
#pragma once

#include <cstdint>
#include <iterator>
#include <map>

namespace reckon::submarine::journal {

class UnitSet {
 public:
  /// Adds first .. end-1. If any of them is there already, changes nothing and returns false.
  bool add(std::uint64_t first, std::uint64_t end) {
    const auto after = runs_.lower_bound(first);
    const auto before = after == runs_.begin() ? runs_.end() : std::prev(after);
    if ((after != runs_.end() && after->first < end) || (before != runs_.end() && before->second > first))
      return false;
    size_ += end - first;
    if (after != runs_.end() && after->first == end) end = runs_.extract(after).mapped();
    runs_[before != runs_.end() && before->second == first ? before->first : first] = end;
    return true;
  }

  /// The number that has `rank` smaller ones outside the set, and is outside it too.
  std::uint64_t absent(std::uint64_t rank) const {
    for (const auto& [first, end] : runs_) {
      if (first > rank) break;
      rank += end - first;
    }
    return rank;
  }

  std::uint64_t size() const { return size_; }

  /// The end of each run, by its first number. No two runs touch.
  const std::map<std::uint64_t, std::uint64_t>& runs() const { return runs_; }

 private:
  std::map<std::uint64_t, std::uint64_t> runs_;
  std::uint64_t size_ = 0;
};

}  // namespace reckon::submarine::journal
