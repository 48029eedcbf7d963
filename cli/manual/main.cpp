// A step of the build: reckon_write_manual MAN_PAGE BASH_COMPLETION. Both are written from the tables of
// verbs, so that neither can go stale.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <string>
#include <string_view>

#include "api/value.hpp"
#include "help.hpp"
#include "reckon/control.hpp"
#include "reckon/oeis.hpp"
#include "support/text.hpp"

namespace reckon::cli {
namespace {

constexpr std::string_view opening = R"(.nh
.ad l
.SH NAME
reckon, reckon\-check \- provably optimal play in three games of integer motion
.SH SYNOPSIS
\fBreckon\fR \fIGROUP VERB\fR [\fIARGUMENT\fR...] [\fIOPTION\fR...]
.br
\fBreckon\fR [\fIGROUP\fR [\fIVERB\fR]] \fB\-\-help\fR
.br
\fBreckon \-\-version\fR
.br
\fBreckon\-check\fR \fIFILE\fR
.SH DESCRIPTION
\fBreckon\fR finds the shortest winning play in Submarine, Integer Lunar Lander and Racetrack, and says what
each answer rests on.
Results go to standard output; notes, errors and progress go to standard error.
.PP
Numbers are exact, and may be typed 1000000, 1_000_000, 1e6, 10\(ha6 or 2\(ha64\-1.
A..B is an inclusive range.
A file argument \- is standard input.
.PP
\fBreckon\-check\fR checks a certificate from \fBreckon submarine decide \-\-certificate\fR.
It exits 0 and prints the claim that the certificate proves, or exits 1.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
0
The question was answered, also when the answer is no or impossible.
.TP
1
A check failed: a submarine escapes, a drive is illegal, a term differs, a merge has gaps.
.TP
2
Bad usage, bad or oversized input, or a failed read or write.
.TP
3
A time limit, a memory limit or a signal came first.
What is known so far is printed.
.TP
4
An internal fault: reckon caught a mistake of its own, and gives no answer.
.SH ENVIRONMENT
.TP
\fBRECKON_SIMD\fR
The value \fBscalar\fR turns vector code off.
.SH SEE ALSO
The full manual is installed as Markdown in \fIshare/doc/reckon\fR.
)";

// Keeps roff from reading requests into text, and from setting its ASCII as typographer's marks, which a
// shell would not take when an example is pasted.
std::string roff(std::string_view text) {
  const std::map<char, std::string> marks{{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'^', "\\(ha"}};
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    const auto found = marks.find(c);
    escaped += found == marks.end() ? std::string(1, c) : found->second;
  }
  return escaped;
}

std::string option_entries(const std::vector<api::Field>& options) {
  std::string text;
  for (const api::Field& option : options) {
    std::string names = roff(flags_of(option));
    if (const std::size_t comma = names.find(','); comma != std::string::npos) names.insert(comma + 1, " ");
    const std::string value = option.shown.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(option.shown));
    text += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", names, value, roff(option.help));
  }
  return text;
}

std::string group_section(const api::Group& group) {
  std::string text = fmt::format(".SH reckon {}\n{}\n", group.name, roff(group.summary));
  for (const api::Verb& verb : group.verbs()) {
    text += fmt::format(".SS {}\n{}\n{}.PP\nExample: \\fB{}\\fR\n", roff(usage(group, verb)),
                        roff(verb.summary), option_entries(own_options(verb)), roff(verb.example));
  }
  return text;
}

// reckon(1), in the man macros of roff: fixed prose round one section for each group of verbs.
std::string man_page() {
  std::string text = fmt::format(".TH RECKON 1 \"\" \"reckon {}\" \"User Commands\"\n{}", version(), opening);
  text += ".SH OPTIONS OF EVERY VERB\n" + option_entries(common_options());
  for (const api::Group& group : api::groups()) text += group_section(group);
  return text.append(closing);
}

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

std::string offer_for(const api::Field& field) {
  using enum api::Field::Kind;
  if (field.kind == input || field.kind == output || field.kind == picture || field.kind == journal)
    return "FILE";
  std::string words = field.kind != range && field.shown.find('|') != std::string::npos ? field.shown : "";
  if (field.shown == "ID") {
    for (const oeis::Sequence& sequence : oeis::list()) words += sequence.id + ' ';
  }
  std::ranges::replace(words, '|', ' ');
  return words;
}

void add_verb(Tables& tables, const std::string& command, const api::Verb& verb) {
  std::string names;
  for (const api::Field& option : api::joined(own_options(verb), common_options(verb))) {
    const std::string flags = flags_of(option);
    for (const std::string_view name : split_words(flags, ",")) {
      names += fmt::format("{} ", name);
      if (!option.shown.empty())
        tables.after += entry(fmt::format("{} {}", command, name), offer_for(option));
    }
  }
  tables.options += entry(command, names + "--help");
  if (verb.operands.empty()) return;
  const api::Field& last = verb.operands.back();
  tables.first += entry(command, offer_for(verb.operands.front()));
  if (verb.operands.size() > 1 || last.is_many) tables.rest += entry(command, offer_for(last));
}

// Bash completion: tables of what may follow each word, and a fixed function that looks words up in them.
// A value completes to files, or to its choices if help shows it as "a|b".
std::string bash_completion() {
  Tables tables{entry("reckon", names_of(api::groups()) + " --version"), "", "", ""};
  for (const api::Group& group : api::groups()) {
    tables.after += entry("reckon " + group.name, names_of(group.verbs()));
    for (const api::Verb& verb : group.verbs()) add_verb(tables, group.name + ' ' + verb.name, verb);
  }
  return fmt::format(
      "# Bash completion for reckon, written by its build.\n_reckon() {{\n"
      "  local -A after=(\n{}  ) options=(\n{}  ) first=(\n{}  ) rest=(\n{}  )\n"
      "{}}}\ncomplete -F _reckon reckon\n",
      tables.after, tables.options, tables.first, tables.rest, lookup);
}

}  // namespace
}  // namespace reckon::cli

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  std::ofstream page(argv[1]), completion(argv[2]);
  page << reckon::cli::man_page() << std::flush;
  completion << reckon::cli::bash_completion() << std::flush;
  return page && completion ? 0 : 1;
}
