#include "system/resources.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <thread>

#include "support/platform.hpp"
#include "system/control_groups.hpp"

namespace reckon {
namespace {

// Read once, since it takes dozens of system calls.
const system::GroupLimits& own_group() {
  static const system::GroupLimits limits = system::control_group_limits();
  return limits;
}

}  // namespace

std::uint64_t system::address_space() {
  std::uint64_t bytes = PTRDIFF_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

unsigned usable_cpus() {
  unsigned cpus = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t mask; sched_getaffinity(0, sizeof mask, &mask) == 0) cpus = CPU_COUNT(&mask);
#endif
  return std::clamp<std::uint64_t>(cpus, 1, own_group().cpus);
}

std::uint64_t usable_memory() {
  const std::uint64_t physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return std::min({physical, system::address_space(), own_group().bytes});
}

bool vector_code_allowed() {
  const char* setting = std::getenv("RECKON_SIMD");
  return setting == nullptr || std::string_view(setting) != "scalar";
}

double cpu_seconds(Whose whose) {
  timespec used{};
  clock_gettime(whose == Whose::thread ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

}  // namespace reckon
