// The first lines of a track file: which format they announce, and the size that they claim.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reckon/racetrack.hpp"

namespace reckon::racetrack {

/// A place in a tidy text. It is cheap to copy, so a reader can look ahead.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// The next line as it stands, or none at the end.
  std::optional<std::string_view> next();

  /// The next line that is not blank, trimmed; empty at the end.
  std::string_view next_filled();

  /// Of the last line read, from 1.
  int number() const { return number_; }

  /// Throws an InputError about the last line read.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string_view rest_;
  int number_ = 0;
};

struct Header {
  std::optional<Point> size;  ///< Width and height, within the limit.
  bool asks_for_skids = false;
};

TrackFormat recognise_format(Lines lines);

/// Leaves `lines` just before the grid.
Header read_header(Lines& lines, TrackFormat format);

}  // namespace reckon::racetrack
