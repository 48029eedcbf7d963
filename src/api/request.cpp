#include "api/request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/words.hpp"
#include "io/cells.hpp"
#include "support/big.hpp"
#include "support/option.hpp"
#include "support/text.hpp"

namespace reckon::api {
namespace {

std::chrono::nanoseconds to_duration(const Value& value, std::string_view what) {
  if (const auto* text = value.as<std::string>()) return io::parse_duration(*text, what);
  constexpr double century = 36525.0 * 86400;  // As good as for ever, and it cannot overflow the clock.
  const double seconds = value.as<double>()
                             ? *value.as<double>()
                             : std::clamp<mpz_class>(to_big_integer(value, what), -1, century).get_d();
  if (!(seconds >= 0)) throw InputError(fmt::format("{} must be at least 0", what));
  return std::chrono::duration_cast<std::chrono::nanoseconds>(
      std::chrono::duration<double>(std::min(seconds, century)));
}

}  // namespace

mpz_class to_big_integer(const Value& value, std::string_view what) {
  if (const auto* number = value.as<std::int64_t>()) return to_big(*number);
  if (const auto* number = value.as<mpz_class>()) return *number;
  if (const auto* truth = value.as<bool>()) return *truth ? 1 : 0;
  if (const auto* text = value.as<std::string>()) return io::parse_big_integer(*text, what);
  throw WrongType(fmt::format("{} must be an integer", what));
}

std::int64_t to_integer(const Value& value, std::string_view what, std::int64_t least, std::int64_t most) {
  if (const auto* text = value.as<std::string>()) return io::parse_integer(*text, what, least, most);
  const auto number = to_int64(to_big_integer(value, what));
  if (number && least <= *number && *number <= most) return *number;
  throw InputError(fmt::format("{} must be from {} to {}{}", what, least, most,
                               number ? fmt::format(", not {}", *number) : ""));
}

std::string to_text(const Value& value, std::string_view what) {
  if (const auto* text = value.as<std::string>()) return *text;
  const auto* list = value.as<List>();
  if (list == nullptr) return value.is_null() ? "x" : to_big_integer(value, what).get_str();
  std::string text = "[";
  for (std::size_t i = 0; i < list->size; ++i) text += (i == 0 ? "" : ", ") + to_text(list->at(i), what);
  return text + "]";
}

std::vector<Value> items_of(const Value& value) {
  const auto* list = value.as<List>();
  if (list == nullptr) return value.is_null() ? std::vector<Value>() : std::vector<Value>(1, value);
  std::vector<Value> items;
  items.reserve(list->size);
  for (std::size_t i = 0; i < list->size; ++i) items.push_back(list->at(i));
  return items;
}

std::string range_meant_by(std::string_view text) {
  constexpr std::string_view figures = "0123456789";
  const std::string_view first =
      text.substr(0, text.find_first_not_of(figures, text.starts_with('-') ? 1 : 0));
  const std::string_view last = text.substr(text.find_last_not_of(figures) + 1);
  if (first.empty() || first == "-" || last.empty() || first.size() + last.size() >= text.size()) return "";
  const std::string_view between = trim(text.substr(first.size(), text.size() - first.size() - last.size()));
  const bool is_dash = std::ranges::count(split_words("- – — : , ... … to"), between) > 0;
  const bool ascends = mpz_class(std::string(first), 10) < mpz_class(std::string(last), 10);
  return is_dash && ascends ? fmt::format("{}..{}", first, last) : "";
}

Request::Request(const Verb& verb, Object given) : verb_(&verb), given_(std::move(given)) {
  for (const Field& operand : verb.operands) {
    if (!operand.is_optional && value(operand.name).is_null())
      throw WrongType(fmt::format("{} is missing", label(operand.name)));
  }
  for (const auto& [name, value, help] : given_) {
    const Field& described = field(name);
    if (!value.is_null()) check(described);
  }
  seed();
  limits();
  if (verb.check != nullptr) verb.check(*this);
}

const Field& Request::field(std::string_view name) const {
  if (const Field* found = verb_->find(name)) return *found;
  throw InputError(fmt::format("{} has no field {}", verb_->name, quote(name)));
}

void Request::check(const Field& field) const {
  using enum Field::Kind;
  if (field.kind == flag && !value(field.name).as<bool>())
    throw WrongType(fmt::format("{} must be true or false", label(field.name)));
  if (field.kind == choice) choice_index(field.name);
  if (field.kind == picture) check_picture_name(this->text(field.name), field.formats);
  if (field.kind == real) this->real(field.name);
  if (field.kind == cell) this->cell(field.name);
  if (field.kind == cells) this->cells(field.name);
  // "0-10" is also a sum, but nobody who types it for a range means -10.
  const auto* typed = value(field.name).as<std::string>();
  if (typed != nullptr && (field.kind == range || field.kind == big_range) &&
      !range_meant_by(*typed).empty()) {
    throw InputError(fmt::format("{} cannot be {}; a range is written {}", label(field.name), quote(*typed),
                                 range_meant_by(*typed)));
  }
  if (field.kind == big_range) this->big_range(field.name);
  try {
    if (field.kind == integer) this->integer(field.name);
    if (field.kind == range) this->range(field.name);
  } catch (const InputError& error) {
    if (field.advice.empty() || this->big_range(field.name).last <= to_big(field.most)) throw;
    throw InputError(fmt::format("{}; {}", error.what(), field.advice));
  }
}

const Value& Request::value_or_fallback(std::string_view name) const {
  return value(name).is_null() ? field(name).fallback : value(name);
}

const Value& Request::value(std::string_view name) const {
  static const Value absent;
  const auto found = std::ranges::find(given_, name, &Key::name);
  return found == given_.end() ? absent : found->value;
}

bool Request::has(std::string_view name) const {
  const Value& given = value(name);
  return given.as<bool>() && field(name).kind == Field::Kind::flag ? *given.as<bool>() : !given.is_null();
}

std::string Request::label(std::string_view name) const {
  const auto operand = std::ranges::find(verb_->operands, name, &Field::name);
  if (operand == verb_->operands.end()) return spelled(name);
  return operand->label.empty() ? operand->shown : operand->label;
}

std::int64_t Request::integer(std::string_view name) const {
  return to_integer(value_or_fallback(name), label(name), field(name).least, field(name).most);
}

double Request::real(std::string_view name) const {
  const Value& given = value_or_fallback(name);
  const double number =
      given.as<double>() ? *given.as<double>() : io::parse_real(to_text(given, label(name)), label(name));
  const std::int64_t least = field(name).least, most = field(name).most;
  if (least <= number && number <= most) return number;
  throw InputError(fmt::format("{} must be from {} to {}, not {}", label(name), least, most, number));
}

racetrack::Point Request::cell(std::string_view name) const {
  const std::string what = label(name), typed = to_text(value_or_fallback(name), what);
  const auto parts = split_words(typed, io::cell_punctuation);
  if (parts.size() != 2)
    throw InputError(fmt::format("{} needs {}, not {}", what, field(name).shown, quote(typed)));
  const auto part = [&](std::string_view number) {
    return static_cast<int>(io::parse_integer(number, what, field(name).least, field(name).most));
  };
  return {part(parts[0]), part(parts[1])};
}

std::vector<racetrack::Point> Request::cells(std::string_view name) const {
  const std::string typed = to_text(value_or_fallback(name), label(name));
  std::vector<racetrack::Point> found;
  try {
    io::add_cells(found, typed);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", label(name), error.what()));
  }
  if (found.empty()) throw InputError(label(name) + " needs a cell X,Y");
  return found;
}

std::optional<std::int64_t> Request::optional_integer(std::string_view name) const {
  return has(name) ? std::optional(integer(name)) : std::nullopt;
}

io::Range<mpz_class> Request::big_range(std::string_view name) const {
  const Value& given = value_or_fallback(name);
  const std::string what = label(name);
  if (const auto* text = given.as<std::string>()) return io::parse_big_range(*text, what);
  const auto* ends = given.as<List>();
  if (ends == nullptr) return {to_big_integer(given, what), to_big_integer(given, what)};
  if (ends->size != 2) throw WrongType(fmt::format("{} must be an integer, or a range", what));
  io::Range<mpz_class> numbers{to_big_integer(ends->at(0), what), to_big_integer(ends->at(1), what)};
  if (numbers.first > numbers.last) throw InputError(fmt::format("the range for {} is reversed", what));
  return numbers;
}

io::Range<std::int64_t> Request::range(std::string_view name) const {
  const std::int64_t least = field(name).least, most = field(name).most;
  if (const auto* text = value(name).as<std::string>())
    return io::parse_range(*text, label(name), least, most);
  const auto [first, last] = big_range(name);
  return {to_integer(first, label(name), least, most), to_integer(last, label(name), least, most)};
}

std::string Request::text(std::string_view name) const {
  return has(name) ? to_text(value(name), label(name)) : "";
}

std::vector<std::string> Request::texts(std::string_view name) const {
  std::vector<std::string> items;
  for (const Value& item : items_of(value(name))) items.push_back(to_text(item, label(name)));
  return items;
}

std::size_t Request::choice_index(std::string_view name) const {
  if (!has(name)) return 0;
  const auto names = split_words(field(name).shown, "|");
  const auto found = std::ranges::find(names, lower_case(trim(text(name))));
  if (found != names.end()) return found - names.begin();
  throw InputError(
      fmt::format("{} must be one of {}, not {}", label(name), fmt::join(names, ", "), quote(text(name))));
}

std::uint64_t Request::seed() const {
  if (const auto number = to_uint64(to_big_integer(value_or_fallback("seed"), label("seed")))) return *number;
  throw InputError(fmt::format("{} must be from 0 to 2^64-1", label("seed")));
}

Control Request::limits(std::chrono::steady_clock::time_point start) const {
  Control control;
  control.threads = static_cast<unsigned>(optional_integer("threads").value_or(0));
  if (has("timeout")) control.deadline = start + to_duration(value("timeout"), label("timeout"));
  if (has("memory")) {
    control.memory = value("memory").as<std::string>()
                         ? io::parse_size(text("memory"), label("memory"))
                         : to_integer(value("memory"), label("memory"), 1, INT64_MAX);
  }
  return control;
}

void Request::forbid(std::string_view name, std::initializer_list<std::string_view> others,
                     std::string_view reason) const {
  for (const std::string_view other : others) {
    if (has(name) && has(other))
      throw InputError(fmt::format("{} cannot be combined with {}: {}", label(name), label(other), reason));
  }
}

}  // namespace reckon::api
