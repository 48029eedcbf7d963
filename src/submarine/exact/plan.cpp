#include "submarine/exact/plan.hpp"

namespace reckon::submarine::exact {

std::optional<Plan> Plan::make(int n, int length, const Layout& layout, const Cuts& cuts, Watch& watch) {
  Split split(n, length, layout.modulus);
  std::optional<Units> units = Units::list(split, layout.depth, cuts, watch);
  if (!units) return std::nullopt;
  auto engine = split.plain() ? make_plain_engine(split, cuts, watch) : make_split_engine(split, cuts, watch);
  if (!engine) return std::nullopt;
  return Plan{std::move(split), std::move(*units), std::move(engine)};
}

}  // namespace reckon::submarine::exact
