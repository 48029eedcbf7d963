// Values on their way between Python and C++. Results cross as dictionaries with the JSON keys, from which
// the Python layer makes its dataclasses: that compiles many times faster than a bound class for each.
// Everything here needs the GIL.
#pragma once

#include <gmpxx.h>
#include <pybind11/pybind11.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "reckon/control.hpp"

namespace reckon::python {

namespace py = pybind11;

/// A Python object, made implicitly from whatever a result holds.
struct Value {
  Value(py::object value) : object(std::move(value)) {}
  Value(std::string_view text) : object(py::str(text.data(), text.size())) {}
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(const mpz_class& number);

  template <std::derived_from<py::object> T>
  Value(const T& value) : object(value) {}

  template <typename T>
    requires std::is_arithmetic_v<T>
  Value(T number) : object(py::cast(number)) {}

  template <typename T>
    requires std::is_enum_v<T>
  Value(T choice) : Value(to_string(choice)) {}

  template <typename T>
  Value(const std::optional<T>& value) : object(value ? Value(*value).object : py::none()) {}

  template <typename T>
  Value(const std::vector<T>& values);

  py::object object;
};

template <typename T, typename Convert>
py::list list_of(const std::vector<T>& values, Convert convert) {
  py::list list(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) list[i] = Value(convert(values[i])).object;
  return list;
}

template <typename T>
Value::Value(const std::vector<T>& values)
    : object(list_of(values, [](const T& one) { return Value(one); })) {}

/// `value` if the condition holds, and else None: for the keys that JSON leaves out.
inline Value only_if(bool condition, const Value& value) { return condition ? value : Value(py::none()); }

py::dict fields(std::initializer_list<std::pair<const char*, Value>> entries);

/// Anything with __index__ is an integer, so those of NumPy and Sage are. `what` names it in a refusal.
mpz_class big_integer(py::handle number, std::string_view what);

/// Throws InputError outside the range, however large the number is.
std::int64_t integer(py::handle number, std::string_view what, std::int64_t least, std::int64_t most);

std::size_t choice_index(std::string_view name, std::string_view what,
                         const std::vector<std::string_view>& names);

/// The choice with this name.
template <typename T>
T choice(std::string_view name, std::string_view what,
         std::initializer_list<std::pair<std::string_view, T>> choices) {
  std::vector<std::string_view> names;
  for (const auto& entry : choices) names.push_back(entry.first);
  return choices.begin()[choice_index(name, what, names)].second;
}

}  // namespace reckon::python
