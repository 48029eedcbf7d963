// The coarse search for small m, a layer at a time. Each column has few deals that keep it alive, and each of
// those is made by a known set of choices. The union of those sets, intersected over the columns, is all the
// choices that can go on. So the many partial layers that lead nowhere are never visited.
//
// Even so, nearly every choice at the widest layer leaves no choice for the next. Thousands of choices there
// make only a hundred deals in each column. So for each of those deals the search sketches, once, what the
// column would allow at the next layer, and it passes over a choice whose sketches have nothing in common.
//
// Highway compiles this whole file once for each instruction set.
#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>

#include "submarine/exact/coarse/coarse_search.hpp"
#include "submarine/exact/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "submarine/exact/coarse/layer_search_simd.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reckon::submarine::exact::HWY_NAMESPACE {

using TwoWords = std::uint64_t __attribute__((vector_size(16)));
using FourWords = std::uint64_t __attribute__((vector_size(32)));
using EightWords = std::uint64_t __attribute__((vector_size(64)));

template <int M>
class LayerSearch final : public CoarseSearch {
 public:
  explicit LayerSearch(const LayerTables& tables)
      : tables_(tables),
        ranges_(tables.layers.size()),
        chosen_(tables.layers.size()),
        ahead_(tables.layers.size()),
        shots_(tables.layers.back().first_time + tables.layers.back().times) {}

