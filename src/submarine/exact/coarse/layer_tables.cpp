#include "submarine/exact/coarse/layer_tables.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <numeric>
#include <ranges>

#include "submarine/exact/coarse/dealer.hpp"
#include "support/arithmetic.hpp"

namespace reckon::submarine::exact {
namespace {

constexpr double most_choices = 1 << 14;

// An entry for each coset or slot of a column: its number of times in a deal, or its image in an order.
using ByCoset = std::array<std::uint8_t, LayerTables::largest_m>;

class LayerBuilder {
 public:
  explicit LayerBuilder(int m) : m_(m) {
    ByCoset order{0, 1, 2, 3};
    do {
      order_numbers_[key_of(std::span(order).first(m), m)] = orders_.size();
      orders_.push_back(order);
    } while (std::next_permutation(order.begin(), order.begin() + m));
  }

  void compose_orders(LayerTables& tables) const {
    for (std::size_t a = 0; a < orders_.size(); ++a) {
      for (std::size_t b = 0; b < orders_.size(); ++b) {
        ByCoset both = orders_[0];
        for (int coset = 0; coset < m_; ++coset) both[coset] = orders_[b][orders_[a][coset]];
        tables.then[a][b] = number_in(orders_, both);
      }
    }
  }

  void list_choices(std::span<const Cell> cells, LayerTables::Layer& layer) {
    std::vector<int> directions;
    for (const Cell& cell : cells) directions.insert(directions.end(), cell.size, cell.direction);
    layer.times = std::ssize(directions);
    list_deals(layer);
    const int words = LayerTables::chunk_words(m_);
    std::vector<std::uint8_t> shots(directions.size());
    do {
      const std::size_t choice = layer.choices.size(), chunk = choice / 64 / words;
      layer.choices.push_back(shots);
      layer.making.resize((chunk + 1) * m_ * layer.deals * words);
      ByCoset& deals = layer.deals_of.emplace_back();
      for (int v = 0; v < m_; ++v) {
        ByCoset deal{};
        for (int i = 0; i < layer.times; ++i) ++deal[mod(shots[i] - v * directions[i], m_)];
        deals[v] = number_in(deals_, deal);
        layer.making.set(((chunk * m_ + v) * layer.deals + deals[v]) * words + choice / 64 % words,
                         choice % 64);
      }
    } while (next_choice(cells, shots));
    sketch_choices(layer);
  }

  // `into` has an edge into each state after the layer, and is left with one into each state before it.
  // Returns false if the watch stops it.
  bool add_edges(LayerTables::Layer& layer, int step, ColumnAutomaton& columns,
                 std::vector<LayerTables::Edge>& into, Watch& watch) const {
    using Edge = LayerTables::Edge;
    constexpr std::uint64_t batch = 256, batch_bytes = batch * sizeof(Edge);
    struct alignas(64) Part {
      std::deque<Edge> edges;
    };
    std::vector<Part> by_part(ColumnAutomaton::parts);
    if (!watch.reserve(std::uint64_t{columns.states(step)} * sizeof(Edge))) return false;
    std::vector<Edge> before(columns.states(step));
    const auto enter = [&](int number, const ColumnAutomaton::Edge& edge) {
      Part& part = by_part[number];
      if (part.edges.size() % batch == 0 && !watch.reserve(batch_bytes)) return;
      Edge& entry = part.edges.emplace_back(into[edge.to]);
      entry.deal = deal_numbers_[key_of(edge.deal, layer.times + 1)];
      entry.order = order_numbers_[key_of(edge.slots, m_)];
      assert(std::equal(edge.deal.begin(), edge.deal.end(), deals_[entry.deal].begin()));
      ++before[edge.from].count;
      before[edge.from].next_deal = entry.deal;
    };
    if (!columns.take_last_step(enter)) return false;

    std::uint64_t edges = 0;
    for (Edge& each : before) each.first = edges, edges += each.count;
    if (edges > UINT32_MAX) watch.run_out_of_memory();
    if (watch.stopped() || !watch.reserve(edges * sizeof(Edge))) return false;
    layer.edges.reserve(edges);
    for (const Part& part : by_part) {
      layer.edges.insert(layer.edges.end(), part.edges.begin(), part.edges.end());
      watch.release((part.edges.size() + batch - 1) / batch * batch_bytes);
    }
    assert(layer.edges.size() == edges);
    watch.release(into.size() * sizeof(Edge));
    into = std::move(before);
    return true;
  }

