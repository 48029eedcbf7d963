#include "submarine_shots.hpp"

#include "io/json.hpp"
#include "io/shots.hpp"

namespace reckon::cli {

submarine::Strategy read_strategy(Invocation& run, int n) {
  constexpr std::uint64_t largest_file = std::uint64_t{2} << 30;
  std::string typed;
  for (std::size_t i = 1; i < run.operands().size(); ++i) typed += run.operands()[i] + ' ';
  const auto path = run.value("--file");
  if (path && !typed.empty()) throw InputError("give the shots after N or with --file, not both");
  if (!path && typed.empty()) throw InputError("the shots are missing: give them after N, or with --file");

  const auto parse = [n](std::string_view text) { return io::parse_shots(text, n); };
  io::ShotList list = path ? run.parse_file(*path, largest_file, parse) : parse(typed);
  if (!list.note.empty()) run.note(list.note);
  return std::move(list.shots);
}

void print_with_shots(Invocation& run, const io::Json& result, const submarine::Strategy& shots) {
  std::string head = result.dump();
  head.back() = ',';
  io::write_shots(run.out() << head << "\"shots\":[", shots, ',', "null");
  run.out() << "]}\n";
}

void print_shots(Invocation& run, const submarine::Strategy& shots) {
  io::write_shots(run.out(), shots);
  run.out() << '\n';
}

}  // namespace reckon::cli
