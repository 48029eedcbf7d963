// Lists minimal covers by backtracking: some line of the cover must hold the next point.

#include "covers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace reckon_check {
namespace {

bool fits(const std::vector<Offer>& offers, std::uint64_t shots) {
  return std::ranges::any_of(
      offers, [&](const Offer& offer) { return std::popcount(shots & ~offer.fired) <= offer.free; });
}

class CoverSearch {
 public:
  CoverSearch(const Supply& supply, const std::vector<ShotMap>& group, Meter& meter)
      : q_(static_cast<int>(supply.size())),
        supply_(supply),
        group_(group),
        meter_(meter),
        most_(q_),
        left_(q_),
        taken_(q_) {
    for (int point = 0; point < q_ * q_; ++point) {
      for (int d = 0, s = point % q_, v = point / q_; d < q_; ++d, s += s + v < q_ ? v : v - q_) {
        shot_.push_back(static_cast<std::uint8_t>(s));
      }
    }
    for (int d = 0; d < q_; ++d) {
      for (const Offer& offer : supply[d])
        most_[d] = std::max(most_[d], std::popcount(offer.fired) + offer.free);
      if (most_[d] > 0) directions_.push_back(d);
    }
    std::ranges::stable_sort(directions_, {}, [&](int d) { return most_[d]; });  // only for speed
  }

  // Most searches find nothing. That is far quicker to see with the lines taken that every offer fires, and a
  // cover that fits still fits with them. So a first search does that, and ends at its first cover.
  std::set<Lines> run() && {
    if (!has_cover()) return {};
    taken_.assign(q_, 0);
    recording_ = true;
    search_from_taken();
    return std::move(found_);
  }

  bool has_cover() {
    for (const int d : directions_) {
      taken_[d] = ~std::uint64_t{0};
      for (const Offer& offer : supply_[d]) taken_[d] &= offer.fired;
    }
    return search_from_taken();
  }

  // Only those minimal covers that have all the lines which every offer fires.
  std::set<Lines> covers_with_lines_fired() && {
    recording_ = true;
    has_cover();
    return std::move(found_);
  }

 private:
  // The shot of the line of direction d through the point v·q + a.
  [[nodiscard]] int shot(int point, int d) const { return shot_[point * q_ + d]; }

  [[nodiscard]] bool is_taken(int point, int d) const { return (taken_[d] & bit(shot(point, d))) != 0; }

  bool search_from_taken() {
    std::vector<int> points(q_ * q_);
    std::iota(points.begin(), points.end(), 0);
    Lines open(q_);
    for (const int d : directions_) {
      if (taken_[d] != 0) std::erase_if(points, [&](int point) { return is_taken(point, d); });
      left_[d] = most_[d] - std::popcount(taken_[d]);
      open[d] = still_fitting(d, (~std::uint64_t{0} >> (64 - q_)) ^ taken_[d]);
    }
    return search(points, open, group_);
  }

  // Take any cover that fits, has the lines taken, and otherwise only open lines. This search comes to a
  // cover within one of its images, and if it is not recording, returns true. `points` are not yet covered.
  // The maps of the group send lines taken to lines taken, and open lines to open lines.
  bool search(const std::vector<int>& points, Lines open, const std::vector<ShotMap>& group) {
    meter_.step();
    if (points.empty() && recording_) record();
    if (points.empty()) return !recording_;
    if (!apply_bound(points, open)) return false;
    const int point = hardest(points, open);
    std::vector<int> rest;
    std::vector<ShotMap> stabiliser;
    for (const int d : directions_) {
      const int s = shot(point, d);
      if ((open[d] & bit(s)) == 0) continue;
      rest = points;
      std::erase_if(rest, [&](int other) { return shot(other, d) == s; });
      stabiliser.clear();
      std::uint64_t orbit = 0;
      for (const ShotMap& map : group) {
        orbit |= map.image(d, bit(s));
        if (map.image(d, bit(s)) == bit(s)) stabiliser.push_back(map);
      }
      const std::uint64_t before = open[d];
      taken_[d] ^= bit(s);
      --left_[d];
      open[d] = still_fitting(d, before ^ bit(s));
      if (search(rest, open, stabiliser)) return true;
      ++left_[d];
      taken_[d] ^= bit(s);
      // A cover with any line of the orbit has an image with this line, and so has been found.
      open[d] = before & ~orbit;
    }
    return false;
  }

  // Those of the shots that fit together with the lines taken.
  [[nodiscard]] std::uint64_t still_fitting(int d, std::uint64_t shots) const {
    if (left_[d] == 0) return 0;
    for (int s = 0; s < q_; ++s) {
      if ((shots & bit(s)) != 0 && !fits(supply_[d], taken_[d] | bit(s))) shots ^= bit(s);
    }
    return shots;
  }

  // The gain of a line is the number of the points on it. A direction with k lines left covers at most its
  // k best gains, and these must add up to all the points. What they have to spare is the slack. A line that
  // is more than the slack below the k-th best of its direction is thus in no cover, and is closed.
  bool apply_bound(const std::vector<int>& points, Lines& open) {
    int slack = -static_cast<int>(points.size());
    std::array<int, 64> kth_best{};
    for (const int d : directions_) {
      if (open[d] == 0) continue;
      std::array<int, 64>& gain = gain_[d];
      std::fill_n(gain.begin(), q_, 0);
      for (const int point : points) ++gain[shot(point, d)];
      for (int s = 0; s < q_; ++s) sorted_[s] = (open[d] & bit(s)) != 0 ? gain[s] : 0;
      for (int k = 0; k < left_[d]; ++k) {
        kth_best[d] = std::exchange(*std::max_element(sorted_.begin(), sorted_.begin() + q_), 0);
        slack += kth_best[d];
      }
    }
    if (slack < 0) return false;
    for (const int d : directions_) {
      for (int s = 0; s < q_ && kth_best[d] > slack; ++s) {
        if (gain_[d][s] < kth_best[d] - slack) open[d] &= ~bit(s);
      }
    }
    return true;
  }

