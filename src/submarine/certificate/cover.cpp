// Depth-first search with counters where the tuned engines have bitsets. For each class of
// submarines modulo `known` it keeps the number of survivors on each line, the line's gain. A
// class's slack is the sum of the best gains that the budgets allow, less its survivors, and a
// negative slack refutes the node. While symmetries remain the search branches on the shot of one
// group, and after that on the survivor with the fewest cases that the bound will not cut at once.

#include "cover.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <utility>

#include "stabiliser.hpp"

namespace reckon::submarine::certificate {
namespace {

class CoverSearch {
 public:
  CoverSearch(CoverProblem problem, Transcript& transcript)
      : n_(problem.n),
        known_(problem.known),
        fine_(n_ / known_),
        budget_(std::move(problem.budget)),
        transcript_(transcript),
        banned_(n_),
        hits_(n_ * n_),
        survivors_(known_ * known_, fine_ * fine_),
        slack_(survivors_.size()),
        threshold_(survivors_.size() * n_),
        gain_(threshold_.size() * fine_, fine_),
        cost_(n_ * fine_),
        lines_(gain_.size()),
        points_(hits_.size()) {
    for (int point = 0; point < n_ * n_; ++point) {
      const int a = point / n_;
      const int v = point % n_;
      class_of_.push_back(a % known_ * known_ + v % known_);
      for (int d = 0; d < n_; ++d) {
        const int shot = (a + v * d) % n_;
        slots_.push_back((class_of_[point] * n_ + d) * fine_ + shot / known_);
        lines_[slots_.back()] = {d, shot};
        points_[d * n_ + shot].push_back(point);
      }
    }
  }

  std::optional<std::vector<Line>> run(double share) {
    if (refute(Stabiliser(n_, known_, n_), share)) return std::nullopt;
    return taken_;
  }

 private:
  [[nodiscard]] int group(Line line) const { return line.direction * known_ + line.shot % known_; }
  [[nodiscard]] bool banned(Line line) const { return (banned_[line.direction] & only(line.shot)) != 0; }

  // False if the lines taken can be completed to a cover, which is then left in taken_.
  bool refute(const Stabiliser& symmetries, double share) {
    if (std::ranges::all_of(survivors_, [](int count) { return count == 0; })) return false;
    if (bound_cuts()) {
      transcript_.node('.');
      transcript_.advance(share);
      return true;
    }
    std::vector<Line> cases;
    cases.reserve(n_);
    const std::optional<int> g = most_symmetric_group(symmetries);
    if (g) {
      transcript_.node('g', {*g});
      for (int s = *g % known_; s < n_; s += known_) cases.push_back({*g / known_, s});
    } else {
      const int point = cheapest_survivor(tightest_class());
      transcript_.node('p', {point});
      for (int d = 0; d < n_; ++d) cases.push_back(lines_[slots_[point * n_ + d]]);
    }
    std::erase_if(cases, [&](Line line) { return banned(line) || budget_[group(line)] == 0; });
    const int searched = g ? orbits(*g, symmetries) : static_cast<int>(cases.size());
    if (searched == 0) transcript_.advance(share);
    return refute_cases(cases, symmetries, share / std::max(searched, 1));
  }

  // A cover that includes a refuted line would have been found in that line's case, so the line
  // is banned in the later ones.
  bool refute_cases(const std::vector<Line>& cases, const Stabiliser& symmetries, double share) {
    for (const Line line : cases) {
      if (const auto map = symmetries.sending(line.direction, line.shot, banned_[line.direction])) {
        transcript_.node('s', {map->unit, map->shift, map->shear});
      } else {
        take(line);
        if (!refute(symmetries.fixing(line.direction, line.shot), share)) return false;
        put_back();
      }
      banned_[line.direction] |= only(line.shot);
    }
    for (const Line line : cases) banned_[line.direction] &= ~only(line.shot);
    return true;
  }

  void take(Line line) {
    taken_.push_back(line);
    --budget_[group(line)];
    for (const int point : points_[line.direction * n_ + line.shot]) {
      if (hits_[point]++ == 0) count_survivor(point, -1);
    }
  }

  void put_back() {
    const Line line = taken_.back();
    taken_.pop_back();
    ++budget_[group(line)];
    for (const int point : points_[line.direction * n_ + line.shot]) {
      if (--hits_[point] == 0) count_survivor(point, +1);
    }
  }

  void count_survivor(int point, int change) {
    survivors_[class_of_[point]] += change;
    const int* const slots = &slots_[point * n_];
    for (int d = n_ - 1; d >= 0; --d) gain_[slots[d]] += change;
  }

