// Prints the TypeScript module "reckon:verbs": the request and the result of each verb that the page may ask.
#include <cctype>
#include <iostream>

#include "../bridge/verbs.hpp"
#include "api/schema.hpp"

namespace reckon::web {
namespace {

std::string member(std::string_view name, bool is_optional, std::string_view type, std::string_view help) {
  return fmt::format("  /** {} */\n  {}{}: {};\n", help, name, is_optional ? "?" : "", type);
}

std::string request_type(const api::Verb& verb, const api::Notation& notation) {
  const auto type_of = [&](const api::Field& field) {
    return field.type.empty() ? api::choice_type(field.shown, notation) : "fields." + field.type;
  };
  std::string text = "{\n";
  for (const api::Field& field : verb.operands)
    text += member(field.name, field.is_optional, type_of(field), field.help);
  for (const api::Field& field : api::joined(verb.options, api::common_fields()))
    text += member(field.name, true, type_of(field) + " | null", field.help);
  return text + "}";
}

// Prints the group's results, such as RaceDrive, and returns its lines of the interface Verbs.
std::string print_group(const api::Group& group) {
  const std::string prefix = static_cast<char>(std::toupper(group.name[0])) + group.name.substr(1);
  const api::Notation notation{"boolean", "number",    "fields.Digits", "number",   "string",      "unknown",
                               "null",    "Array<{}>", "Array<{}>",     "[{}, {}]", prefix + "{}", "{}",
                               " | "};
  for (const api::Result& kind : api::kinds_of_result(group.verbs())) {
    std::cout << fmt::format("/** {} */\nexport interface {}{} {{\n", kind.help, prefix, kind.name);
    for (const auto& [name, blank, help] : kind.keys)
      std::cout << member(name, blank.type.left_out != api::Type::LeftOut::never, type_name(blank, notation),
                          help);
    std::cout << "}\n";
  }
  std::string lines;
  for (const api::Verb& verb : group.verbs()) {
    lines += fmt::format("/** {} */\n\"{} {}\": {{ request: {}; result: {} }};\n", verb.summary, group.name,
                         verb.name, request_type(verb, notation),
                         verb.results.empty() ? "never" : prefix + verb.results[0].name);
  }
  return lines;
}

}  // namespace
}  // namespace reckon::web

int main() {
  using namespace reckon;
  std::cout << "// Written by reckon_write_types, from the tables of verbs.\n"
               "import type * as fields from \"../web/src/library/fields\";\n";
  std::string verbs;
  for (const api::Group& group : web::page_groups()) verbs += web::print_group(group);
  return std::cout << "export interface Verbs {\n" << verbs << "}\n" << std::flush ? 0 : 1;
}
