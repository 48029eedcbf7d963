// Parses the command line, runs the verb, and turns any failure into one line and an exit code.
#include <cstdio>
#include <new>

#include "arguments.hpp"
#include "invocation.hpp"
#include "support/text.hpp"

namespace reckon::cli {
namespace {

Exit report_failure(Exit exit, std::string_view cause) {
  std::fprintf(stderr, "reckon: %s\n", printable(cause).c_str());
  return exit;
}

Exit run_command(const std::vector<std::string>& words) {
  try {
    const std::vector<Group> all = groups();
    Arguments arguments = parse_arguments(all, words);
    if (arguments.verb != nullptr) return Invocation(std::move(arguments)).run();
    io::OutputFile("-").stream() << arguments.help << std::flush;
    return Exit::answered;
  } catch (const io::ClosedPipe&) {
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    return report_failure(Exit::stopped, "out of memory");
  } catch (const std::exception& error) {
    return report_failure(Exit::bad_input, error.what());
  }
}

}  // namespace
}  // namespace reckon::cli

int main(int argc, char** argv) {
  return static_cast<int>(reckon::cli::run_command({argv + 1, argv + argc}));
}
