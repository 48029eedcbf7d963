// Track files, as recognised and as each format. A small track is also solved, since the search relies on
// what the parser lets through.
#include <algorithm>

#include "fuzz.hpp"
#include "reckon/racetrack.hpp"

namespace reckon::fuzz {
namespace {

void try_track(std::string_view bytes, const racetrack::TrackOptions& options) {
  const auto file = attempt([&] { return racetrack::parse_track(bytes, options); });
  if (!file) return;
  const racetrack::Track& track = file->track;
  const auto on_road = [&](const auto& cells) {
    return !cells.empty() && std::ranges::all_of(cells, [&](auto cell) { return track.is_road(cell); });
  };
  require(std::ssize(track.road) == std::int64_t{track.width} * track.height, "the grid has its stated size");
  require(on_road(track.starts) && on_road(track.goals), "starts and goals are on the road");
  if (options.format || track.road.size() > 400) return;
  const auto result = racetrack::solve(track, {}, {.threads = 1, .memory = 1 << 30});
  require(!result.moves || racetrack::verify(track, result.path).legal, "a fastest drive is legal");
}

}  // namespace

void try_input(std::string_view bytes) {
  constexpr int formats = static_cast<int>(racetrack::TrackFormat::movingai) + 1;
  try_track(bytes, {});
  try_track(bytes, {.format = {}, .starts = {{0, 4}}, .goals = {{7, 0}}});
  try_track(bytes, {.format = racetrack::TrackFormat(bytes.size() % formats), .starts = {}, .goals = {}});
}

}  // namespace reckon::fuzz
