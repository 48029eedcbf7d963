// Reading and writing files. A failure is a FileError that names the file and the cause.
#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <string>

#include "reckon/control.hpp"

namespace reckon::io {

/// The reader of a pipe has gone, as `head` does. That ends the program but needs no message.
class ClosedPipe : public FileError {
 public:
  using FileError::FileError;
};

/// A path as messages show it; "-" is standard input.
std::string file_name(const std::string& path);

/// Whether two paths lead to one file, which need not exist. "-" is no file.
bool same_file(const std::string& one, const std::string& other);

/// The bytes of a file, or of standard input for "-". More than `most` of them is an InputError.
std::string read_file(const std::string& path, std::uint64_t most);

/// A file that appears whole, at `commit`, or not at all. "-" is standard output; it, devices and pipes are
/// written as the bytes come. Writing to the stream throws as soon as a write fails.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  std::ostream& stream() { return stream_; }
  void commit();

 private:
  class Buffer;
  std::unique_ptr<Buffer> buffer_;
  std::ostream stream_;
};

}  // namespace reckon::io
