// A regular file is written beside its final place and renamed into it. Where the system allows, it has no
// name until then, so that not even a kill leaves a partial file.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <optional>

#include "support/text.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"
#include "system/interrupts.hpp"

namespace reckon::system {
namespace {

namespace fs = std::filesystem;

// The number of the open descriptor that a path such as "-" or /dev/fd/3 stands for, by any links. They are
// followed one at a time, since the last would lead from the descriptor to its file.
std::optional<int> named_descriptor(fs::path path) {
  if (path == "-") return STDOUT_FILENO;
  std::error_code failure;
  for (int links = 0; links < 40 && !failure; ++links) {
    const std::string name = path.filename();
    const bool is_number =
        !name.empty() && name.size() < 9 && name.find_first_not_of("0123456789") == name.npos;
    if (is_number && same_file(path.parent_path(), "/dev/fd")) return std::stoi(name);
    path = path.parent_path() / fs::read_symlink(path, failure);
  }
  return std::nullopt;
}

// A journal may hold months of work, and a glob after a forgotten name is enough to make one the output. Its
// first word is looked for among the first letters, whatever blanks or encoding an editor has given it.
void refuse_journal(const fs::path& path, const std::string& name) {
  std::string start(256, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  std::erase_if(start, [](char c) { return c < '!' || c > '~'; });
  if (start.starts_with("reckon-journal"))
    throw FileError(fmt::format("cannot write {}: it is a journal, which no output replaces", name));
}

}  // namespace

bool is_standard_output(const std::string& path) { return named_descriptor(path) == STDOUT_FILENO; }

class OutputFile::Buffer : public std::streambuf {
 public:
  explicit Buffer(const std::string& path)
      : path_(path), name_(path == "-" ? "standard output" : printable(path)), file_(open_output(path)) {
    if (!file_.is_open()) fail_on_file("write", name_);
    may_block_ = !file_.is_regular();
    empty_block();
  }

  ~Buffer() override {
    if (draft_has_name_) unlink(draft_.c_str());
  }

  void commit() {
    sync();
    if (!target_.empty()) rename_draft(target_);
  }

  bool would_replace() const {
    std::error_code absent;
    return fs::file_size(target_, absent) > 0 && !absent;
  }

  std::string commit_as_partial() {
    sync();
    if (target_.empty() || file_.size() == 0) return "";
    // Beside the draft, since a file cannot be renamed into another file system.
    std::string name = unused_path((fs::is_symlink(path_) ? target_.string() : path_) + ".partial");
    rename_draft(name);
    return name;
  }

 private:
  void rename_draft(const fs::path& name) {
    refuse_journal(name, name_);
    if (!file_.sync()) fail_on_file("write", name_);
    if (!draft_has_name_) {
      const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
      draft_has_name_ = linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0;
    }
    if (!draft_has_name_ || std::rename(draft_.c_str(), name.c_str()) != 0) fail_on_file("write", name_);
    draft_has_name_ = false;
  }

  int open_output(const std::string& path) {
    if (const std::optional<int> number = named_descriptor(path)) return dup(*number);
    struct stat status {};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (path.empty() || (exists && !S_ISREG(status.st_mode))) {
      const Waiting waiting(Wait::for_reader);  // A named pipe opens only once it has one.
      return open(path.c_str(), O_WRONLY | O_CLOEXEC);
    }
    if (exists) refuse_journal(path, name_);
    if (exists && fs::path(path).extension().string().starts_with(".partial"))
      throw FileError(fmt::format("cannot write {}: it holds the work of a stopped run", name_));
    if (exists && access(path.c_str(), W_OK) != 0) return -1;
    const int draft = open_draft(path);
    if (exists && draft >= 0) fchmod(draft, status.st_mode & 0777);
    return draft;
  }

  int open_draft(const std::string& path) {
    target_ = final_path(path);  // A link stays, and its target is replaced.
    if (target_.empty()) return -1;
    draft_ = target_.parent_path() / fmt::format(".reckon-{}-{}", getpid(), static_cast<void*>(this));
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
      const int nameless = open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
      if (nameless >= 0) return nameless;
    }
#endif
    const int named = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    draft_has_name_ = named >= 0;
    return named;
  }

  void empty_block() { setp(block_.data(), block_.data() + block_.size()); }

  int sync() override {
    const std::string_view pending(pbase(), pptr());
    empty_block();
    std::optional<Waiting> waiting;
    if (may_block_) waiting.emplace(Wait::for_reader);
    if (!file_.write_all(pending)) fail_on_file("write", name_);
    return 0;
  }

  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

  std::string path_, name_;
  fs::path target_, draft_;
  bool draft_has_name_ = false, may_block_ = false;
  Descriptor file_;  // After the members that opening it sets.
  std::array<char, 1 << 16> block_{};
};

OutputFile::OutputFile(const std::string& path)
    : buffer_(std::make_unique<Buffer>(path)), stream_(buffer_.get()) {
  stream_.exceptions(std::ios::badbit);  // Lets the buffer's own FileError through.
}

OutputFile::~OutputFile() = default;

void OutputFile::commit() { buffer_->commit(); }

bool OutputFile::would_replace() const { return buffer_->would_replace(); }

std::string OutputFile::commit_as_partial() { return buffer_->commit_as_partial(); }

}  // namespace reckon::system
