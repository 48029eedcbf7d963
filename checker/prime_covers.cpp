// Lists the covers of Z_p² for a prime p by algebra, where backtracking would take hours. If n lines (d, s)
// cover the plane, then in the product of 1 + d·x + s·y over those lines, mod p, the term x^i·y^k vanishes
// whenever i < p, k < p - 1 and i + k > n - p. docs/exact-search.md proves this, and what follows from
// it.
//
// Let f be the product of 1 + d·x over the lines. Let p_k be the sum of s^k over the lines of one direction
// d, and S_k the sum of p_k / (1 + d·x)^k over the directions. Up to constant factors, the coefficients of y,
// y² and y³ are
//
//     f·S_1,      f·(S_1² - S_2),      f·(S_1³ - 3·S_1·S_2 + 2·S_3).
//
// The first is linear in the p_1. Once those are chosen, the others are linear in the p_2 and p_3.

#include <algorithm>
#include <array>
#include <numeric>

#include "covers.hpp"

namespace reckon_check {
namespace {

// A power series, from x^0 to x^15. Only the terms below x^p matter.
using Series = std::array<std::int16_t, 16>;

// Some values of the unknowns, and what they add to each equation.
struct Trial {
  Series equations{}, unknowns{};
  int direction = 0;  // of the one unknown that it had at first
};

class PrimeCovers {
 public:
  PrimeCovers(const std::vector<int>& lines, Meter& meter)
      : p_(static_cast<int>(lines.size())),
        n_(std::reduce(lines.begin(), lines.end())),
        lines_(lines),
        meter_(meter),
        cover_(p_) {
    for (int i = 0; i < std::ssize(residue_); ++i) residue_[i] = static_cast<std::uint8_t>(i % p_);
    Series f{1};
    for (int d = 0; d < p_; ++d) {
      for (int i = 0; i < lines[d]; ++i) f = product(shifts(f), {1, static_cast<std::int16_t>(d)});
      if (lines[d] > 0) directions_.push_back(d);
    }
    std::ranges::stable_sort(directions_, {}, [&](int d) { return -lines[d]; });  // only for speed
    int places = 0;
    for (const int d : directions_) {
      inverse_[d] = {1};
      for (int i = 1; i < p_; ++i) inverse_[d][i] = residue_[inverse_[d][i - 1] * (p_ - d)];
      f_over_[0][d] = f;
      for (int k = 1; k <= 3; ++k) f_over_[k][d] = product(shifts(f_over_[k - 1][d]), inverse_[d]);
      p3_place_[d] = lines[d] >= 3 ? ++places : 0;
      p2_place_[d] = lines[d] >= 2 ? ++places : 0;
      list_multisets(d, lines[d], 0, {}, 0);
    }
  }

  // Gives an image of each cover. A shift and a shear make p_1 zero in the first two directions, and a
  // scaling makes the first multiple that is not zero equal to 1.
  std::set<Lines> run() && {
    std::vector<Trial> free;
    for (std::size_t i = 2; i < directions_.size(); ++i) {
      free.push_back({gap(f_over_[1][directions_[i]], 1)});
      free.back().unknowns[directions_[i]] = 1;
    }
    Trial zero;
    solve(free, zero);
    for (std::size_t first = 0; first < free.size(); ++first)
      choose_p1(free, first + 1, free[first].unknowns);
    choose_p1(free, free.size(), {});
    return std::move(found_);
  }

 private:
  // No number here is negative, or reaches the size of `residue_` before it is reduced.
  static void add(Series& sum, int factor, const Series& term) {
    for (std::size_t i = 0; i < sum.size(); ++i)
      sum[i] = static_cast<std::int16_t>(sum[i] + factor * term[i]);
  }

  [[nodiscard]] Series reduced(Series series) const {
    for (std::int16_t& term : series) term = residue_[term];
    return series;
  }

  // A series times 1, x, x² and so on.
  using Shifts = std::array<Series, 13>;

  static Shifts shifts(const Series& series) {
    Shifts all{};
    for (std::size_t i = 0; i < all.size(); ++i)
      std::copy(series.begin(), series.end() - i, all[i].begin() + i);
    return all;
  }

