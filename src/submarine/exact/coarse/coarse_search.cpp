// From the table to an automaton for one coset, and from that to what the search that suits the split needs.
// Each is dropped as soon as the next is made.
#include "submarine/exact/coarse/coarse_search.hpp"

namespace reckon::submarine::exact {

std::optional<CoarseStage> CoarseStage::build(const Split& split, const Cuts& cuts, Watch& watch,
                                              TableStore* store) {
  CoarseStage stage(split);
  watch.begin_phase("building the table");
  auto table = ProfileTable::build(split, cuts, watch, store);
  if (!table) return std::nullopt;
  stage.table_nodes_ = table->nodes;
  watch.begin_phase("building the automaton of a coset");
  auto cosets = CosetAutomaton::build(*table, split, watch);
  if (!cosets) return std::nullopt;
  watch.release(table->bytes);
  table.reset();

  if (!cuts.layers || !LayerTables::suit(split)) {
    stage.times_ = TimeSteps::build(*cosets, split.m, cuts.columns, watch);
    watch.release(cosets->bytes());
  } else if (const auto columns = ColumnAutomaton::build(std::move(*cosets), split.m, cuts.columns, watch)) {
    stage.layers_ = LayerTables::build(split, *columns, watch);
  }
  if (!stage.layers_ && !stage.times_) return std::nullopt;
  return stage;
}

std::unique_ptr<CoarseSearch> CoarseStage::search() const {
  return layers_ ? make_layer_search(*layers_) : make_time_search(split_, *times_);
}

}  // namespace reckon::submarine::exact