  // Any point would do. That with the fewest open lines is quickest.
  [[nodiscard]] int hardest(const std::vector<int>& points, const Lines& open) const {
    std::pair<std::uint64_t, int> best{q_ + 1, 0};
    for (const int point : points) {
      std::uint64_t lines = 0;
      for (const int d : directions_) lines += open[d] >> shot(point, d) & 1;
      best = std::min(best, {lines, point});
      if (lines == 0) break;
    }
    return best.second;
  }

  void record() {
    Lines needed(q_);
    for (int point = 0; point < q_ * q_; ++point) {
      const auto holds = [&](int d) { return is_taken(point, d); };
      const int d = *std::ranges::find_if(directions_, holds);
      if (std::ranges::count_if(directions_, holds) == 1) needed[d] |= bit(shot(point, d));
    }
    if (needed != taken_) return;
    found_.insert(least_image(taken_, group_));
  }

  int q_;
  const Supply& supply_;
  const std::vector<ShotMap>& group_;
  Meter& meter_;
  std::vector<std::uint8_t> shot_;
  std::vector<int> directions_;  // those that have lines to offer
  std::vector<int> most_;        // by direction: no more lines than this can fit
  std::vector<int> left_;        // the same, less those taken
  bool recording_ = false;
  Lines taken_;
  std::set<Lines> found_;
  std::array<std::array<int, 64>, 64> gain_{};  // scratch space of the bound
  std::array<int, 64> sorted_{};                // likewise
};

// Here each direction has one offer. A minimal cover that fits has some of the lines fired, and is found once
// the others are left out. So they are left out in every way, from the line number `first` on. Where no cover
// fits, none does with fewer lines.
void leave_out_lines(Supply& choice, int first, std::set<Lines>& found, Meter& meter) {
  const int q = static_cast<int>(choice.size());
  const std::vector<ShotMap> identity{{.q = q}};
  if (!CoverSearch(choice, identity, meter).has_cover()) return;
  found.merge(CoverSearch(choice, identity, meter).covers_with_lines_fired());
  for (int line = first; line < q * q; ++line) {
    std::uint64_t& fired = choice[line / q][0].fired;
    if ((fired & bit(line % q)) == 0) continue;
    fired ^= bit(line % q);
    leave_out_lines(choice, line + 1, found, meter);
    fired ^= bit(line % q);
  }
}

// Lines fit a supply just when they fit some choice of one offer for each direction. This goes through those
// choices, from the direction d on, and each has more lines that are sure to be fired.
void choose_offers(Supply& supply, std::size_t d, std::set<Lines>& found, Meter& meter) {
  if (d == supply.size()) return leave_out_lines(supply, 0, found, meter);
  const std::vector<Offer> offers = supply[d];
  for (const Offer& offer : offers) {
    supply[d] = {offer};
    choose_offers(supply, d + 1, found, meter);
  }
  supply[d] = offers;
}

}  // namespace

std::uint64_t ShotMap::image(int d, std::uint64_t shots) const {
  std::uint64_t result = 0;
  for (; shots != 0; shots &= shots - 1) result |= bit((u * std::countr_zero(shots) + c + w * d) % q);
  return result;
}

Lines ShotMap::image(Lines lines) const {
  for (int d = 0; d < q; ++d) lines[d] = image(d, lines[d]);
  return lines;
}

Lines least_image(const Lines& cover, const std::vector<ShotMap>& group) {
  Lines least = cover;
  for (const ShotMap& map : group) least = std::min(least, map.image(cover));
  return least;
}

std::set<Lines> images_that_fit(const std::set<Lines>& covers, const Supply& supply,
                                const std::vector<ShotMap>& group) {
  const int q = static_cast<int>(supply.size());
  std::set<Lines> least;
  for (const ShotMap& map : all_maps(q)) {
    for (const Lines& cover : covers) {
      int d = 0;
      while (d < q && fits(supply[d], map.image(d, cover[d]))) ++d;
      if (d == q) least.insert(least_image(map.image(cover), group));
    }
  }
  return least;
}

std::vector<ShotMap> all_maps(int q) {
  std::vector<ShotMap> maps;
  for (int u = 1; u <= q; ++u) {
    for (int i = 0; i < q * q && std::gcd(u, q) == 1; ++i) maps.push_back({q, u, i % q, i / q});
  }
  return maps;
}

std::set<Lines> covers_by_choices(Supply supply, const std::vector<ShotMap>& group, Meter& meter) {
  std::set<Lines> found, least;
  choose_offers(supply, 0, found, meter);
  for (const Lines& cover : found) least.insert(least_image(cover, group));
  return least;
}

std::set<Lines> minimal_covers(const Supply& supply, const std::vector<ShotMap>& group, Meter& meter) {
  // In a large plane the bound says little until many lines are taken, so there the choices are worth their
  // number.
  if (supply.size() >= 11 && group.size() < supply.size()) return covers_by_choices(supply, group, meter);
  return CoverSearch(supply, group, meter).run();
}

std::set<Lines> minimal_covers(const std::vector<int>& lines, Meter& meter) {
  if (lines.size() >= 11 && suits_algebra(lines)) return covers_by_algebra(lines, meter);
  Supply supply;
  for (const int count : lines) supply.push_back({{.free = count}});
  return minimal_covers(supply, all_maps(static_cast<int>(lines.size())), meter);
}

}  // namespace reckon_check
