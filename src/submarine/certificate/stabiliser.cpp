// Time reversal is left out: it moves lines from one direction to another, so it would rarely
// survive the first line taken.

#include "stabiliser.hpp"

#include <bit>
#include <numeric>

namespace reckon::submarine::certificate {

Stabiliser::Stabiliser(int n, int known, int chosen) : modulus_(chosen) {
  ShotSet residues = 0;  // units that agree modulo `chosen` act alike, so one of them is enough
  for (int unit = 1; unit <= n; unit += known) {
    if (std::gcd(unit, n) != 1 || (residues & only(unit % chosen)) != 0) continue;
    residues |= only(unit % chosen);
    for (int shift = 0; shift < chosen; shift += known) {
      for (int shear = 0; shear < chosen; shear += known) maps_.push_back({unit, shift, shear});
    }
  }
}

Stabiliser Stabiliser::fixing(int direction, int shot) const {
  Stabiliser rest;
  if (trivial()) return rest;
  rest.modulus_ = modulus_;
  for (const Symmetry& map : maps_) {
    if (image(map, direction, shot) == shot) rest.maps_.push_back(map);
  }
  return rest;
}

std::optional<Symmetry> Stabiliser::sending(int direction, int shot, ShotSet targets) const {
  for (const Symmetry& map : maps_) {
    if ((targets & only(image(map, direction, shot))) != 0) return map;
  }
  return std::nullopt;
}

int Stabiliser::orbits(int direction, ShotSet shots, ShotSet refuted) const {
  int count = 0;
  for (shots &= ~refuted; shots != 0; shots &= shots - 1) {
    const int shot = std::countr_zero(shots);
    if (!sending(direction, shot, refuted)) ++count;
    refuted |= only(shot);
  }
  return count;
}

}  // namespace reckon::submarine::certificate