 private:
  static int number_in(const std::vector<ByCoset>& sorted, const ByCoset& entry) {
    assert(std::ranges::binary_search(sorted, entry));
    return std::ranges::lower_bound(sorted, entry) - sorted.begin();
  }

  // The last entry of a deal or an order follows from the others, which are the digits of its key.
  static std::size_t key_of(std::span<const std::uint8_t> entries, int base) {
    std::size_t key = 0;
    for (const int entry : entries.first(entries.size() - 1)) key = key * base + entry;
    return key;
  }

  // Choices that make the same deals share a group, as far as they can, so that the sketches lose little.
  void sketch_choices(LayerTables::Layer& layer) const {
    const std::size_t words = LayerTables::sketch_words(m_);
    std::vector<ByCoset> sorted = layer.deals_of;
    std::ranges::sort(sorted);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    layer.sketches.resize(m_ * layer.deals * words);
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      const std::size_t group = i * 64 * words / sorted.size();
      for (int v = 0; v < m_; ++v)
        layer.sketches.set((v * layer.deals + sorted[i][v]) * words + group / 64, group % 64);
    }
  }

  void list_deals(LayerTables::Layer& layer) {
    deals_.clear();
    std::vector<std::uint8_t> cosets(layer.times);
    do {
      ByCoset& deal = deals_.emplace_back();
      for (const int coset : cosets) ++deal[coset];
    } while (next_multiset(cosets, m_));
    std::ranges::sort(deals_);
    layer.deals = std::ssize(deals_);
    assert(layer.deals <= LayerTables::most_deals);
    deal_numbers_.resize(key_of(std::span(deals_.back()).first(m_), layer.times + 1) + 1);
    for (int deal = 0; deal < layer.deals; ++deal)
      deal_numbers_[key_of(std::span(deals_[deal]).first(m_), layer.times + 1)] = deal;
    for (const ByCoset& order : orders_) {
      for (const ByCoset& to_slots : deals_) {
        ByCoset to_cosets{};
        for (int coset = 0; coset < m_; ++coset) to_cosets[coset] = to_slots[order[coset]];
        layer.to_cosets.push_back(number_in(deals_, to_cosets));
      }
    }
  }

  bool next_choice(std::span<const Cell> cells, std::span<std::uint8_t> shots) const {
    for (const Cell& cell : std::views::reverse(cells)) {
      if (next_multiset(shots.last(cell.size), m_)) return true;
      std::ranges::fill(shots.last(cell.size), 0);
      shots = shots.first(shots.size() - cell.size);
    }
    return false;
  }

  int m_;
  std::vector<ByCoset> orders_;                   // Ascending, so the identity is first.
  std::vector<ByCoset> deals_;                    // Those of the layer in hand, ascending.
  std::array<std::uint8_t, 64> order_numbers_{};  // By key, as are the next.
  std::vector<std::uint8_t> deal_numbers_;
};

}  // namespace

bool LayerTables::suit(const Split& split) {
  if (split.m < 2 || split.m > largest_m || split.length == 0) return false;
  return std::ranges::all_of(cells_by_layer(split), [&](std::span<const Cell> cells) {
    double choices = 1;
    int times = 0;
    for (const Cell& cell : cells) choices *= count_deals(cell.size, split.m), times += cell.size;
    return choices <= most_choices && count_deals(times, split.m) <= most_deals;
  });
}

std::optional<LayerTables> LayerTables::build(const Split& split, ColumnAutomaton& columns, Watch& watch) {
  const std::vector<std::span<const Cell>> cells = cells_by_layer(split);
  LayerTables tables{.m = split.m, .layers = std::vector<Layer>(cells.size())};
  LayerBuilder builder(split.m);
  builder.compose_orders(tables);
  std::vector<Edge> into(columns.states(std::ssize(cells)));
  if (!watch.reserve(into.size() * sizeof(Edge))) return std::nullopt;
  for (int i = std::ssize(cells) - 1, end = split.length; i >= 0; --i) {
    Layer& layer = tables.layers[i];
    builder.list_choices(cells[i], layer);
    layer.first_time = end -= layer.times;
    if (!watch.reserve(96 * layer.choices.size()) || !builder.add_edges(layer, i, columns, into, watch))
      return std::nullopt;
  }
  tables.start = into[ColumnAutomaton::start];
  return tables;
}

}  // namespace reckon::submarine::exact