  // Lines sink no more together than the sum of their gains. Fills in slack_ and threshold_.
  bool bound_cuts() {
    for (int c = 0; c < known_ * known_; ++c) {
      slack_[c] = -survivors_[c];
      for (int row = c * n_; row < (c + 1) * n_; ++row) slack_[c] += best_gains(row);
      if (slack_[c] < 0) return true;
    }
    return false;
  }

  // A row holds the lines of one direction that meet one class. They all belong to one group.
  int best_gains(int row) {
    const int first = row * fine_;
    const int budget = budget_[group(lines_[first])];
    if (budget == 0) return 0;
    std::array<int, std::numeric_limits<ShotSet>::digits + 1> lines_with_gain;
    std::fill_n(lines_with_gain.begin(), fine_ + 1, 0);
    for (int slot = first; slot < first + fine_; ++slot)
      ++lines_with_gain[banned(lines_[slot]) ? 0 : gain_[slot]];
    int sum = 0;
    int gain = fine_;
    for (int left = budget; gain > 0; --gain) {
      const int used = std::min(left, lines_with_gain[gain]);
      sum += used * gain;
      left -= used;
      if (left == 0) break;
    }
    threshold_[row] = gain;
    return sum;
  }

  // The unfinished class with the fewest lines left has the fewest covers to try.
  [[nodiscard]] int tightest_class() const {
    std::array best{std::numeric_limits<int>::max(), 0, 0};
    for (int c = 0; c < known_ * known_; ++c) {
      if (survivors_[c] == 0) continue;
      int lines = 0;
      for (int row = c * n_; row < (c + 1) * n_; ++row) lines += budget_[group(lines_[row * fine_])];
      best = std::min(best, {lines, slack_[c], c});
    }
    return best.back();
  }

  // A line whose gain is below its row's threshold, the least gain that the bound counted on, uses up
  // that much slack. If that is more than there is, its case costs one leaf, and otherwise a subtree.
  int cheapest_survivor(int c) {
    constexpr int leaf = 1;
    constexpr int subtree = 9;
    const int first = c * n_ * fine_;
    for (int row = c * n_; row < (c + 1) * n_; ++row) {
      const bool spent = budget_[group(lines_[row * fine_])] == 0;
      for (int slot = row * fine_; slot < (row + 1) * fine_; ++slot) {
        const int cost = threshold_[row] - gain_[slot] > slack_[c] ? leaf : subtree;
        cost_[slot - first] = spent || banned(lines_[slot]) ? 0 : cost;
      }
    }
    std::pair best{std::numeric_limits<int>::max(), 0};
    for (int point = 0; point < n_ * n_; ++point) {
      if (hits_[point] != 0 || class_of_[point] != c) continue;
      int cost = 0;
      for (int d = 0; d < n_; ++d) cost += cost_[slots_[point * n_ + d] - first];
      best = std::min(best, {cost, point});
    }
    return best.second;
  }

  // Branching on a group of budget k meets each cover in up to k of its cases, so it pays only if
  // the symmetries dispose of more cases than that.
  [[nodiscard]] std::optional<int> most_symmetric_group(const Stabiliser& symmetries) const {
    if (symmetries.trivial()) return std::nullopt;
    std::pair best{fine_, -1};
    for (int g = 0; g < n_ * known_; ++g) {
      if (budget_[g] > 0) best = std::min(best, {orbits(g, symmetries) * budget_[g], g});
    }
    return best.second < 0 ? std::nullopt : std::optional(best.second);
  }

  [[nodiscard]] int orbits(int g, const Stabiliser& symmetries) const {
    ShotSet shots = 0;
    for (int s = g % known_; s < n_; s += known_) shots |= only(s);
    return symmetries.orbits(g / known_, shots, banned_[g / known_]);
  }

  int n_;
  int known_;
  int fine_;                 // n / known: a class is a plane of this order
  std::vector<int> budget_;  // what is left of it, by group
  Transcript& transcript_;
  std::vector<Line> taken_;
  std::vector<ShotSet> banned_;  // by direction
  std::vector<int> hits_;        // by point a·n + v
  std::vector<int> survivors_;   // by class
  std::vector<int> slack_;       // by class
  std::vector<int> threshold_;   // by row, class·n + direction
  std::vector<int> gain_;        // by slot, row·fine + shot / known: one line within one class
  std::vector<int> cost_;        // by slot within one class

  // Fixed tables.
  std::vector<Line> lines_;               // by slot
  std::vector<std::vector<int>> points_;  // of the line at direction·n + shot
  std::vector<int> class_of_;             // by point
  std::vector<int> slots_;                // of the lines through a point, at point·n + direction
};

}  // namespace

std::optional<std::vector<Line>> find_cover(CoverProblem problem, Transcript& transcript, double share) {
  return CoverSearch(std::move(problem), transcript).run(share);
}

}  // namespace reckon::submarine::certificate
