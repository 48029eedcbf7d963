// Racetrack drives. What is read can be verified under its own rules, and reads back from reckon's words.
#include "fuzz.hpp"
#include "io/drive.hpp"

void reckon::fuzz::try_input(std::string_view bytes) {
  static const racetrack::Track track =
      racetrack::parse_track("######FF\n######..\n#.......\nS.......\nS......#\n").track;
  const auto drive = attempt([&] { return io::parse_drive(bytes); });
  if (!drive) return;
  const auto verdict = racetrack::verify(track, drive->path, drive->setup.rules);
  require(verdict.legal == verdict.rule.empty(), "an illegal drive breaks a rule");
  const io::Drive again =
      io::parse_drive("rules: " + io::to_flags(drive->setup) + "\npath: " + io::to_text(drive->path));
  require(again.path == drive->path && io::to_flags(again.setup) == io::to_flags(drive->setup),
          "a drive reads back");
}
