// Reads the terms in a b-file, an entry in the OEIS's internal format, or a plain list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace reckon::oeis {

struct Listing {
  std::vector<std::int64_t> terms;  ///< From the offset up; never empty.
  std::map<std::size_t, std::string>
      huge;  ///< The terms that pass 64 bits, by position. `terms` has 0 there.
};

/// Throws an InputError that names the line, also if the file starts at another index than `offset`.
Listing parse_listing(std::string_view bytes, std::int64_t offset);

}  // namespace reckon::oeis