  bool run(std::span<const std::uint8_t> start, Pulse& pulse, const PatternVisitor& visit) override {
    if (!pulse.beat()) return false;
    if (tables_.start.count == 0) return true;
    pulse_ = &pulse;
    visit_ = &visit;
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
      const auto fixed = start.first(std::min<std::size_t>(tables_.layers[i].times, start.size()));
      ranges_[i] = choices_beginning(tables_.layers[i], fixed);
      assert(ranges_[i].begin < ranges_[i].end);
      start = start.subspan(fixed.size());
    }
    Columns columns;
    columns.fill(tables_.start);
    return descend(0, columns);
  }

 private:
  using Layer = LayerTables::Layer;
  static constexpr int words = LayerTables::chunk_words(M), chunk_size = 64 * words;
  using Chunk = std::array<std::uint64_t, words>;
  static constexpr int lanes = M == 4 ? std::clamp(HWY_MAX_BYTES / 8, 2, 8) : 2;
  using Vector =
      std::conditional_t<lanes == 8, EightWords, std::conditional_t<lanes == 4, FourWords, TwoWords>>;
  using Columns = std::array<LayerTables::Edge, M>;  // The edge into each one's state, with its whole order.
  using Bytes = std::array<std::uint8_t, LayerTables::most_deals>;

  struct Range {
    int begin = 0;
    int end = 0;
  };

  static constexpr int sketch_vectors = LayerTables::sketch_words(M) / lanes;
  using Sketch = std::array<Vector, sketch_vectors>;

  // For each column and deal of one node: the sketch of the choices that it allows at the next layer.
  struct Ahead {
    alignas(64) std::array<std::array<Sketch, LayerTables::most_deals>, M> sketches;
  };

  HWY_INLINE static Vector load(const std::uint64_t* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
  }

  template <std::size_t Size>
  HWY_INLINE static bool is_empty(const std::array<Vector, Size>& set) {
    Vector any{};
    for (const Vector& vector : set) any |= vector;
    std::uint64_t folded = 0;
    for (int lane = 0; lane < lanes; ++lane) folded |= any[lane];
    return folded == 0;
  }

  static Range choices_beginning(const Layer& layer, std::span<const std::uint8_t> fixed) {
    if (fixed.empty()) return {0, static_cast<int>(layer.choices.size())};
    const auto [begin, end] = std::equal_range(
        layer.choices.begin(), layer.choices.end(), fixed, [&](const auto& a, const auto& b) {
          return std::lexicographical_compare(a.begin(), a.begin() + fixed.size(), b.begin(),
                                              b.begin() + fixed.size());
        });
    return {static_cast<int>(begin - layer.choices.begin()), static_cast<int>(end - layer.choices.begin())};
  }

  bool descend(std::size_t depth, const Columns& columns) {
    if (depth == chosen_.size()) return report();
    const Layer& layer = tables_.layers[depth];
    const auto [begin, end] = ranges_[depth];
    std::array<Bytes, M> edge_of;  // For each column, the edge of each live deal.
    const std::array<int, M> turns = fewest_first(columns);
    bool sketched = false;
    for (int chunk = begin / chunk_size; chunk * chunk_size < end; ++chunk) {
      Chunk open;
      if (!find_open_choices(layer, chunk, columns, turns, edge_of, open)) continue;
      if (!sketched && worth_sketching(depth, columns, open)) sketched = true, sketch_ahead(depth, columns);
      const int last_word = std::min(words - 1, (end - 1) / 64 - chunk * words);
      for (int word = std::max(0, begin / 64 - chunk * words); word <= last_word; ++word) {
        const int first = chunk * chunk_size + word * 64, too_early = std::max(0, begin - first);
        for (std::uint64_t rest = open[word] >> too_early << too_early; rest != 0; rest &= rest - 1) {
          const int choice = first + std::countr_zero(rest);
          if (choice >= end) break;
          if (!pulse_->beat()) return false;
          if (sketched && !sketches_meet(ahead_[depth], layer.deals_of[choice])) continue;
          Columns next;
          for (int v = 0; v < M; ++v) {
            assert(edge_of[v][layer.deals_of[choice][v]] < columns[v].count);
            next[v] = layer.edges[columns[v].first + edge_of[v][layer.deals_of[choice][v]]];
            next[v].order = tables_.then[columns[v].order][next[v].order];
          }
          if (!sketched && forced_deals_clash(depth + 1, next)) continue;
          assert(choice >= begin);
          chosen_[depth] = choice;
          if (!descend(depth + 1, next)) return false;
        }
      }
    }
    return true;
  }

  // A sketch costs about half as much as a choice. The open choices of one chunk stand for those of all.
  bool worth_sketching(std::size_t depth, const Columns& columns, const Chunk& open) const {
    if (M == 2 || depth + 1 == chosen_.size()) return false;
    int choices = 0, deals = 0;
    for (const std::uint64_t word : open) choices += std::popcount(word);
    for (const LayerTables::Edge& column : columns) deals += column.count;
    return 2 * choices * (ranges_[depth].end - ranges_[depth].begin) >= deals * chunk_size;
  }

  void sketch_ahead(std::size_t depth, const Columns& columns) {
    const Layer &layer = tables_.layers[depth], &next = tables_.layers[depth + 1];
    for (int v = 0; v < M; ++v) {
      const auto edges = std::span(layer.edges).subspan(columns[v].first, columns[v].count);
      for (const LayerTables::Edge& edge : edges) __builtin_prefetch(next.edges.data() + edge.first);
      const std::uint64_t* sketches = next.sketches.from(v * next.deals * sketch_vectors * lanes);
      for (const LayerTables::Edge& edge : edges) {
        const std::uint8_t* to_cosets =
            &next.to_cosets[tables_.then[columns[v].order][edge.order] * next.deals];
        Sketch all{};
        for (const LayerTables::Edge& later : std::span(next.edges).subspan(edge.first, edge.count)) {
          for (int k = 0; k < sketch_vectors; ++k)
            all[k] |= load(sketches + (to_cosets[later.deal] * sketch_vectors + k) * lanes);
        }
        ahead_[depth].sketches[v][layer.to_cosets[columns[v].order * layer.deals + edge.deal]] = all;
      }
    }
  }

  static bool sketches_meet(const Ahead& ahead,
                            const std::array<std::uint8_t, LayerTables::largest_m>& deals) {
    Sketch common = ahead.sketches[0][deals[0]];
    for (int v = 1; v < M; ++v) {
      for (int k = 0; k < sketch_vectors; ++k) common[k] &= ahead.sketches[v][deals[v]][k];
    }
    return !is_empty(common);
  }

  // Late columns often have one live deal, which the edge into them names. So this reads none of their own
  // edges, which are seldom in the cache.
  bool forced_deals_clash(std::size_t depth, const Columns& columns) const {
    if (M == 2 || depth == chosen_.size()) return false;
    const Layer& layer = tables_.layers[depth];
    Sketch common;
    common.fill(~Vector{});
    for (int v = 0; v < M; ++v) {
      const int deal = layer.to_cosets[columns[v].order * layer.deals + columns[v].next_deal];
      const std::uint64_t unforced = columns[v].count == 1 ? 0 : ~std::uint64_t{0};
      for (int k = 0; k < sketch_vectors; ++k)
        common[k] &=
            load(layer.sketches.from(((v * layer.deals + deal) * sketch_vectors + k) * lanes)) | unforced;
    }
    return is_empty(common);
  }

  // The columns by their number of live deals. Those with few are quick to take, and often leave no choice.
  static std::array<int, M> fewest_first(const Columns& columns) {
    std::array<int, M> keys;
    for (int v = 0; v < M; ++v) keys[v] = columns[v].count * M + v;
    std::array<int, M> turns{};
    for (int v = 0; v < M; ++v) {
      int rank = 0;
      for (const int key : keys) rank += key < keys[v] ? 1 : 0;
      turns[rank] = v;
    }
    assert(columns[turns[0]].count <= columns[turns[M - 1]].count);
    return turns;
  }

  // False if there are none in this chunk.
  static bool find_open_choices(const Layer& layer, int chunk, const Columns& columns,
                                const std::array<int, M>& turns, std::array<Bytes, M>& edge_of, Chunk& open) {
    constexpr int vectors = words / lanes;
    std::array<Vector, vectors> common;
    common.fill(~Vector{});
    for (const int v : turns) {
      const std::uint8_t* to_cosets = &layer.to_cosets[columns[v].order * layer.deals];
      const std::uint64_t* making = layer.making.from((chunk * M + v) * layer.deals * words);
      const LayerTables::Edge* edges = layer.edges.data() + columns[v].first;
      std::array<Vector, vectors> alive{};
      for (int i = 0, count = columns[v].count; i < count; ++i) {
        const int deal = to_cosets[edges[i].deal];
        assert(deal < layer.deals);
        edge_of[v][deal] = i;
        for (int k = 0; k < vectors; ++k) alive[k] |= load(making + deal * words + k * lanes);
      }
      for (int k = 0; k < vectors; ++k) common[k] &= alive[k];
      if (is_empty(common)) return false;
    }
    std::memcpy(open.data(), common.data(), sizeof open);
    return true;
  }

  bool report() {
    for (std::size_t i = 0; i < chosen_.size(); ++i)
      std::ranges::copy(tables_.layers[i].choices[chosen_[i]], &shots_[tables_.layers[i].first_time]);
    return (*visit_)(shots_);
  }

  const LayerTables& tables_;
  std::vector<Range> ranges_;  // The choices that agree with the start, for each layer.
  std::vector<int> chosen_;
  std::vector<Ahead> ahead_;  // By depth.
  std::vector<std::uint8_t> shots_;
  Pulse* pulse_ = nullptr;
  const PatternVisitor* visit_ = nullptr;
};

CoarseSearch* new_layer_search(const LayerTables& tables) {
  if (tables.m == 2) return new LayerSearch<2>(tables);
  if (tables.m == 3) return new LayerSearch<3>(tables);
  return new LayerSearch<4>(tables);
}

}  // namespace reckon::submarine::exact::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reckon::submarine::exact {

HWY_EXPORT(new_layer_search);

std::unique_ptr<CoarseSearch> make_layer_search(const LayerTables& tables) {
  return std::unique_ptr<CoarseSearch>(RECKON_DISPATCH(new_layer_search)(tables));
}

}  // namespace reckon::submarine::exact
#endif