  [[nodiscard]] Series product(const Shifts& a, const Series& b) const {
    Series sum{};
    for (int i = 0; i < p_; ++i) add(sum, b[i], a[i]);
    return reduced(sum);
  }

  // The terms that must vanish in the coefficient of y^k. Those of y³ go to the upper half.
  [[nodiscard]] Series gap(const Series& series, int k) const {
    Series terms{};
    std::copy(series.begin() + n_ - p_ - k + 1, series.begin() + p_, terms.begin() + (k == 3 ? 8 : 0));
    return terms;
  }

  // Goes through the ascending lists of `left` more shots. A power sum that is no unknown is filed as zero.
  void list_multisets(int d, int left, int least, std::array<int, 3> sums, std::uint64_t shots) {
    if (left == 0) {
      const int key = ((sums[0] % p_) * 16 + (lines_[d] >= 2 ? sums[1] % p_ : 0)) * 16 +
                      (lines_[d] >= 3 ? sums[2] % p_ : 0);
      return multisets_[d][key].push_back(shots);
    }
    for (int s = least; s < p_; ++s)
      list_multisets(d, left - 1, s, {sums[0] + s, sums[1] + s * s, sums[2] + s * s * s}, shots | bit(s));
  }

  // Gaussian elimination. Afterwards the solutions are `fixed` plus any multiples of those left in `free`.
  // Returns false if there are none.
  bool solve(std::vector<Trial>& free, Trial& fixed) const {
    for (int e = 0; e < 16; ++e) {
      const auto place =
          std::ranges::find_if(free, [&](const Trial& trial) { return residue_[trial.equations[e]] != 0; });
      if (place == free.end()) continue;
      const Trial pivot{reduced(place->equations), reduced(place->unknowns)};
      free.erase(place);
      int scale = 1;
      while (residue_[scale * pivot.equations[e]] != p_ - 1) ++scale;
      const auto clear = [&](Trial& trial) {
        const int factor = residue_[scale * residue_[trial.equations[e]]];
        add(trial.equations, factor, pivot.equations);
        add(trial.unknowns, factor, pivot.unknowns);
      };
      std::ranges::for_each(free, clear);
      clear(fixed);
    }
    for (Trial& trial : free) trial.unknowns = reduced(trial.unknowns);
    return reduced(fixed.equations) == Series{};
  }

  void choose_p1(const std::vector<Trial>& free, std::size_t next, Series p1) {
    if (next == free.size()) return solve_p2_and_p3(reduced(p1));
    for (int i = 0; i < p_; ++i, add(p1, 1, free[next].unknowns)) choose_p1(free, next + 1, p1);
  }

  // One line has p_2 = p_1² and p_3 = p_1³. Two lines have 2·p_3 = 3·p_1·p_2 - p_1³.
  void solve_p2_and_p3(const Series& p1) {
    meter_.step();
    p1_ = p1;
    Series sum{}, f_s1{};
    for (const int d : directions_) add(sum, p1[d], inverse_[d]), add(f_s1, p1[d], f_over_[1][d]);
    const Shifts s1 = shifts(reduced(sum));
    Series in_y2 = product(s1, reduced(f_s1)), in_y3{};
    Series times_s1 = in_y2;  // the part of the coefficient of y³ that is yet to be multiplied by S_1
    free_.clear();
    for (const int d : directions_) {
      const Series &second = f_over_[2][d], &third = f_over_[3][d];
      const int square = residue_[p1[d] * p1[d]], cube = residue_[square * p1[d]];
      if (lines_[d] == 1) {
        add(in_y2, p_ - square, second);
        add(times_s1, residue_[3 * (p_ - square)], second);
        add(in_y3, residue_[2 * cube], third);
        continue;
      }
      Trial p2{.direction = d}, p3{.direction = d};
      p2.unknowns[p2_place_[d]] = p3.unknowns[p3_place_[d]] = 1;
      add(p2.equations, p_ - 1, gap(second, 2));
      add(p2.equations, p_ - 3, gap(product(s1, second), 3));
      if (lines_[d] == 2) {
        add(p2.equations, residue_[3 * p1[d]], gap(third, 3));
        add(in_y3, p_ - cube, third);
      } else {
        add(p3.equations, 2, gap(third, 3));
        free_.push_back(p3);
      }
      free_.push_back(p2);
    }
    add(in_y3, 1, product(s1, reduced(times_s1)));
    Trial fixed{gap(reduced(in_y2), 2)};
    add(fixed.equations, 1, gap(reduced(in_y3), 3));
    if (solve(free_, fixed)) choose_p2_and_p3(0, fixed.unknowns);
  }

