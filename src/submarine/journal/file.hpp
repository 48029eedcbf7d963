// A journal on the disk. It only ever grows by whole lines, and each is synced before the next is begun.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "submarine/journal/format.hpp"

namespace reckon::submarine::journal {

/// Reads a journal without locking it. A run may be adding to it, which at worst looks like a torn last line.
Contents read_journal(const std::string& path);

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int get() const { return number_; }

 private:
  int number_;
};

class JournalFile {
 public:
  /// Opens or creates the file, locks it and reads it. Its bytes do not change before `begin` or `record`.
  explicit JournalFile(std::string path);

  /// What it held when it was opened.
  const Contents& contents() const { return contents_; }

  /// Throws the FileError that the first write to a read-only file would.
  void check_writable() const;

  /// Writes the header of a journal that has none.
  void begin(const Header& header);

  void record(exact::Goal goal, const Batch& batch);

 private:
  void append(std::string_view line);

  std::string path_;
  int write_error_ = 0;  // Once a write has failed, no other may follow what it left behind.
  Descriptor file_;
  Contents contents_;
  std::uint64_t size_ = 0;
  std::uint32_t checksum_ = 0;
  bool line_open_ = false;  // The last line is whole but for its line end.
};

}  // namespace reckon::submarine::journal
