// The first two words choose the group and the verb, and CLI11 reads the verb's options from the rest.
#include "arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>

#include "help.hpp"
#include "reckon/control.hpp"
#include "support/text.hpp"
#include "system/files.hpp"

namespace reckon::cli {
namespace {

using Words = std::vector<std::string>;

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h" || word == "help"; }

// A hint for a word in the place of a group or a verb. It may be a verb of some other group.
std::string hint_for(const std::string& word, const auto& entries) {
  std::vector<Candidate> here, elsewhere;
  for (const auto& entry : entries) here.push_back({entry.name, entry.name});
  for (const api::Group& group : api::groups()) {
    for (const api::Verb& verb : group.verbs())
      elsewhere.push_back({verb.name, fmt::format("`reckon {} {}`", group.name, verb.name)});
  }
  const std::string near = did_you_mean(word, here);
  return near.empty() ? did_you_mean(word, elsewhere) : near;
}

template <typename Entry>
const Entry& choose_entry(const std::vector<Entry>& entries, const Words& words, std::size_t at,
                          std::string_view kind) {
  std::string names;
  for (const Entry& entry : entries) {
    if (at < words.size() && words[at] == entry.name) return entry;
    names += entry.name + ", ";
  }
  const std::string list = fmt::format("choose from {}or see --help", names);
  if (at >= words.size()) throw InputError(fmt::format("the {} is missing; {}", kind, list));
  const std::string hint = hint_for(words[at], entries);
  throw InputError(fmt::format("{} is not a {}; {}", quote(words[at]), kind, hint.empty() ? list : hint));
}

void store(Arguments& arguments, const std::string& name, const api::Value& value) {
  const api::Field* field = arguments.verb->find(name);
  if (field != nullptr) arguments.fields.push_back({name, value});
  if (name == "json") arguments.json = true;
  if (name == "progress") arguments.progress = true;
  // A verb whose -o is an `output` field of its own writes that itself, beside its results.
  if (name == "output" && (field == nullptr || field->kind == api::Field::Kind::picture))
    arguments.output = *value.as<std::string>();
}

bool looks_like_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] == '-' || std::isalpha(word[1] & 0xff) != 0);
}

// CLI11 would take the next option as the value that was forgotten, and so write a file named --json.
void refuse_missing_values(const std::vector<api::Field>& options, const Words& words) {
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    const auto takes_value = [&](const api::Field& option) {
      const std::string flags = flags_of(option);
      return option.kind != api::Field::Kind::flag &&
             std::ranges::count(split_words(flags, ","), words[i]) > 0;
    };
    if (!std::ranges::any_of(options, takes_value)) continue;
    if (++i == words.size()) throw InputError(words[i - 1] + " needs a value");
    // Thrusts may be written as signs alone, such as ---++.
    if (looks_like_option(words[i]) && words[i].find_first_not_of("-+0 ") != std::string::npos)
      throw InputError(fmt::format("{} needs a value before {}", words[i - 1], printable(words[i])));
  }
}

// Stores the options, and returns the words that are none. That includes negative numbers, as it should.
Words read_options(const std::vector<api::Field>& options, const Words& words, Arguments& arguments) {
  refuse_missing_values(options, words);
  CLI::App app;
  app.allow_extras();
  for (const api::Field& option : options) {
    const auto keep = [&](const auto& value) { store(arguments, option.name, value); };
    if (option.kind == api::Field::Kind::flag) {
      app.add_flag_callback(flags_of(option), [keep] { keep(true); });
    } else {
      app.add_option_function<std::string>(flags_of(option), keep)->take_last();
    }
  }
  try {
    app.parse(Words(words.rbegin(), words.rend()));  // CLI11 takes them from the back.
  } catch (const CLI::ArgumentMismatch&) {           // As for --output= at the end.
    throw InputError(printable(words.back()) + " needs a value");
  }
  for (const api::Field& option : options) {
    if (option.kind != api::Field::Kind::flag && app.count(flag_for(option.name)) > 1)
      throw InputError(flag_for(option.name) + " is given more than once");
  }
  return app.remaining();
}

Words verbs_that_take(const api::Group& group, const std::string& flag) {
  Words names;
  for (const api::Verb& verb : group.verbs()) {
    for (const api::Field& option : own_options(verb)) {
      if (flag_for(option.name) == flag) names.push_back(verb.name);
    }
  }
  return names;
}

[[noreturn]] void refuse_option(const std::string& word, const std::vector<api::Field>& options,
                                const api::Group& group, const api::Verb& verb) {
  const std::string command = "reckon " + group.name + ' ' + verb.name;
  std::vector<Candidate> candidates{{"help", "--help"}};
  for (const api::Field& option : options)
    candidates.push_back({flag_for(option.name).substr(2), flag_for(option.name)});
  const std::string name = word.substr(0, word.find('='));
  const auto takers = verbs_that_take(group, name);
  if (!takers.empty()) {
    throw InputError(fmt::format("`{}` does not take {}, which is an option of {}", command, name,
                                 fmt::join(takers, ", ")));
  }
  const std::string hint = did_you_mean(name.substr(name.starts_with("--") ? 2 : 1), candidates);
  throw InputError(
      fmt::format("unknown option {}; {}", quote(word), hint.empty() ? "see " + command + " --help" : hint));
}

