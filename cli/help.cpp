// The help is written here and not by CLI11, whose layout changes from version to version.
#include "help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/text.hpp"

namespace reckon::cli {
namespace {

std::string menu(const std::string& about, const std::string& usage, std::string_view heading,
                 const auto& entries, const std::string& example) {
  std::string text = fmt::format("{}\nUsage: {}\n\n{}:\n", about, usage, heading);
  for (const auto& entry : entries) text += fmt::format("  {:<13}{}\n", entry.name, entry.summary);
  return text + fmt::format("\nAdd --help to any of them for more.\n\nExample:\n  {}\n", example);
}

std::string option_lines(const std::vector<api::Field>& options) {
  std::string text;
  for (const api::Field& option : options)
    text += fmt::format("  {:<31} {}\n", flags_of(option) + ' ' + option.shown, option.help);
  return text;
}

// The fewest letters to add, drop, change or swap with their neighbours, to turn one word into the other.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min(
          {slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        least = std::min(least, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

}  // namespace

std::string flag_for(std::string_view name) {
  std::string flag = "--" + std::string(name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::string as_flag(const Option& option) {
  std::string value;
  for (const char c : option.value) value += c == '\'' ? std::string(R"('"'"')") : std::string(1, c);
  if (value.find_first_of(" ;#<>?*|&'\"\\$`!()[]{}~") != std::string::npos) value = "'" + value + "'";
  return flag_for(option.name) + (value.empty() ? "" : " " + value);
}

std::string flags_of(const api::Field& option) {
  return (option.name == "output" ? "-o," : "") + flag_for(option.name);
}

std::vector<api::Field> common_options(const api::Verb& verb) {
  std::vector<api::Field> options = api::joined<api::Field>(
      {api::field::flag("json", "Print one JSON object for each result, one a line"),
       api::field::output("output", "FILE", "Write the result to FILE, whole or not at all"),
       api::field::flag("progress", "Show progress even if standard error is not a terminal")},
      api::common_fields());
  std::erase_if(options, [&](const api::Field& option) {
    return std::ranges::count(verb.options, option.name, &api::Field::name) > 0;
  });
  return options;
}

std::vector<api::Field> own_options(const api::Verb& verb) {
  std::vector<api::Field> options = verb.options;
  std::erase_if(options, [](const api::Field& option) { return !option.in_terminal; });
  return options;
}

std::string usage(const api::Group& group, const api::Verb& verb) {
  std::string text = "reckon " + group.name + ' ' + verb.name;
  for (const api::Field& operand : verb.operands) text += ' ' + operand.shown;
  return text;
}

std::string help() {
  return menu("reckon finds provably optimal play in three games of integer motion",
              "reckon GROUP VERB ...  |  reckon --version", "Groups", api::groups(),
              "reckon submarine solve 1..17");
}

std::string help(const api::Group& group) {
  return menu(group.summary, "reckon " + group.name + " VERB ...", "Verbs", group.verbs(),
              group.verbs().at(0).example);
}

std::string help(const api::Group& group, const api::Verb& verb) {
  return fmt::format(
      "{}\nUsage: {} [OPTIONS]\n\nOptions:\n{}{}\nOptions of every verb:\n{}\nExample:\n  {}\n", verb.summary,
      usage(group, verb), fmt::format("  {:<31} Print this help\n", "-h,--help"),
      option_lines(own_options(verb)), option_lines(common_options(verb)), verb.example);
}

std::string did_you_mean(std::string_view typed, const std::vector<Candidate>& candidates) {
  const std::string word = lower_case(typed.substr(0, 40));
  std::size_t fewest = word.size() > 5 ? 2 : 1;
  std::vector<std::string> offers;
  for (const Candidate& candidate : candidates) {
    std::size_t slips = slips_between(word, candidate.word);
    // A word that is cut short, or runs on, counts as one slip.
    if (word.size() > 2 && (candidate.word.starts_with(word) || word.starts_with(candidate.word)))
      slips = std::min<std::size_t>(slips, 1);
    if (slips < fewest) offers.clear();
    if (slips <= fewest) offers.push_back(candidate.offer);
    fewest = std::min(fewest, slips);
  }
  return offers.empty() ? "" : fmt::format("did you mean {}?", fmt::join(offers, " or "));
}

}  // namespace reckon::cli
