// The first stage of the split engine: the coarse patterns under which every coset gets times that the table
// allows.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "submarine/exact/coarse/layer_tables.hpp"
#include "submarine/exact/coarse/time_tables.hpp"
#include "submarine/exact/units/units.hpp"

namespace reckon::submarine::exact {

/// Takes the shots mod m in the order of the cells. Returns whether to go on.
using PatternVisitor = std::function<bool(std::span<const std::uint8_t> shots)>;

/// A search on one thread.
class CoarseSearch {
 public:
  virtual ~CoarseSearch() = default;

  /// Visits the patterns that begin with `start`, in lexicographic order. Returns false if the visitor or the
  /// pulse ended the search.
  virtual bool run(std::span<const std::uint8_t> start, Pulse& pulse, const PatternVisitor& visit) = 0;
};

/// What the coarse searches of all threads share.
class CoarseStage {
 public:
  /// Gives nothing if the watch stops it. The watch must outlive the stage.
  static std::optional<CoarseStage> build(const Split& split, const Cuts& cuts, Watch& watch,
                                          TableStore* store = nullptr);

  /// The stage must stay where it is for as long as the search lives.
  std::unique_ptr<CoarseSearch> search() const;

  std::uint64_t table_nodes() const { return table_nodes_; }

 private:
  explicit CoarseStage(const Split& split) : split_(split) {}

  Split split_;
  std::optional<TimeSteps> times_;  // Just one of the two is there.
  std::optional<LayerTables> layers_;
  std::uint64_t table_nodes_ = 0;
};

/// The two ways to search, which visit the same patterns: time by time for any split, and layer by layer.
std::unique_ptr<CoarseSearch> make_time_search(const Split& split, const TimeSteps& steps);
std::unique_ptr<CoarseSearch> make_layer_search(const LayerTables& tables);

}  // namespace reckon::submarine::exact
