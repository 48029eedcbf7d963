// All the verbs, in the order of the help, and the fields that they all have.
#include <algorithm>

#include "api/verbs/verbs.hpp"

namespace reckon::api {

const std::vector<Group>& groups() {
  // Never destroyed, as the verbs are not.
  static const auto* const all = new std::vector<Group>{
      {"submarine", "The fewest shots sure to hit a submarine at a + v*t mod N",
       verbs_of<submarine_search_verbs, submarine_merge_verbs, submarine_strategy_verbs,
                submarine_explain_verbs, submarine_bounds_verbs, submarine_certificate_verbs,
                submarine_cnf_verbs>},
      {"lander", "Integer Lunar Lander (OEIS A360923), on pairs and on triples",
       verbs_of<lander_flight_verbs, lander_verify_verbs, lander_grid_verbs>},
      {"race", "Racetrack: the fastest drive on a track",
       verbs_of<race_track_verbs, race_drive_verbs, race_table_verbs, race_chance_verbs,
                race_transitions_verbs, race_circle_verbs>},
      {"oeis", "Terms and b-files of the sequences that reckon computes", verbs_of<oeis_verbs>}};
  return *all;
}

const std::vector<Field>& common_fields() {
  static const auto* const fields = new std::vector<Field>{
      // Never destroyed, as `groups` is not.
      field::integer("threads", "K", 1, 4096,
                     "Search on K threads (default: every CPU that the process may use)"),
      field::text("timeout", "DURATION", "Stop the whole command after this long: 90, 0.5s, 10m, 2h")
          .typed("Duration"),
      field::text("memory", "SIZE", "Stop before a search needs more than this: 512M, 4G").typed("Size"),
      field::text("seed", "S", "Seed for random choices (default 0)").typed("Int").by_default(0)};
  return *fields;
}

const Field* Verb::find(std::string_view field) const {
  for (const std::vector<Field>* fields : {&operands, &options, &common_fields()}) {
    const auto found = std::ranges::find(*fields, field, &Field::name);
    if (found != fields->end()) return &*found;
  }
  return nullptr;
}

const Verb& find_verb(std::string_view command) {
  const auto words = split_words(command);
  for (const Group& group : groups()) {
    if (words.size() != 2 || group.name != words[0]) continue;
    const auto found = std::ranges::find(group.verbs(), words[1], &Verb::name);
    if (found != group.verbs().end()) return *found;
  }
  throw InputError(fmt::format("{} is not a verb", quote(command)));
}

}  // namespace reckon::api
