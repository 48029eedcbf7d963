// The certificate checker. Whatever it accepts must be true, so no known strategy may be as short as the
// claim rules out.
#include <sstream>
#include <string>

#include "checker/check.hpp"
#include "fuzz.hpp"
#include "reckon/submarine/bounds.hpp"

namespace reckon::fuzz {
namespace {

// A large split claim may rightly take seconds and 512 MB for its table.
bool has_large_table(const std::string& text) {
  std::istringstream in(text);
  std::string word;
  int n = 0, length = 0;
  in >> word >> word >> word >> n >> length;
  return (n > 16 || length > 30) && text.find("split") != std::string::npos;
}

}  // namespace

void try_input(std::string_view bytes) {
  const std::string text(bytes);
  if (has_large_table(text)) return;
  std::istringstream in(text);
  const auto claim = attempt<reckon_check::Rejection>([&] { return reckon_check::check(in); });
  if (claim) require(claim->length < submarine::bounds(claim->n).upper, "an accepted claim is true");
}

}  // namespace reckon::fuzz
