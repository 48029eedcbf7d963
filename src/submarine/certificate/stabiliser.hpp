// The symmetries that are still unbroken at a node: those that fix every line taken so far. They
// are kept as a plain list, which three or four lines cut down to the identity.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace reckon::submarine::certificate {

// A set of shots 0..63 of one direction.
using ShotSet = std::uint64_t;

constexpr ShotSet only(int shot) { return ShotSet{1} << shot; }

// Sends the shot s at a time of direction d to unit·s + shift + shear·d.
struct Symmetry {
  int unit = 1;
  int shift = 0;
  int shear = 0;
};

class Stabiliser {
 public:
  Stabiliser() = default;

  // The symmetries of Z_n² that change no shot modulo `known`, as they act modulo `chosen`.
  Stabiliser(int n, int known, int chosen);

  [[nodiscard]] bool trivial() const { return maps_.size() <= 1; }

  [[nodiscard]] Stabiliser fixing(int direction, int shot) const;

  // A symmetry that sends the shot into `targets`, if there is one.
  [[nodiscard]] std::optional<Symmetry> sending(int direction, int shot, ShotSet targets) const;

  // How many of the shots are left to search, once those in `refuted` are settled.
  [[nodiscard]] int orbits(int direction, ShotSet shots, ShotSet refuted) const;

 private:
  [[nodiscard]] int image(const Symmetry& map, int direction, int shot) const {
    return (map.unit * shot + map.shift + map.shear * direction) % modulus_;
  }

  int modulus_ = 1;
  std::vector<Symmetry> maps_;
};

}  // namespace reckon::submarine::certificate
