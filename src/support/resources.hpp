// What this process may use, which under a container or a batch system is less than the machine has.
#pragma once

#include <cstdint>

namespace reckon {

/// The CPUs in the process's affinity mask, capped by its control group's quota.
unsigned usable_cpus();

/// The least of physical memory, the control group's limit and the process's own limits, in bytes.
std::uint64_t usable_memory();

/// False if RECKON_SIMD=scalar is in the environment.
bool vector_code_allowed();

}  // namespace reckon
