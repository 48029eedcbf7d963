// What the two files of submarine verbs share.
#pragma once

#include "reckon/submarine/game.hpp"
#include "values.hpp"

namespace reckon::python {

/// From a list of shots from 0 to N-1 and Nones, as `read_shots` gives it.
submarine::Strategy strategy_from(const py::list& shots);

/// With None for an idle step.
py::list shot_list(const submarine::Strategy& shots);

std::uint64_t seed_from(py::handle seed);

}  // namespace reckon::python
