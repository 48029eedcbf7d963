#include "verbs.hpp"

namespace reckon::web {

std::vector<api::Group> page_groups() {
  using namespace api;
  return {{"page", "", verbs_of<submarine_verbs, lander_verbs, race_verbs>},
          {"submarine", "",
           verbs_of<submarine_search_verbs, submarine_strategy_verbs, submarine_explain_verbs,
                    submarine_bounds_verbs>},
          {"lander", "", verbs_of<lander_flight_verbs, lander_verify_verbs>},
          {"race", "", verbs_of<race_track_verbs>}};
}

}  // namespace reckon::web
