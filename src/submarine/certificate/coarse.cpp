// With n = m·q, a shot chosen modulo m reaches m of the m² classes of submarines modulo m, and
// each class must end with a profile that is not hopeless. A class's need is the fewest further
// shots that could get it there, and a node is refuted when the m classes of one velocity need
// more shots than are left. The times are taken in order of t mod q: a class's count for one
// direction is then final early, and the needs rise soon. Patterns that survive to the end go to
// the cover search.

#include "coarse.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "stabiliser.hpp"

namespace reckon::submarine::certificate {
namespace {

class CoarseSearch {
 public:
  CoarseSearch(int m, int length, const Profiles& profiles, const std::vector<bool>& hopeless,
               Transcript& transcript)
      : m_(m),
        q_(profiles.directions()),
        n_(m * q_),
        length_(length),
        profiles_(profiles),
        transcript_(transcript),
        banned_(n_),
        profile_(m * m),
        taken_(n_ * m) {
    for (int residue = 0; residue < q_; ++residue) {
      for (int d = residue; d < n_; d += q_) {
        for (int t = d; t < length; t += n_) order_.push_back(d);
      }
    }
    tabulate_needs(hopeless);
  }

  std::optional<std::vector<Line>> run(double share) {
    refute(0, Stabiliser(n_, 1, m_), share);
    return cover_;
  }

 private:
  // needs_[i][p] is the need of a class with profile p after i shots. Only profiles that the
  // first i shots can make are kept, and they are the ones with the lowest numbers.
  void tabulate_needs(const std::vector<bool>& hopeless) {
    const auto beyond_supply = static_cast<std::uint16_t>(length_ + 1);
    needs_.resize(length_ + 1);
    for (const bool lost : hopeless) needs_[length_].push_back(lost ? beyond_supply : 0);
    for (int i = length_ - 1; i >= 0; --i) {
      const std::vector<std::uint16_t>& later = needs_[i + 1];
      const std::size_t step = profiles_.step(order_[i] % q_);
      for (std::size_t p = 0; p + step < later.size(); ++p) {
        needs_[i].push_back(std::min<std::uint16_t>(later[p], later[p + step] + 1));
      }
    }
  }

  // A shot reaches just one of the m classes of each velocity.
  [[nodiscard]] bool needs_exceed_shots(int depth) const {
    for (int v = 0; v < m_; ++v) {
      int need = 0;
      for (int a = 0; a < m_; ++a) need += needs_[depth][profile_[a * m_ + v]];
      if (need > length_ - depth) return true;
    }
    return false;
  }

  // False if a cover was found.
  bool refute(int depth, const Stabiliser& symmetries, double share) {
    if (needs_exceed_shots(depth)) {
      transcript_.node('.');
      transcript_.advance(share);
      return true;
    }
    if (depth < length_) return branch(depth, symmetries, share);
    transcript_.node('r');
    cover_ = find_cover({n_, m_, taken_}, transcript_, share);
    return !cover_;
  }

  // Times of one direction can exchange their shots, so a refuted shot is banned for all of them.
  bool branch(int depth, const Stabiliser& symmetries, double share) {
    const int d = order_[depth];
    const ShotSet banned_before = banned_[d];
    transcript_.node('g', {d});
    const double each = share / std::max(1, symmetries.orbits(d, only(m_) - 1, banned_before));
    for (int shot = 0; shot < m_; ++shot) {
      if ((banned_before & only(shot)) != 0) continue;
      if (const auto map = symmetries.sending(d, shot, banned_[d])) {
        transcript_.node('s', {map->unit, map->shift, map->shear});
      } else {
        fire(d, shot, +1);
        if (!refute(depth + 1, symmetries.fixing(d, shot), each)) return false;
        fire(d, shot, -1);
      }
      banned_[d] |= only(shot);
    }
    banned_[d] = banned_before;
    return true;
  }

  void fire(int d, int shot, int change) {
    taken_[d * m_ + shot] += change;
    const int step = change * profiles_.step(d % q_);
    for (int v = 0; v < m_; ++v) profile_[(shot + v * (n_ - d)) % m_ * m_ + v] += step;
  }

  int m_;
  int q_;
  int n_;
  int length_;
  const Profiles& profiles_;
  Transcript& transcript_;
  std::vector<int> order_;  // the direction, t mod n, that each depth decides
  std::vector<std::vector<std::uint16_t>> needs_;
  std::vector<ShotSet> banned_;  // by direction
  std::vector<int> profile_;     // by class a·m + v
  std::vector<int> taken_;       // how often each coarse line, at direction·m + shot
  std::optional<std::vector<Line>> cover_;
};

}  // namespace

std::optional<std::vector<Line>> find_cover_by_split(int m, int length, const Profiles& profiles,
                                                     const std::vector<bool>& hopeless,
                                                     Transcript& transcript, double share) {
  return CoarseSearch(m, length, profiles, hopeless, transcript).run(share);
}

}  // namespace reckon::submarine::certificate
