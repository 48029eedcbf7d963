// The formula for a SAT solver, and the solver's answer. The encoding is the direct one: one variable for
// each time and shot, exactly one shot at each time, and one clause for each submarine.
#include "reckon/submarine/cnf.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <ostream>
#include <span>
#include <string>

#include "submarine/replay.hpp"
#include "support/cells.hpp"
#include "support/lines.hpp"
#include "support/watch.hpp"

namespace reckon::submarine {
namespace {

void check_formula_size(int n, int length) {
  if (n < 1 || n > max_cnf_n) throw InputError(fmt::format("N must be from 1 to {}, not {}", max_cnf_n, n));
  if (length < 0 || length > max_cnf_length) {
    throw InputError(fmt::format("L must be from 0 to {}, not {}", max_cnf_length, length));
  }
}

using Clause = std::vector<int>;

// Writes the clauses as it goes, so that a formula of a gigabyte needs no memory.
class Encoder {
 public:
  Encoder(std::ostream& out, int n, int length, const CnfOptions& options)
      : out_(out),
        n_(n),
        length_(length),
        symmetry_(options.symmetry),
        speeds_(Speeds(n, options.speeds).listed()) {}

  Status write(Watch& watch) {
    write_header();
    for (int part = 0; part < length_ + n_; ++part) {
      if (watch.stopped_at(part, length_ + n_)) return Status::stopped;
      if (part < length_) {
        exactly_one_shot(part);
        if (symmetry_) break_symmetry(part);
      } else {
        for (const int velocity : speeds_) is_hit(part - length_, velocity);
      }
    }
    return Status::complete;
  }

 private:
  int variable(int t, Shot shot) const { return t * n_ + shot + 1; }

  bool has_all_speeds() const { return std::ssize(speeds_) == n_; }

  // Shears and scalings change the speeds, so with only some speeds just the shift is used, on the first
  // shot.
  int normalised_shots() const { return has_all_speeds() ? 3 : 1; }

  void write_header() {
    const int breaking =
        symmetry_ ? std::min(length_, normalised_shots()) + std::max(length_ - n_, 0) * (n_ - 1) : 0;
    out_ << fmt::format("c Is there a submarine strategy of {} shots for N = {}?\n", length_, n_)
         << fmt::format("c Variable {}*t + s + 1 is true if the shot at time t is s.\n", n_);
    if (!has_all_speeds()) out_ << fmt::format("c The speeds are {}.\n", fmt::join(speeds_, ","));
    if (symmetry_) {
      out_ << fmt::format(
          "c Symmetry is broken: the shots start {}, and none exceeds the one N steps later.\n",
          has_all_speeds() ? "0, 0, D" : "with 0");
    }
    out_ << fmt::format("p cnf {} {}\n", n_ * length_,
                        length_ * (1 + n_ * (n_ - 1) / 2) + n_ * std::ssize(speeds_) + breaking);
  }

  void emit(const Clause& clause) {
    std::string line;
    for (const int literal : clause) line.append(std::to_string(literal)).push_back(' ');
    out_ << line << "0\n";
  }

  template <typename Wanted>
  Clause one_of(int t, Wanted wanted) const {
    Clause clause;
    for (Shot shot = 0; shot < n_; ++shot) {
      if (wanted(shot)) clause.push_back(variable(t, shot));
    }
    return clause;
  }

  void exactly_one_shot(int t) {
    emit(one_of(t, [](Shot) { return true; }));
    for (Shot shot = 0; shot < n_; ++shot) {
      for (Shot other = shot + 1; other < n_; ++other) emit(Clause{-variable(t, shot), -variable(t, other)});
    }
  }

  void is_hit(int start, int velocity) {
    Clause clause(length_);
    for (int t = 0; t < length_; ++t) clause[t] = variable(t, (start + velocity * t) % n_);
    emit(clause);
  }

  // The earliest strategy of each class obeys all these rules at once. Shift and shear bring its first two
  // shots to 0, a scaling brings the third to 0 or a divisor of N, and the shots at t and t+N may trade
  // places.
  void break_symmetry(int t) {
    if (t < normalised_shots())
      emit(one_of(t, [&](Shot shot) { return shot == 0 || (t == 2 && n_ % shot == 0); }));
    for (Shot earlier = 1; earlier < n_ && t + n_ < length_; ++earlier) {
      Clause clause = one_of(t + n_, [&](Shot later) { return later >= earlier; });
      clause.push_back(-variable(t, earlier));
      emit(clause);
    }
  }

