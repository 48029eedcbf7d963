// Reading and writing files. A failure is a FileError that names the file and the cause.
// Whatever may block on a pipe or a terminal counts as waiting, in the sense of interrupts.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>

#include "reckon/control.hpp"

namespace reckon::system {

/// The reader of a pipe has gone, as `head` does. That ends the program but needs no message.
class ClosedPipe : public FileError {
 public:
  using FileError::FileError;
};

/// A path as messages show it; "-" is standard input.
std::string file_name(const std::string& path);

/// Whether two paths lead to one file, which need not exist, by any kind of link. "-" is no file, and nor is
/// a terminal or /dev/null, which loses nothing by being used twice.
bool same_file(const std::string& one, const std::string& other);

/// Whether an output path is "-", /dev/stdout or any other name of standard output.
bool is_standard_output(const std::string& path);

/// The bytes of a file, or of standard input for "-". More than `most` of them is an InputError.
std::string read_file(const std::string& path, std::uint64_t most);

/// Makes the folder, and those above it, unless they exist.
void make_folder(const std::string& path);

/// `path` if nothing has that name, and else the first of `path`-2, `path`-3, ... that is free.
std::string unused_path(const std::string& path);

/// A file that appears whole, at `commit`, or not at all. It never replaces a journal. "-" is standard
/// output; it, other open descriptors such as /dev/fd/3, devices and pipes are written as the bytes come.
/// Writing to the stream throws as soon as a write fails.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  std::ostream& stream() { return stream_; }
  void commit();

  /// Whether `commit` would take the place of a file that has something in it.
  bool would_replace() const;

  /// Keeps what was written under a new name that ends in ".partial", and returns that name. Returns "" if
  /// there is nothing to keep, or the bytes have gone out already.
  std::string commit_as_partial();

 private:
  class Buffer;
  std::unique_ptr<Buffer> buffer_;
  std::ostream stream_;
};

/// Writes to standard error at once. A failure is ignored, since there is nowhere left to report it.
void write_to_stderr(std::string_view text);

bool stderr_is_terminal();

}  // namespace reckon::system
