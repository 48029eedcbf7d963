// A sweep forwards finds the states that can be reached, and a sweep backwards drops those that lead nowhere.
// Neither keeps any edges, which are quick to work out again.
#include "submarine/exact/coarse/columns.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <mutex>

#include "submarine/exact/coarse/dealer.hpp"
#include "support/parallel.hpp"

namespace reckon::submarine::exact {
namespace {

constexpr int parts = ColumnAutomaton::parts;

// How many columns are looked up together. StateLists::prefetch_slot says why.
constexpr std::size_t lookups = 64;

int part_of(std::uint64_t hash) { return static_cast<int>(hash >> 56) % parts; }

// The states before one step.
struct ColumnSet {
  ColumnSet(int m, Watch& watch) {
    for (auto& part : by_part) part = std::make_unique<StateLists>(m, watch);
  }

  void add(std::span<const State> column) { by_part[part_of(StateLists::hash(column))]->number(column); }

  // Call this once the parts are complete.
  void count() {
    for (int part = 0; part < parts; ++part) before[part + 1] = before[part] + by_part[part]->size();
  }

  const StateLists& part_with(std::uint64_t hash) const { return *by_part[part_of(hash)]; }

  State find(std::span<const State> column) const { return find(column, StateLists::hash(column)); }

  State find(std::span<const State> column, std::uint64_t hash) const {
    const State within = part_with(hash).find(column, hash);
    return within == dead ? dead : static_cast<State>(before[part_of(hash)] + within);
  }

  std::array<std::unique_ptr<StateLists>, parts> by_part;
  std::array<std::uint64_t, parts + 1> before{};  // How many states the earlier parts have.
};

template <int M>
class Sweeps final : public ColumnAutomaton {
 public:
  Sweeps(CosetAutomaton cosets, bool look_ahead, Watch& watch)
      : cosets_(std::move(cosets)), look_ahead_(look_ahead), watch_(watch), sets_(cosets_.steps.size()) {
    sets_.back() = single(CosetAutomaton::served);
    sets_.front() = single(cosets_.start);
  }

  ~Sweeps() override { watch_.release(cosets_.bytes()); }

  bool build() {
    watch_.begin_phase("finding the live columns");
    const std::size_t last = sets_.size() - 2;
    const double each = 0.5 / static_cast<double>(last + 1);
    for (std::size_t step = 0; step < last && !watch_.stopped(); ++step, share_ += each) reach_from(step);
    for (std::size_t step = last; step > 0 && look_ahead_ && !watch_.stopped(); --step, share_ += each)
      drop_dead_ends(step);
    watch_.begin_phase("linking the columns");
    return !watch_.stopped();
  }

  std::size_t states(int step) const override { return sets_[step]->before[parts] + 1; }

  bool take_last_step(const std::function<void(int, const Edge&)>& visit) override {
    const std::size_t step = sets_.size() - 2;
    share_ = 1 - static_cast<double>(sets_.size()) / static_cast<double>(cosets_.steps.size());
    for_each_part(step, [&](int part, Dealer<M>& dealer, Pulse& pulse) {
      for_each_edge(*sets_[step]->by_part[part], *sets_[step + 1], dealer, pulse, [&](const Deal& deal) {
        const auto from = static_cast<State>(sets_[step]->before[part] + deal.from);
        visit(part, {from, deal.to, deal.hits, deal.slots});
      });
    });
    sets_.pop_back();
    return !watch_.stopped();
  }

 private:
  using Column = std::array<State, M>;

  // A deal that waits to be looked up. It is an edge if the next column is alive.
  struct Deal {
    State from = dead, to = dead;
    std::uint64_t hash = 0;  // Of `next`.
    Column next{};
    std::array<std::uint8_t, M> hits{}, slots{};
  };

  // Calls visit(state) for each deal from each of the columns, while the dealer holds that deal.
  static void deal_out(const StateLists& columns, Dealer<M>& dealer, Pulse& pulse, const auto& visit) {
    for (State state = 1; state <= columns.size() && pulse.beat(); ++state) {
      dealer.for_each_deal(columns[state], [&] {
        visit(state);
        return pulse.spend(50);
      });
    }
  }

  // Visits the deals that lead from some columns into the set `after`.
  static void for_each_edge(const StateLists& columns, const ColumnSet& after, Dealer<M>& dealer,
                            Pulse& pulse, const auto& visit) {
    std::vector<Deal> waiting;
    const auto look_up = [&] {
      for (const Deal& deal : waiting) after.part_with(deal.hash).prefetch_slot(deal.hash);
      for (const Deal& deal : waiting) after.part_with(deal.hash).prefetch_list(deal.hash);
      for (Deal& deal : waiting) deal.to = after.find(deal.next, deal.hash);
      for (const Deal& deal : waiting) {
        if (deal.to != dead) visit(deal);
      }
      waiting.clear();
    };
    deal_out(columns, dealer, pulse, [&](State state) {
      Deal& deal = waiting.emplace_back();
      deal.from = state;
      deal.hash = StateLists::hash(dealer.next());
      std::ranges::copy(dealer.next(), deal.next.begin());
      std::ranges::copy(dealer.deal(), deal.hits.begin());
      std::ranges::copy(dealer.slots(), deal.slots.begin());
      if (waiting.size() == lookups) look_up();
    });
    look_up();
  }

