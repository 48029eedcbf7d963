#include "support/resources.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace reckon {
namespace {

// The folders of this process's control groups and of their ancestors, any of which may set a limit.
std::vector<std::filesystem::path> control_groups() {
  std::vector<std::filesystem::path> folders;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {  // ID:CONTROLLERS:/PATH
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string root = "/sys/fs/cgroup/" + line.substr(first + 1, second - first - 1);
    for (std::filesystem::path path = line.substr(second + 1);; path = path.parent_path()) {
      folders.emplace_back(root + path.string());
      if (!path.has_relative_path()) break;
    }
  }
  return folders;
}

}  // namespace

unsigned usable_cpus() {
  unsigned cpus = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t mask; sched_getaffinity(0, sizeof mask, &mask) == 0) cpus = CPU_COUNT(&mask);
#endif
  for (const auto& folder : control_groups()) {
    std::uint64_t quota = 0, period = 0;
    if (std::ifstream(folder / "cpu.max") >> quota >> period && period > 0) {
      cpus = std::min<std::uint64_t>(cpus, (quota + period - 1) / period);
    }
  }
  return std::max(cpus, 1U);
}

std::uint64_t usable_memory() {
  std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  for (const auto& folder : control_groups()) {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::uint64_t limit = 0; std::ifstream(folder / name) >> limit) bytes = std::min(bytes, limit);
    }
  }
  return bytes;
}

bool vector_code_allowed() {
  const char* setting = std::getenv("RECKON_SIMD");
  return setting == nullptr || std::string_view(setting) != "scalar";
}

}  // namespace reckon
