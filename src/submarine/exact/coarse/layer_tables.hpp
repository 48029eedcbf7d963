// The column automaton in long strides. The times of one residue mod q are a *layer*. A *choice* gives each
// of them a shot mod m, and so makes a *deal* in each column: how many of the times go to each coset. Here an
// edge of the automaton is a whole deal, and each deal comes with the set of choices that make it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "submarine/exact/coarse/columns.hpp"

namespace reckon::submarine::exact {

struct LayerTables {
  static constexpr int largest_m = 4;
  static constexpr int most_orders = 24;  ///< Of the cosets of a column.
  static constexpr int most_deals = 255;

  /// Whether m and the layers are small enough.
  static bool suit(const Split& split);

  /// Takes an automaton with a step for each layer. Gives nothing if the watch stops it.
  static std::optional<LayerTables> build(const Split& split, ColumnAutomaton& columns, Watch& watch);

  /// A set of choices is cut into chunks of this many words, which suits the usual size of a layer.
  static constexpr int chunk_words(int m) { return m == 4 ? 16 : 2; }

  /// A *sketch* of a set of choices has one bit for each group of them, which says whether the set has any of
  /// that group. Sets whose sketches have no bit in common have no choice in common.
  static constexpr int sketch_words(int m) { return m == 4 ? 8 : 4; }

  /// What one search allocates: the sketches of a node at each depth.
  static std::uint64_t search_bytes(const Split& split) {
    return split.m > largest_m
               ? 0
               : split.q * split.m * most_deals * sketch_words(split.m) * sizeof(std::uint64_t);
  }

  /// A state is known by where its edges are. The automaton sorts the cosets of a column into slots, so
  /// whoever follows it also keeps an *order*: the number of the permutation from cosets to slots.
  struct Edge {
    std::uint32_t first = 0;  ///< The edges of the next state, in the next layer.
    std::uint8_t count = 0;
    std::uint8_t deal = 0;       ///< How many times go to each slot.
    std::uint8_t order = 0;      ///< Where each slot's coset goes.
    std::uint8_t next_deal = 0;  ///< That of the next state's edge, if it has just one.
  };

  /// Aligned, since a vector load that straddles two cache lines costs two.
  struct Words {
    struct alignas(64) Line {
      std::array<std::uint64_t, 8> words{};
    };

    void resize(std::size_t words) { lines.resize((words + 7) / 8); }
    void set(std::size_t word, int bit) { lines[word / 8].words[word % 8] |= only(bit); }
    const std::uint64_t* from(std::size_t word) const {
      return reinterpret_cast<const std::uint64_t*>(lines.data()) + word;
    }

    std::vector<Line> lines;
  };

  struct Layer {
    int first_time = 0;
    int times = 0;
    int deals = 0;
    std::vector<std::vector<std::uint8_t>> choices;             ///< Their shots, in lexicographic order.
    std::vector<std::array<std::uint8_t, largest_m>> deals_of;  ///< For each choice, by column.
    /// For each column and deal, a bit for each choice that makes that deal there. The bits are cut into
    /// chunks, and those of one chunk begin at the word ((chunk*m + column)*deals + deal) * chunk_words(m).
    Words making;
    /// The sketches of the same sets. Each begins at the word (column*deals + deal) * sketch_words(m).
    Words sketches;
    /// An edge says how many times go to each slot, but a choice how many go to each coset. Entry
    /// order*deals + deal turns the first kind of deal into the second, for cosets that stand in that order.
    std::vector<std::uint8_t> to_cosets;
    std::vector<Edge> edges;  ///< Only the live ones.
  };

  int m = 0;
  std::vector<Layer> layers;
  Edge start;  ///< Leads to the first state.
  /// then[a][b] is the order a followed by the order b.
  std::array<std::array<std::uint8_t, most_orders>, most_orders> then{};
};

}  // namespace reckon::submarine::exact