  // Numbers the columns that are new to `lists`.
  static void add_all(std::span<const Column> columns, StateLists& lists) {
    while (!columns.empty()) {
      const std::span<const Column> some = columns.first(std::min(columns.size(), lookups));
      for (const Column& column : some) lists.prefetch_slot(StateLists::hash(column));
      for (const Column& column : some) lists.prefetch_list(StateLists::hash(column));
      for (const Column& column : some) lists.number(column);
      columns = columns.subspan(some.size());
    }
  }

  std::unique_ptr<ColumnSet> single(State state) const {
    auto set = std::make_unique<ColumnSet>(M, watch_);
    set->add(std::vector(M, state));
    set->count();
    return set;
  }

  // A thread gathers the new columns by their parts, and hands over many for each time that it takes a lock.
  void reach_from(std::size_t step) {
    ColumnSet& reached = *(sets_[step + 1] = std::make_unique<ColumnSet>(M, watch_));
    std::array<std::mutex, parts> locks;
    for_each_part(step, [&](int part, Dealer<M>& dealer, Pulse& pulse) {
      std::array<std::vector<Column>, parts> gathered;
      const auto hand_over = [&](int to) {
        const std::lock_guard lock(locks[to]);
        add_all(gathered[to], *reached.by_part[to]);
        gathered[to].clear();
      };
      deal_out(*sets_[step]->by_part[part], dealer, pulse, [&](State /*state*/) {
        const int to = part_of(StateLists::hash(dealer.next()));
        std::ranges::copy(dealer.next(), gathered[to].emplace_back().begin());
        if (gathered[to].size() >= 1 << 11) hand_over(to);
      });
      for (int to = 0; to < parts; ++to) hand_over((part + to) % parts);
    });
    reached.count();
    if (reached.before[parts] >= UINT32_MAX) watch_.run_out_of_memory();  // States have 32 bits.
  }

  void drop_dead_ends(std::size_t step) {
    for_each_part(step, [&](int part, Dealer<M>& dealer, Pulse& pulse) {
      const StateLists& columns = *sets_[step]->by_part[part];
      auto alive = std::make_unique<StateLists>(M, watch_);
      const auto leads_nowhere = [&] { return sets_[step + 1]->find(dealer.next()) == dead; };
      for (State state = 1; state <= columns.size() && pulse.beat(); ++state) {
        if (!dealer.for_each_deal(columns[state], leads_nowhere)) alive->number(columns[state]);
      }
      sets_[step]->by_part[part] = std::move(alive);
    });
    sets_[step]->count();
  }

  // A small set is not worth a thread.
  void for_each_part(std::size_t step, const std::function<void(int, Dealer<M>&, Pulse&)>& work) {
    const auto threads = std::min<std::uint64_t>({watch_.threads(), parts, states(step) / 256 + 1});
    std::atomic<int> next = 0;
    run_threads(threads, watch_, [&](unsigned /*thread*/) {
      Dealer<M> dealer(cosets_.steps[step], cosets_.steps[step + 1], M, look_ahead_);
      Pulse pulse([&] { return watch_.stopped_at(share_); });
      for (int part = next++; part < parts && pulse.spend(1 << 17); part = next++) work(part, dealer, pulse);
    });
  }

  CosetAutomaton cosets_;
  bool look_ahead_;
  Watch& watch_;
  std::vector<std::unique_ptr<ColumnSet>> sets_;  // Before each step, and after the last.
  double share_ = 0;                              // Of the phase, for progress reports.
};

template <int M>
std::unique_ptr<ColumnAutomaton> sweep(CosetAutomaton cosets, bool look_ahead, Watch& watch) {
  auto sweeps = std::make_unique<Sweeps<M>>(std::move(cosets), look_ahead, watch);
  if (!sweeps->build()) return nullptr;
  return sweeps;
}

}  // namespace

std::unique_ptr<ColumnAutomaton> ColumnAutomaton::build(CosetAutomaton cosets, int m, bool look_ahead,
                                                        Watch& watch) {
  assert(m >= 2 && m <= 4);
  return (m == 2 ? sweep<2> : m == 3 ? sweep<3> : sweep<4>)(std::move(cosets), look_ahead, watch);
}

}  // namespace reckon::submarine::exact
