// Lines are kept to about 100 characters, so that the checker's line numbers mean something.

#include "transcript.hpp"

#include <ostream>
#include <utility>

namespace reckon::submarine::certificate {

void Transcript::heading(std::string_view word, const std::vector<int>& numbers) {
  end_line();
  line_ = word;
  after_heading_ = true;
  for (const int number : numbers) line_ += ' ' + std::to_string(number);
}

void Transcript::node(char sign, std::initializer_list<int> numbers) {
  constexpr std::size_t line_width = 96;
  ++nodes_;
  poll();
  if (muted_) return;
  if (line_.size() >= line_width || after_heading_) end_line();
  line_ += sign;
  const char* separator = "";
  for (const int number : numbers) line_.append(std::exchange(separator, " ")) += std::to_string(number);
}

void Transcript::poll() {
  constexpr unsigned calls_between_looks = 256;
  if (polls_++ % calls_between_looks != 0) return;
  if (watch_.stopped()) throw Interrupted{};
  watch_.report(done_);
}

// The last line has no line end, so that a file which has lost even one byte is rejected.
void Transcript::finish() {
  out_ << line_ << std::flush;
  check_stream();
}

void Transcript::end_line() {
  if (!line_.empty()) out_ << line_ << '\n';
  line_.clear();
  after_heading_ = false;
  check_stream();
}

void Transcript::check_stream() const {
  if (!out_) throw FileError("cannot write the certificate");
}

}  // namespace reckon::submarine::certificate
