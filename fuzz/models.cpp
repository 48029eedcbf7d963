// The output of SAT solvers. A model gives one position for each time.
#include <algorithm>

#include "fuzz.hpp"
#include "reckon/submarine/cnf.hpp"

void reckon::fuzz::try_input(std::string_view bytes) {
  constexpr int n = 3, length = 5;
  const auto answer = attempt([&] { return submarine::decode(n, length, bytes); });
  if (!answer) return;
  if (const auto& shots = *answer) {
    const auto is_position = [](submarine::Shot shot) { return 0 <= shot && shot < n; };
    require(shots->size() == length && std::ranges::all_of(*shots, is_position), "a model is a strategy");
  } else {
    require(lower_case(tidy_text(bytes)).find("unsat") != std::string::npos, "only the solver says no");
  }
}