void store_operands(const Words& words, const std::string& usage, Arguments& arguments) {
  auto next = words.begin();
  for (const api::Field& operand : arguments.verb->operands) {
    if (next == words.end() && !operand.is_optional)
      throw InputError("an argument is missing; usage: " + usage);
    if (next == words.end()) return;
    arguments.fields.push_back(
        {operand.name, operand.is_many ? api::Value(Words(next, words.end())) : *next});
    next = operand.is_many ? words.end() : next + 1;
  }
  if (next != words.end()) throw InputError(fmt::format("unexpected {}; usage: {}", quote(*next), usage));
}

Arguments parse_verb(const api::Group& group, const api::Verb& verb, const Words& words) {
  Arguments arguments{.verb = &verb};
  const auto options = api::joined(own_options(verb), common_options(verb));
  Words operands = read_options(options, words, arguments);
  const auto end_of_options = std::ranges::find(operands, "--");
  const auto unknown = std::find_if(operands.begin(), end_of_options, [](const std::string& word) {
    return word.size() > 1 && word[0] == '-' && word.find_first_of(".0123456789") != 1;
  });
  if (unknown != end_of_options) refuse_option(*unknown, options, group, verb);
  if (end_of_options != operands.end()) operands.erase(end_of_options);
  store_operands(operands, usage(group, verb), arguments);
  return arguments;
}

using Kind = api::Field::Kind;

struct NamedFile {
  std::string label, path;
};

// A shell may have joined a standard stream to the file in question.
bool would_overwrite(const NamedFile& output, const NamedFile& input) {
  return system::same_file(output.path == "-" ? "/dev/stdout" : output.path,
                           input.path == "-" ? "/dev/stdin" : input.path);
}

// The files that these fields name, for the fields of these kinds.
std::vector<NamedFile> named_files(const api::Request& request, const std::vector<api::Field>& fields,
                                   std::initializer_list<Kind> kinds) {
  std::vector<NamedFile> files;
  for (const api::Field& field : fields) {
    const bool is_the_result = field.kind == Kind::picture && field.name == "output";
    if (is_the_result || std::ranges::count(kinds, field.kind) == 0) continue;
    for (const std::string& path : request.texts(field.name))
      files.push_back({request.label(field.name), path});
  }
  return files;
}

void refuse_shared_standard_input(std::vector<NamedFile> inputs) {
  std::erase_if(inputs, [](const NamedFile& file) { return file.path != "-"; });
  if (inputs.size() > 1)
    throw InputError(
        fmt::format("{} and {} cannot both be standard input", inputs[0].label, inputs[1].label));
}

}  // namespace

Arguments parse_arguments(const Words& words) {
  if (!words.empty() && words[0] == "--version") return {.help = fmt::format("reckon {}\n", version())};
  if (!words.empty() && asks_for_help(words[0])) return {.help = help()};
  const api::Group& group = choose_entry(api::groups(), words, 0, "group");
  if (words.size() > 1 && asks_for_help(words[1])) return {.help = help(group)};
  const api::Verb& verb = choose_entry(group.verbs(), words, 1, "verb");
  try {
    return parse_verb(group, verb, {words.begin() + 2, words.end()});
  } catch (const CLI::CallForHelp&) {
    return {.help = help(group, verb)};
  }
}

void refuse_clashes(const api::Request& request, const std::string& output) {
  const api::Verb& verb = request.verb();
  const auto inputs = api::joined(named_files(request, verb.operands, {Kind::input, Kind::journal}),
                                  named_files(request, verb.options, {Kind::input}));
  const auto outputs = api::joined<NamedFile>(
      {{output == "-" ? "standard output" : "-o", output}},
      named_files(request, verb.options, {Kind::output, Kind::picture, Kind::journal}));
  refuse_shared_standard_input(inputs);
  for (const NamedFile& written : outputs) {
    for (const NamedFile& read : inputs) {
      if (!verb.works_in_place && would_overwrite(written, read))
        throw InputError(fmt::format("{} would write over {}, which is an input", written.label,
                                     system::file_name(read.path)));
    }
    for (const NamedFile* earlier = outputs.data(); earlier != &written; ++earlier) {
      if (system::same_file(written.path, earlier->path))
        throw InputError(fmt::format("{} and {} name the same file, and each would write over {}",
                                     written.label, earlier->label, system::file_name(written.path)));
    }
  }
}

}  // namespace reckon::cli
