// The tables of verbs as Python objects. The package converts its arguments by them, and write_modules.py
// makes its functions and classes from them.
#include <array>

#include "api/schema.hpp"
#include "support/text.hpp"
#include "task.hpp"

namespace reckon::python {
namespace {

using namespace py::literals;

// The modules have functions named `list`.
api::Notation python_notation() {
  return {"bool",           "int",           "int", "float",       "str", "Any", "None", "builtins.list[{}]",
          "tuple[{}, ...]", "tuple[{}, {}]", "{}",  "Literal[{}]", ", "};
}

py::object table(auto... members) {
  return py::module_::import("types").attr("SimpleNamespace")(std::move(members)...);
}

template <typename T>
py::list tables(const std::vector<T>& items, py::object (*describe)(const T&)) {
  py::list list;
  for (const T& item : items) list.append(describe(item));
  return list;
}

py::object field_table(const api::Field& field) {
  constexpr std::array kinds{"flag",  "integer", "real",  "range", "big_range", "choice",  "cell",
                             "cells", "text",    "shots", "input", "output",    "picture", "journal"};
  return table("name"_a = field.name, "kind"_a = kinds.at(static_cast<std::size_t>(field.kind)),
               "type"_a = field.type.empty() ? api::choice_type(field.shown, python_notation()) : field.type,
               "shown"_a = field.shown, "help"_a = field.help, "most"_a = field.most,
               "fallback"_a = to_python(field.fallback), "is_many"_a = field.is_many,
               "is_optional"_a = field.is_optional, "is_positional"_a = field.is_positional,
               "in_python"_a = field.in_python);
}

py::object key_table(const api::Key& key) {
  using enum api::Type::LeftOut;
  api::Value blank = key.value;
  blank.type.may_be_null |= blank.type.left_out == as_none;
  const std::string unknown = blank.type.left_out == as_unknown ? " | Literal[\"unknown\"]" : "";
  return table("name"_a = key.name, "type"_a = type_name(blank, python_notation()) + unknown,
               "help"_a = key.help + std::string(unknown.empty() ? "" : ". After a stop it is \"unknown\""));
}

py::object result_table(const api::Result& kind) {
  return table("name"_a = kind.name, "help"_a = kind.help, "keys"_a = tables(kind.keys, key_table),
               "has_picture"_a = kind.has_picture, "extends"_a = kind.extends);
}

py::object verb_table(const api::Verb& verb) {
  constexpr std::array gives{"one", "each", "stream", "list", "picture"};
  std::vector<api::Field> options = verb.options;
  for (const std::string_view name : split_words(verb.limits)) options.push_back(*verb.find(name));
  return table("summary"_a = verb.summary, "operands"_a = tables(verb.operands, field_table),
               "options"_a = tables(options, field_table), "results"_a = tables(verb.results, result_table),
               "gives"_a = gives.at(static_cast<std::size_t>(verb.gives)), "only_key"_a = verb.only_key);
}

py::object group_table(const api::Group& group) {
  return table("name"_a = group.name, "summary"_a = group.summary,
               "results"_a = tables(api::kinds_of_result(group.verbs()), result_table));
}

}  // namespace

void bind_tables(py::module_& core) {
  py::dict verbs;
  for (const api::Group& group : api::groups()) {
    for (const api::Verb& verb : group.verbs())
      verbs[py::str(group.name + ' ' + verb.name)] = verb_table(verb);
  }
  core.attr("verbs") = verbs;
  core.def("groups", [] { return tables(api::groups(), group_table); });
}

}  // namespace reckon::python