  [[nodiscard]] const std::vector<std::uint64_t>& multisets(int d, const Series& unknowns) const {
    return multisets_[d][(p1_[d] * 16 + residue_[unknowns[p2_place_[d]]]) * 16 +
                         residue_[unknowns[p3_place_[d]]]];
  }

  // No other free trial changes this one's own unknown. So if its direction has two lines, they are now
  // known.
  void choose_p2_and_p3(std::size_t next, Series unknowns) {
    if (next == free_.size()) {
      const auto has_shots = [&](int d) { return !multisets(d, unknowns).empty(); };
      if (std::ranges::all_of(directions_, has_shots)) choose_shots(0, unknowns);
      return;
    }
    const int d = free_[next].direction;
    for (int i = 0; i < p_; ++i, add(unknowns, 1, free_[next].unknowns)) {
      if (lines_[d] > 2 || !multisets(d, unknowns).empty()) choose_p2_and_p3(next + 1, unknowns);
    }
  }

  void choose_shots(std::size_t next, const Series& unknowns) {
    if (next < directions_.size()) {
      for (const std::uint64_t shots : multisets(directions_[next], unknowns)) {
        cover_[directions_[next]] = shots;
        choose_shots(next + 1, unknowns);
      }
      return;
    }
    for (int point = 0; point < p_ * p_; ++point) {
      const auto holds = [&](int d) { return (cover_[d] & bit(residue_[point % p_ + point / p_ * d])) != 0; };
      if (std::ranges::none_of(directions_, holds)) return;
    }
    found_.insert(cover_);
  }

  int p_;
  int n_;
  const std::vector<int>& lines_;
  Meter& meter_;
  std::array<std::uint8_t, 1 << 15> residue_{};     // of each number, mod p
  std::vector<int> directions_;                     // those that have lines
  std::array<Series, 16> inverse_{};                // by direction: 1 / (1 + d·x)
  std::array<std::array<Series, 16>, 4> f_over_{};  // by k and direction: f / (1 + d·x)^k
  std::array<int, 16> p2_place_{}, p3_place_{};     // among the unknowns, where the place 0 is always zero
  std::vector<std::array<std::vector<std::uint64_t>, 16 * 16 * 16>> multisets_{
      static_cast<std::size_t>(p_)};  // by direction and power sums
  Series p1_{};
  std::vector<Trial> free_;
  Lines cover_;
  std::set<Lines> found_;
};

}  // namespace

// Then each direction has fewer than p lines, each gap has at most 8 terms, and there are at most 15
// unknowns.
bool suits_algebra(const std::vector<int>& lines) {
  const int p = static_cast<int>(lines.size()), n = std::reduce(lines.begin(), lines.end());
  return (p == 7 || p == 11 || p == 13) && std::ranges::max(lines) <= 6 && n >= std::max(p + 2, 2 * p - 6) &&
         n <= std::min(2 * p - 2, 23);
}

bool algebra_is_quick(const std::vector<int>& lines) {
  const int p = static_cast<int>(lines.size());
  return p >= 11 && suits_algebra(lines) && std::reduce(lines.begin(), lines.end()) <= 2 * p - 3;
}

// A minimal cover that fits lies within a cover that has just lines[d] lines of each direction d, if a line
// may count several times.
std::set<Lines> covers_by_algebra(const std::vector<int>& lines, Meter& meter) {
  const std::vector<ShotMap> group = all_maps(static_cast<int>(lines.size()));
  std::set<Lines> minimal, least;
  for (const Lines& cover : PrimeCovers(lines, meter).run()) {
    Supply supply;
    for (const std::uint64_t shots : cover) supply.push_back({{.fired = shots}});
    minimal.merge(minimal_covers(supply, {group[0]}, meter));
  }
  for (const Lines& cover : minimal) least.insert(least_image(cover, group));
  return least;
}

}  // namespace reckon_check
