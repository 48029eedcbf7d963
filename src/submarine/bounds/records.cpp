#include "submarine/bounds/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "submarine/bounds/data_file.hpp"
#include "submarine/replay.hpp"

namespace reckon::submarine {
namespace {

constexpr std::string_view embedded_records{
#include "submarine_records.inc"
};

std::string record_word(std::string_view text, std::initializer_list<std::string_view> choices) {
  if (std::ranges::find(choices, text) == choices.end()) throw InputError("unknown value " + quote(text));
  return std::string(text);
}

// Other keys, such as the commands, are for people and for the results page.
void set_field(Record& record, std::string_view key, std::string_view value) {
  if (key == "upper-by") record.upper_by = record_word(value, {"construction", "local-search", "search"});
  if (key == "lower") record.lower = field_number(value);
  if (key == "lower-by") record.lower_by = record_word(value, {"theorem", "search"});
  if (key == "evidence")
    record.evidence = record_word(value, {"certificate", "second-search", "both", "neither"});
  if (key == "lower-proof") record.proof = value;
  if (key == "shots") {
    record.shots.clear();
    for (const std::string_view word : split_words(value)) record.shots.push_back(field_number(word));
  }
}

void check_record(int n, const Record& record) {
  check_strategy(n, record.shots);
  if (record.shots.empty() || record.upper_by.empty() || record.lower_by.empty() ||
      (record.lower_by == "search") == record.evidence.empty()) {
    throw InputError(fmt::format("the record for N = {} does not say what each bound rests on", n));
  }
  if (record.lower > std::ssize(record.shots))
    throw InputError(fmt::format("the bounds for N = {} cross", n));
}

}  // namespace

Records parse_records(std::string_view text) {
  Records all;
  for_each_field(text, "reckon-submarine-records 1", [&](std::string_view key, std::string_view value) {
    if (key == "n" && !all.empty() && field_number(value) <= all.rbegin()->first)
      throw InputError("N must rise from record to record");
    if (key == "n") all.try_emplace(field_number(value));
    if (all.empty()) throw InputError("a record must start with 'n:'");
    set_field(all.rbegin()->second, key, value);
  });
  for (const auto& [n, record] : all) check_record(n, record);
  return all;
}

const Records& records() {
  static const Records all = parse_records(embedded_records);
  return all;
}

}  // namespace reckon::submarine
