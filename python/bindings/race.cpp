// The verbs of reckon.race. Rules arrive as the command line's flags and their text, so one parser serves
// both front ends.
#include <algorithm>

#include "bindings.hpp"
#include "io/drive.hpp"
#include "reckon/draw/racetrack.hpp"
#include "reckon/racetrack.hpp"

namespace reckon::python {
namespace {

using Cells = std::vector<racetrack::Point>;

// From keywords such as {"max_speed": "3"}.
io::RaceSetup setup_from(const py::dict& options) {
  io::RaceSetup setup;
  for (const auto& [key, value] : options) {
    const auto keyword = key.cast<std::string>();
    std::string flag = "--" + keyword;
    std::ranges::replace(flag, '_', '-');
    try {
      io::set_race_option(setup, flag, value.cast<std::string>());
    } catch (const InputError& error) {
      const std::string message = error.what();
      throw InputError(message.starts_with(flag) ? keyword + message.substr(flag.size()) : message);
    }
  }
  return setup;
}

Cells cells_from(const py::list& path) {
  constexpr int largest = 1'000'000'000;
  Cells cells;
  for (const py::handle cell : path) {
    if (py::len(cell) != 2) throw InputError("a cell must be a pair (x, y)");
    cells.push_back({static_cast<int>(integer(cell[py::int_(0)], "x", -largest, largest)),
                     static_cast<int>(integer(cell[py::int_(1)], "y", -largest, largest))});
  }
  return cells;
}

py::list cell_list(const Cells& cells) {
  return list_of(cells, [](racetrack::Point cell) { return py::make_tuple(cell.x, cell.y); });
}

py::dict setup_fields(const io::RaceSetup& setup) {
  const auto& [rules, track] = setup;
  return fields({{"rules", fields({{"walls", rules.walls},
                                   {"finish", rules.finish},
                                   {"accel", static_cast<int>(rules.accel)},
                                   {"max_speed", rules.max_speed}})},
                 {"starts", only_if(!track.starts.empty(), cell_list(track.starts))},
                 {"goals", only_if(!track.goals.empty(), cell_list(track.goals))}});
}

py::dict race_setup(const py::dict& options) { return setup_fields(setup_from(options)); }

py::dict race_parse_drive(std::string_view bytes) {
  const io::Drive drive = call([&] { return io::parse_drive(bytes); });
  py::dict result = setup_fields(drive.setup);
  result["path"] = cell_list(drive.path);
  return result;
}

racetrack::TrackFile race_parse_track(std::string_view bytes, const py::dict& options) {
  const io::RaceSetup setup = setup_from(options);
  return call([&] { return racetrack::parse_track(bytes, setup.track); });
}

py::list track_notes(const racetrack::TrackFile& file) { return Value(file.notes).object; }

// The keys that a drive and a lap share.
template <typename Result>
py::dict search_fields(const Result& result) {
  const bool stopped = result.status == Status::stopped;
  return fields({{"status", result.status},
                 {"moves", result.moves},
                 {"path", only_if(!stopped, cell_list(result.path))},
                 {"method", Method::search},
                 {"lower", only_if(stopped, result.lower)},
                 {"lower_by", only_if(stopped, Method::search)},
                 {"upper", py::none()},
                 {"detail", result.detail}});
}

py::dict race_solve(const racetrack::TrackFile& file, const py::dict& options, const Control& limits) {
  const racetrack::Rules rules = setup_from(options).rules;
  const racetrack::Solution drive =
      call(limits, [&](const Control& control) { return racetrack::solve(file.track, rules, control); });
  py::dict result = search_fields(drive);
  result["nodes"] = drive.nodes;
  return result;
}

py::dict race_verify(const racetrack::TrackFile& file, const py::list& path, const py::dict& options) {
  const racetrack::Rules rules = setup_from(options).rules;
  const Cells cells = cells_from(path);
  const racetrack::Verdict verdict = call([&] { return racetrack::verify(file.track, cells, rules); });
  return fields({{"legal", verdict.legal},
                 {"moves", verdict.moves},
                 {"illegal_move", verdict.illegal_move},
                 {"rule", only_if(!verdict.legal, verdict.rule)},
                 {"detail", verdict.detail}});
}

py::bytes race_draw(const racetrack::TrackFile& file, const py::list& path, const py::dict& options) {
  const racetrack::Rules rules = setup_from(options).rules;
  const Cells cells = cells_from(path);
  return call([&] { return draw::drive(file.track, cells, rules); });
}

int race_radius(py::handle radius) { return integer(radius, "the radius", 1, racetrack::max_radius); }

py::dict race_circle(py::handle radius, const py::dict& options, const Control& limits) {
  const int size = race_radius(radius);
  const racetrack::Accel accel = setup_from(options).rules.accel;
  py::dict result = search_fields(
      call(limits, [&](const Control& control) { return racetrack::circle(size, accel, control); }));
  result["radius"] = size;
  return result;
}

py::bytes race_draw_lap(py::handle radius, const py::list& path, const py::dict& options) {
  const int size = race_radius(radius);
  const racetrack::Accel accel = setup_from(options).rules.accel;
  const Cells cells = cells_from(path);
  return call([&] { return draw::lap(size, cells, accel); });
}

}  // namespace

void bind_race(py::module_& core) {
  py::class_<racetrack::TrackFile>(core, "Track", py::module_local())
      .def(py::init(&race_parse_track))
      .def("notes", &track_notes);
  core.def("race_setup", &race_setup);
  core.def("race_parse_drive", &race_parse_drive);
  core.def("race_solve", &race_solve);
  core.def("race_verify", &race_verify);
  core.def("race_draw", &race_draw);
  core.def("race_radius", &race_radius);
  core.def("race_circle", &race_circle);
  core.def("race_draw_lap", &race_draw_lap);
}

}  // namespace reckon::python
