// The records file. Each record that is read has a strategy that can be replayed, and bounds in order.
#include "submarine/bounds/records.hpp"

#include "fuzz.hpp"
#include "submarine/replay.hpp"

void reckon::fuzz::try_input(std::string_view bytes) {
  const auto records = attempt([&] { return submarine::parse_records(bytes); });
  if (!records) return;
  for (const auto& [n, record] : *records) {
    submarine::check_strategy(n, record.shots);
    require(!record.shots.empty() && record.lower <= std::ssize(record.shots), "the bounds are in order");
  }
}
