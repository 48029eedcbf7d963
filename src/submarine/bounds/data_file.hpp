// What the files of records and of plans share: a first line that names the format, and then "key: value"
// lines.
#pragma once

#include <charconv>

#include "support/lines.hpp"

namespace reckon::submarine {

/// Calls take(key, value) for each line that is no comment. Throws InputError, which names the line.
void for_each_field(std::string_view text, const std::string& format, auto take) {
  const std::string tidy = tidy_text(text);
  Lines lines(tidy);
  if (trim(lines.next().value_or("")) != format) lines.fail("expected " + quote(format));
  for (std::string_view line = lines.next_filled(); !line.empty(); line = lines.next_filled()) {
    if (line.starts_with('#')) continue;
    const std::size_t colon = line.find(':');
    if (colon == line.npos) lines.fail("expected 'key: value', not " + quote(line));
    lines.naming([&] { take(trim(line.substr(0, colon)), trim(line.substr(colon + 1))); });
  }
}

inline int field_number(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < 0)
    throw InputError(quote(text) + " is not a count");
  return value;
}

}  // namespace reckon::submarine
