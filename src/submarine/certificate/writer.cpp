// The outline of a certificate: its claim, the lemmas of a split proof, and the main tree.
#include "writer.hpp"

#include <algorithm>
#include <vector>

#include "coarse.hpp"
#include "cover.hpp"
#include "lemmas.hpp"
#include "support/arithmetic.hpp"
#include "transcript.hpp"

namespace reckon::submarine::certificate {
namespace {

std::vector<int> shots_per_direction(int length, int directions) {
  std::vector<int> shots(directions, length / directions);
  std::fill_n(shots.begin(), length % directions, length / directions + 1);
  return shots;
}

// Up to Z_7² the whole table takes a moment. Beyond that, each further line makes a lemma many times
// dearer, so the lemmas stop at the number of shots that a class receives on average.
int largest_lemma(int length, int m, int q) { return q <= 7 ? length : ceil_div(length, m); }

std::optional<std::vector<Line>> search_by_split(int n, int length, int m, Transcript& transcript,
                                                 Watch& watch) {
  const int q = n / m;
  const Profiles profiles(shots_per_direction(length, q));
  // The lemmas list the profiles; the needs are two bytes each, in layers that shrink geometrically.
  const std::uint64_t bytes_per_profile = 8 + 4 * (length / q + 3);
  if (!watch.reserve(bytes_per_profile * profiles.count())) throw Interrupted{};
  const double table_share = q <= 7 ? 0.01 : 0.99;
  transcript.heading("split", {m});
  const auto hopeless = prove_lemmas(profiles, largest_lemma(length, m, q), transcript, table_share);
  transcript.heading("proof");
  return find_cover_by_split(m, length, profiles, hopeless, transcript, 1 - table_share);
}

std::optional<std::vector<Line>> search_plainly(int n, int length, Transcript& transcript) {
  transcript.heading("proof");
  return find_cover({n, 1, shots_per_direction(length, n)}, transcript, 1);
}

// Each line goes to the first free time of its direction. Times that are not needed shoot at 0.
Strategy schedule(const std::vector<Line>& lines, int n, int length) {
  Strategy shots(length, 0);
  std::vector<int> fired(n);
  for (const Line line : lines) shots.at(line.direction + n * fired[line.direction]++) = line.shot;
  return shots;
}

}  // namespace

bool table_fits(int n, int length, int m) {
  double profiles = 1;
  for (const int shots : shots_per_direction(length, n / m)) profiles *= shots + 1;
  return profiles <= max_profiles;
}

Attempt write_certificate(int n, int length, int m, std::ostream& out, Watch& watch) {
  Transcript transcript(out, watch);
  try {
    transcript.heading("reckon-certificate", {1});
    transcript.heading("claim", {n, length});
    const auto cover =
        m == 1 ? search_plainly(n, length, transcript) : search_by_split(n, length, m, transcript, watch);
    if (cover)
      return {.finished = true, .strategy = schedule(*cover, n, length), .nodes = transcript.nodes()};
    transcript.heading("end");
    transcript.finish();
    return {.finished = true, .nodes = transcript.nodes()};
  } catch (const Interrupted&) {
    return {.nodes = transcript.nodes()};
  }
}

}  // namespace reckon::submarine::certificate
