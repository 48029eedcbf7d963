// The command line as a front end of the api: files by name, results on standard output or in the -o file,
// notes and progress on standard error, and for any failure one line and an exit code.
#include <algorithm>
#include <iostream>
#include <new>
#include <string>
#include <system_error>

#include "api/call.hpp"
#include "api/words.hpp"
#include "arguments.hpp"
#include "help.hpp"
#include "progress_bar.hpp"
#include "reckon/control.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/interrupts.hpp"
#include "system/process.hpp"

namespace reckon::cli {
namespace {

using api::Exit;

// Whether a file such as a certificate goes to standard output, where no result may be mixed into it.
bool takes_standard_output(const api::Request& request) {
  return std::ranges::any_of(request.verb().options, [&](const api::Field& option) {
    return option.kind == api::Field::Kind::output && system::is_standard_output(request.text(option.name));
  });
}

class Terminal : public api::FrontEnd {
 public:
  Terminal(const Arguments& arguments, const api::Request& request)
      : control_(request.limits()),
        interrupts_(control_.deadline),
        bar_(arguments.progress),
        results_(arguments.output),
        out_(system::is_standard_output(arguments.output) && takes_standard_output(request)
                 ? std::cerr
                 : results_.stream()) {
    format = arguments.json ? api::Format::json : api::Format::words;
    control_.stop = interrupts_.token();
    control_.progress = [this](const Progress& progress) { bar_.show(progress); };
  }

  // Unfinished work is kept, but never in place of a file that may hold more, and the start of a stream never
  // under the name of the whole.
  Exit run(const api::Request& request) try {
    const api::Ending ending = api::run(request, control_, *this);
    out().flush();
    if (ending.cut_short.empty() && (ending.is_finished || !results_.would_replace())) {
      results_.commit();
    } else {
      keep_partial_results();
    }
    return ending.exit;
  } catch (const std::bad_alloc&) {
    keep_partial_results();
    throw;
  }

 private:
  void keep_partial_results() {
    const std::string name = results_.commit_as_partial();
    if (!name.empty()) note("the run did not finish, so its output is in " + printable(name), false);
  }

  std::ostream& out() override {
    bar_.clear();
    return out_;
  }

  void note(const std::string& text, bool /*doubts_input*/) override {
    bar_.clear();
    system::write_to_stderr("reckon: " + text + '\n');
  }

  std::unique_ptr<api::Output> create(const std::string& path) override {
    return std::make_unique<api::OutputOn<system::OutputFile>>(path);
  }

  void make_folder(const std::string& path) override { system::make_folder(path); }

  api::Content read(const std::string& path, std::int64_t most) override {
    return {path, std::make_shared<std::string>(system::read_file(path, most))};
  }

  Control control_;
  system::Interrupts interrupts_;
  ProgressBar bar_;
  system::OutputFile results_;
  std::ostream& out_;
};

Exit report_failure(Exit exit, std::string_view cause) {
  system::write_to_stderr("reckon: " + printable(cause) + '\n');
  return exit;
}

Exit run_command(const std::vector<std::string>& words) {
  try {
    const Arguments arguments = parse_arguments(words);
    if (arguments.verb != nullptr) {
      const api::Request request(*arguments.verb, arguments.fields);
      refuse_clashes(request, arguments.output);
      return Terminal(arguments, request).run(request);
    }
    system::OutputFile("-").stream() << arguments.help << std::flush;
    return Exit::answered;
  } catch (const system::ClosedPipe&) {
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    return report_failure(Exit::stopped, "out of memory");
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again)
      return report_failure(Exit::bad_input, error.what());
    return report_failure(Exit::stopped, "out of memory, or of processes, for a new thread");
  } catch (const InputError& error) {
    return report_failure(Exit::bad_input, error.what());
  } catch (const std::logic_error& error) {
    return report_failure(Exit::internal_fault, api::internal_fault(error));
  } catch (const std::exception& error) {
    return report_failure(Exit::bad_input, error.what());
  }
}

}  // namespace
}  // namespace reckon::cli

int main(int argc, char** argv) {
  reckon::system::prepare_process();
  reckon::spell_options_as({reckon::cli::as_flag, " "});
  return static_cast<int>(reckon::cli::run_command({argv + 1, argv + argc}));
}
