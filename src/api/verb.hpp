// A verb as data: the fields of its request, the keys of its results, and the function that answers it. The
// command line with its help, man page and completion, Python's functions and classes, and the page's
// TypeScript types are all made from these tables.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/value.hpp"

namespace reckon::api {

class Call;
class Request;

/// The exit codes of the command line.
enum class Exit { answered = 0, check_failed = 1, bad_input = 2, stopped = 3, internal_fault = 4 };

/// An operand or an option. The functions below make one of each kind.
struct Field {
  /// What Request checks the value for.
  enum class Kind {
    flag,
    integer,
    real,
    range,
    big_range,
    choice,
    cell,
    cells,
    text,
    shots,
    input,
    output,
    picture,
    journal
  };

  Kind kind = Kind::text;
  /// The name of its type in python/reckon/_fields.py and in web/src/library/fields.ts.
  std::string type;
  std::string name;   ///< As in Python: "max_speed", which on the command line is --max-speed.
  std::string shown;  ///< How help shows the value: "K", "FILE", "9|5". Empty for a flag.
  std::string help;
  std::int64_t least = 0, most = 0;  ///< Of a number, a range or a cell. Of a file to read, `most` bytes.
  Value fallback{};                  ///< What the readers of Request return if it is not given.
  std::string label{};               ///< How messages name an operand, where `shown` says too little.
  std::string advice{};              ///< What to do instead, for a number beyond `most`.
  std::string formats{};             ///< Of a picture.
  bool is_many = false;              ///< It takes all the remaining operands, as a list.
  bool is_optional = false;          ///< Of an operand.
  bool is_positional = false;        ///< An option that Python takes without its keyword too.
  bool in_terminal = true, in_python = true;

  Field typed(std::string text) const { return with(&Field::type, std::move(text)); }
  Field by_default(Value value) const { return with(&Field::fallback, std::move(value)); }
  Field called(std::string text) const { return with(&Field::label, std::move(text)); }
  Field beyond(std::string text) const { return with(&Field::advice, std::move(text)); }
  Field many() const { return with(&Field::is_many, true); }
  Field optional() const { return with(&Field::is_optional, true); }
  Field positional() const { return with(&Field::is_positional, true); }
  Field not_in_terminal() const { return with(&Field::in_terminal, false); }
  Field not_in_python() const { return with(&Field::in_python, false); }

  template <typename T>
  Field with(T Field::*member, T value) const {
    Field changed = *this;
    changed.*member = std::move(value);
    return changed;
  }
};

namespace field {

using Kind = Field::Kind;
using Text = const char*;
using Limit = std::int64_t;

inline Field flag(Text name, Text help) { return {Kind::flag, "Flag", name, "", help}; }

inline Field integer(Text name, Text shown, Limit least, Limit most, Text help = "") {
  return {Kind::integer, "Int", name, shown, help, least, most};
}

inline Field real(Text name, Text shown, Limit least, Limit most, Text help) {
  return {Kind::real, "Real", name, shown, help, least, most};
}

inline Field probability(Text name, Text help) { return real(name, "P", 0, 1, help); }

/// "A..B" or one integer.
inline Field range(Text name, Text shown, Limit least, Limit most, Text help = "") {
  return {Kind::range, "Range", name, shown, help, least, most};
}

/// The same with no limits.
inline Field big_range(Text name, Text help) { return {Kind::big_range, "Range", name, "A..B", help}; }

/// One of `names`, such as "auto|plain|split".
inline Field choice(Text name, Text names, Text help) { return {Kind::choice, "", name, names, help}; }

/// Two integers, each at most `most` in size.
inline Field cell(Text name, Text shown, Limit most, Text help) {
  return {Kind::cell, "Cell", name, shown, help, -most, most};
}

/// One cell of a track, or several.
inline Field cells(Text name, Text help) { return {Kind::cells, "Cells", name, "X,Y", help}; }

/// Text; or, if it is `typed`, whatever the verb reads for itself.
inline Field text(Text name, Text shown, Text help = "") { return {Kind::text, "Text", name, shown, help}; }

/// A file to read, of at most `most` bytes. No output of the same command may be this file.
inline Field input(Text name, Text shown, Limit most, Text help = "") {
  return {Kind::input, "File", name, shown, help, 0, most};
}

/// A file that the verb opens with Call::create.
inline Field output(Text name, Text shown, Text help) {
  return {Kind::output, "FileName", name, shown, help};
}

/// The file of a picture, whose name must suit one of `formats`: "svg" or "svg|png". The field "draw" gets
/// the picture of Call::draw, and "output" says that the verb writes a picture to Call::out. Python lacks
/// the field wherever it returns a picture, or a result that has one.
inline Field picture(Text name, Text formats, Text help) {
  return Field{Kind::picture, "FileName", name, "FILE", help}.with(&Field::formats, std::string(formats));
}

/// A file that the library opens itself. As an option it is written too.
inline Field journal(Text name, Text shown, Text help = "") {
  return {Kind::journal, "FileName", name, shown, help};
}

}  // namespace field

/// A kind of result: a class in Python, and an interface in TypeScript. Any result may also have `notes`.
struct Result {
  std::string name;
  std::string help;
  Object keys;               ///< Those of a blank result, which show their types.
  bool has_picture = false;  ///< The verb calls Call::draw for it.
  std::string extends{};     ///< Another result, whose keys it begins with.
};

inline constexpr bool with_picture = true;

/// What Python's function returns.
enum class Gives {
  one,      ///< The result. If the first operand is a range, an iterator of them for a range.
  each,     ///< The same, but the iterator runs the verb once for each number, when it is asked for.
  stream,   ///< An iterator of results.
  list,     ///< A list of results.
  picture,  ///< What the verb writes to Call::out, as a Picture.
};

struct Verb {
  std::string name;
  std::string summary;
  std::string example;  ///< A shell command that works as printed, in an empty folder, and exits 0.
  std::vector<Field> operands{};
  std::vector<Field> options{};
  std::vector<Result> results{};  ///< The usual kind first. Call::give asserts that a result is one of them.
  Gives gives = Gives::one;
  std::string only_key{};  ///< If there is one, Python returns this key in place of a result.
  std::string limits = "threads timeout memory";  ///< The `common_fields` that matter, and that Python has.
  Exit (*run)(Call&) = nullptr;
  /// Throws InputError for what the limits of single fields let through. It runs before any file is opened,
  /// and in Python before an iterator is returned.
  void (*check)(const Request&) = nullptr;
  bool works_in_place = false;  ///< It writes what it reads, so its output may replace its input.

  /// One of its own fields or of `common_fields`, or null.
  const Field* find(std::string_view field) const;
};

struct Group {
  std::string name;
  std::string summary;
  const std::vector<Verb>& (*verbs)();  ///< Such as `verbs_of<oeis_verbs>`.
};

/// The verbs of these tables. They are made when first asked for, since a command needs only its own group.
template <std::vector<Verb> (*... tables)()>
const std::vector<Verb>& verbs_of() {
  // Never destroyed, since a Python thread may still be searching when the process exits.
  static const auto* const all = [] {
    auto* verbs = new std::vector<Verb>;
    (std::ranges::move(tables(), std::back_inserter(*verbs)), ...);
    return verbs;
  }();
  return *all;
}

const std::vector<Group>& groups();

/// By its group and name: "submarine decide". Throws InputError.
const Verb& find_verb(std::string_view command);

/// The options that every verb takes: threads, timeout, memory and seed.
const std::vector<Field>& common_fields();

/// The key `notes`.
Key notes_key(std::vector<std::string> notes = {});

}  // namespace reckon::api
