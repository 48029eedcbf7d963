// Bash completion: tables of what may follow each word, and a fixed function that looks words up in them.
// An option's value completes to its choices if help shows it as "a|b", and to files if it shows FILE.
#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "manual.hpp"
#include "reckon/oeis.hpp"
#include "support/text.hpp"

namespace reckon::cli {
namespace {

constexpr std::string_view lookup =
    R"sh(  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} offer
  local verb="${COMP_WORDS[1]-} ${COMP_WORDS[2]-}"
  # Bash cuts --engine=pl into three words.
  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi
  if ((COMP_CWORD == 1)); then
    offer=${after[reckon]}
  elif ((COMP_CWORD == 2)); then
    offer=${after[reckon $before]-}
  elif [[ ${after[$verb $before]+known} ]]; then
    offer=${after[$verb $before]}
  elif [[ $word == -* ]]; then
    offer=${options[$verb]-}
  elif ((COMP_CWORD == 3)); then
    offer=${first[$verb]-}
  else
    offer=${rest[$verb]-}
  fi
  COMPREPLY=()
  if [[ $offer == FILE ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
  fi
)sh";

struct Tables {
  std::string after, options, first, rest;
};

std::string entry(std::string_view key, std::string_view offer) {
  return fmt::format("    ['{}']='{}'\n", key, offer);
}

template <typename Entry>
std::string names_of(const std::vector<Entry>& entries) {
  std::string names;
  for (const Entry& each : entries) names += each.name + ' ';
  return names + "--help";
}

std::string value_offer(std::string value) {
  if (value.starts_with("FILE")) return "FILE";
  if (value.find('|') == std::string::npos) return "";
  std::ranges::replace(value, '|', ' ');
  return value;
}

std::string operand_offer(std::string_view operand) {
  if (operand == "FILE" || operand == "TRACK" || operand == "PATH" || operand == "JOURNAL...") return "FILE";
  std::string ids;
  if (operand == "ID") {
    for (const oeis::Sequence& sequence : oeis::list()) ids += sequence.id + ' ';
  }
  return ids;
}

void add_verb(Tables& tables, const std::string& command, const Verb& verb) {
  std::string names;
  for (const std::vector<Option>& options : {verb.options, common_options()}) {
    for (const Option& option : options) {
      for (const std::string_view name : split_words(option.name, ",")) {
        names += fmt::format("{} ", name);
        if (option.value.empty()) continue;
        tables.after += entry(fmt::format("{} {}", command, name), value_offer(option.value));
      }
    }
  }
  tables.options += entry(command, names + "--help");
  const auto operands = split_words(verb.operands);
  if (operands.empty()) return;
  tables.first += entry(command, operand_offer(operands.front()));
  if (verb.most_operands > 1) tables.rest += entry(command, operand_offer(operands.back()));
}

}  // namespace

std::string bash_completion(const std::vector<Group>& groups) {
  Tables tables{entry("reckon", names_of(groups) + " --version"), "", "", ""};
  for (const Group& group : groups) {
    tables.after += entry("reckon " + group.name, names_of(group.verbs));
    for (const Verb& verb : group.verbs) add_verb(tables, group.name + ' ' + verb.name, verb);
  }
  return fmt::format(
      "# Bash completion for reckon, written by its build.\n_reckon() {{\n"
      "  local -A after=(\n{}  ) options=(\n{}  ) first=(\n{}  ) rest=(\n{}  )\n"
      "{}}}\ncomplete -F _reckon reckon\n",
      tables.after, tables.options, tables.first, tables.rest, lookup);
}

}  // namespace reckon::cli
