// Follows the tree that refutes one pattern. What is left to choose are the shots mod q, and in a winning
// strategy the lines that hit each coset include a minimal cover. A node names a coset. Its cases are the
// minimal covers that this coset can still have, and they are listed here, never by the file, so none can be
// left out. A node with no case is a leaf.

#include <algorithm>
#include <bit>

#include "rules.hpp"

namespace reckon_check {
namespace {

// For each layer j, the *places* i for which the time j + i·q hits the coset.
using Coset = std::vector<std::vector<int>>;

// A way gives a shot mod q to some of the times j, j + q, j + 2q, ... of the layer j, and leaves others free.
using Way = std::string;
constexpr char free_time = 127;

// The shots of a strategy fire the covers taken so far just when, in each layer, they agree with some way.
using Ways = std::vector<std::vector<Way>>;

// Adds each way in which some of the free times among `places` can fire the shots that are lacking.
void extend(Way& way, const std::vector<int>& places, std::uint64_t lacking, std::vector<Way>& extended) {
  if (lacking == 0) return extended.push_back(way);
  for (const int place : places) {
    if (way[place] != free_time) continue;
    way[place] = static_cast<char>(std::countr_zero(lacking));
    extend(way, places, lacking & (lacking - 1), extended);
    way[place] = free_time;
  }
}

Offer offer_of(const Way& way, const std::vector<int>& places) {
  Offer offer;
  for (const int place : places) {
    if (way[place] == free_time) ++offer.free;
    if (way[place] != free_time) offer.fired |= bit(way[place]);
  }
  return offer;
}

Supply supply_of(const Coset& coset, const Ways& ways) {
  Supply supply(ways.size());
  for (std::size_t j = 0; j < ways.size(); ++j) {
    std::set<Offer> offers;
    for (const Way& way : ways[j]) offers.insert(offer_of(way, coset[j]));
    supply[j].assign(offers.begin(), offers.end());
  }
  return supply;
}

Ways ways_to_fire(const Lines& cover, const Coset& coset, const Ways& ways) {
  Ways extended(ways.size());
  for (std::size_t j = 0; j < ways.size(); ++j) {
    for (Way way : ways[j]) extend(way, coset[j], cover[j] & ~offer_of(way, coset[j]).fired, extended[j]);
  }
  return extended;
}

struct Refutation {
  // Returns only if no winning strategy has the pattern and fires the covers taken so far. There are `depth`
  // of those, and the group holds the maps that fix each of them.
  void refute(const Ways& ways, const std::vector<ShotMap>& group, int depth) {
    reader.require(depth < std::ssize(cosets), "the tree is deeper than there are cosets");
    const Coset& coset = cosets[reader.number("a coset", 0, static_cast<int>(cosets.size()) - 1)];
    for (const Lines& cover : cases(coset, ways, group, depth)) {
      std::vector<ShotMap> stabiliser = group;
      std::erase_if(stabiliser, [&](const ShotMap& map) { return map.image(cover) != cover; });
      refute(ways_to_fire(cover, coset, ways), stabiliser, depth + 1);
    }
  }

  // The cases that a coset would have at the root stand for all its minimal covers. Where algebra lists those
  // quickly, the cases further down are picked from them.
  std::set<Lines> cases(const Coset& coset, const Ways& ways, const std::vector<ShotMap>& group, int depth) {
    std::vector<int> lines;
    for (const std::vector<int>& places : coset) lines.push_back(static_cast<int>(places.size()));
    if (depth > 0 && !algebra_is_quick(lines)) return minimal_covers(supply_of(coset, ways), group, meter);
    if (!roots.contains(lines)) roots.emplace(lines, minimal_covers(lines, meter));
    return depth == 0 ? roots.at(lines) : images_that_fit(roots.at(lines), supply_of(coset, ways), group);
  }

  Reader& reader;
  RootCases& roots;
  Meter& meter;
  std::vector<Coset> cosets;  // that of (a, v) has the number v·m + a
};

}  // namespace

void refute_pattern(Reader& reader, const Split& split, const Pattern& pattern, RootCases& roots,
                    Meter& meter) {
  const int m = split.m, q = split.q;
  std::vector<Coset> cosets(m * m, Coset(q));
  for (int t = 0; t < split.length; ++t) {
    for (int v = 0; v < m; ++v) cosets[v * m + (pattern[t] + (m - v) * t) % m][t % q].push_back(t / q);
  }
  const Way all_free(split.length / q + 1, free_time);
  Refutation{reader, roots, meter, cosets}.refute(Ways(q, {all_free}), all_maps(q), 0);
}

}  // namespace reckon_check
