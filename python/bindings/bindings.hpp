// The functions of reckon._core, a file for each group of verbs. python/reckon/_core.pyi states their types.
#pragma once

#include "task.hpp"
#include "values.hpp"

namespace reckon::python {

void bind_submarine_search(py::module_& core);
void bind_submarine_strategies(py::module_& core);
void bind_lander(py::module_& core);
void bind_race(py::module_& core);
void bind_oeis(py::module_& core);

}  // namespace reckon::python