  std::ostream& out_;
  int n_, length_;
  bool symmetry_;
  std::vector<int> speeds_;
};

bool says_sat(std::string_view word) { return word == "sat" || word == "satisfiable"; }
bool says_unsat(std::string_view word) { return word == "unsat" || word == "unsatisfiable"; }
bool says_unknown(std::string_view word) {
  return word == "unknown" || word == "indet" || word == "indeterminate";
}

bool starts_as_literal(std::string_view word) {
  return word.find_first_of("0123456789") == (word.starts_with('-') ? 1 : 0);
}

// Whether a line is a verdict, literals, or a verdict and then literals.
bool is_answer(std::span<const std::string_view> words) {
  if (words[0] == "s" || words[0] == "v" || starts_as_literal(words[0])) return true;
  const bool verdict = says_sat(words[0]) || says_unsat(words[0]) || says_unknown(words[0]);
  return verdict && (words.size() == 1 || is_answer(words.subspan(1, 1)));
}

// Reads the solver's answer, in the SAT competition's form and in MiniSat's. Many
// solvers also print statistics and remarks with no `c` before them. Those are passed over if the output has
// a verdict. That can lose no shot unnoticed, since a model must have exactly one at each time.
class ModelReader {
 public:
  ModelReader(int n, int length) : n_(n), shots_(length, idle) {}

  void read(const Lines& line, std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> words = split_words(lower, " \t,;[]");
    if (words.empty() || words[0] == "c") return;
    if (words[0] == "p") throw InputError("this is the formula; give the solver's output");
    if (is_answer(words)) {
      competition_form_ = competition_form_ || words[0] == "s";
      for (const std::string_view word : words) read_word(word);
    } else if (first_remark_.empty()) {
      first_remark_ = line.about(quote(text) + " is neither a verdict nor literals");
    }
  }

  std::optional<Strategy> result() const {
    if (!refuted_ && !satisfied_ && !first_remark_.empty()) throw InputError(first_remark_);
    if (refuted_ && (has_literals_ || satisfied_)) {
      throw InputError(fmt::format("the solver's output has both {} and UNSATISFIABLE",
                                   has_literals_ ? "a model" : "SATISFIABLE"));
    }
    if (refuted_) return std::nullopt;
    if (!has_literals_) throw InputError(why_no_model());
    if (const auto gap = std::ranges::find(shots_, idle); gap != shots_.end()) {
      throw InputError(
          fmt::format("the model has no shot at time {}: it is cut short, or is for another N or L",
                      gap - shots_.begin()));
    }
    return shots_;
  }

 private:
  std::string why_no_model() const {
    if (!satisfied_) return "the solver's output has neither a model nor UNSATISFIABLE";
    return std::string("the solver says SATISFIABLE but prints no model: ") +
           (competition_form_
                ? "ask it for one, as with Glucose's -model"
                : "MiniSat writes it to the result file, so run `minisat FORMULA RESULT` and give RESULT");
  }

  void read_word(std::string_view word) {
    if (says_unknown(word)) throw InputError("the solver stopped without an answer");
    if (says_unsat(word)) {
      refuted_ = true;
    } else if (says_sat(word)) {
      satisfied_ = true;
    } else if (word != "s" && word != "v") {
      read_literal(word);
    }
  }

  void read_literal(std::string_view word) {
    int literal = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), literal);
    if (error != std::errc{} || end != word.data() + word.size())
      throw InputError(quote(word) + " is not a literal");
    const auto variables = n_ * std::ssize(shots_);
    if (literal < -variables || literal > variables) {
      throw InputError(
          fmt::format("literal {} is past the {} variables for this N and L", literal, variables));
    }
    has_literals_ = true;
    if (literal <= 0) return;
    const int t = (literal - 1) / n_;
    if (shots_[t] != idle) {
      throw InputError(fmt::format("the model has two shots at time {}: is it for another N?", t));
    }
    shots_[t] = (literal - 1) % n_;
  }

  int n_;
  Strategy shots_;
  bool refuted_ = false, satisfied_ = false, has_literals_ = false, competition_form_ = false;
  std::string first_remark_;  // The message for it, should there be no verdict.
};

}  // namespace

Status cnf(std::ostream& out, int n, int length, bool symmetry, const Control& control) {
  return cnf(out, n, length, CnfOptions{.symmetry = symmetry}, control);
}

Status cnf(std::ostream& out, int n, int length, const CnfOptions& options, const Control& control) {
  check_formula_size(n, length);
  Watch watch(control, "writing the formula");
  return Encoder(out, n, length, options).write(watch);
}

std::optional<Strategy> decode(int n, int length, std::string_view solver_output) {
  check_formula_size(n, length);
  const std::string text = tidy_text(solver_output);
  ModelReader reader(n, length);
  for (Lines lines(text); const auto line = lines.next();)
    lines.naming([&] { reader.read(lines, trim(without_comment(*line))); });
  return reader.result();
}

}  // namespace reckon::submarine
