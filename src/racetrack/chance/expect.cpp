// The least expected cost. Value iteration finds it in a few dozen sweeps, unless the best policy has to try
// something again and again: then each sweep accounts for only one more try. Policy iteration takes over in
// that case, since it works out each policy exactly. Either way the answer rests on the proof in values.hpp.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "racetrack/budget.hpp"
#include "racetrack/chance/chain.hpp"
#include "racetrack/chance/values.hpp"
#include "support/option.hpp"

namespace reckon::racetrack {
namespace {

class Planner {
 public:
  Planner(Plan& plan, Watch& watch) : plan_(plan), graph_(plan.graph), watch_(watch) {}

  void run() {
    if (!iterate_values()) iterate_policies();
  }

  /// Proves what the values show, and returns the best bounds so far.
  const Cost& prove() {
    const auto [now, spread] = plan_.values.prove_least();
    spread_ = spread;
    cost_.lower = std::max(cost_.lower, now.lower);
    if (now.upper) cost_.upper = std::min(*now.upper, cost_.upper.value_or(endless));
    cost_.expected = now.expected;
    assert(!cost_.upper || cost_.lower <= cost_.upper);
    if (now.expected)
      cost_.expected = std::clamp(*now.expected, cost_.lower.value(), cost_.upper.value_or(endless));
    return cost_;
  }

  const Cost& cost() const { return cost_; }

 private:
  /// The other states must be as exact as the start, even if that is a finish and costs nothing.
  bool proves_enough() {
    const Cost& cost = prove();
    return cost.upper && *cost.upper - cost.lower.value() <= plan_.precision && spread_ <= plan_.precision;
  }

  /// Returns false if it is too slow.
  bool iterate_values() {
    constexpr int sweeps_a_digit = 20;
    watch_.begin_phase("value iteration");
    double last_change = 0;
    double earlier_change = endless;
    for (int sweeps = 1;; ++sweeps) {
      const double change = plan_.values.sweep(watch_);
      // The gaps of the proof are about as large as the next change, and it multiplies them by the cost.
      const double next_change = change < last_change ? change * change / last_change : change;
      const double width = next_change * std::max(1.0, plan_.values.mean(graph_.starts));
      if (width <= plan_.precision && (proves_enough() || change == 0)) return true;
      watch_.report(width > 1 ? 0 : std::clamp(std::log(width) / std::log(plan_.precision / 2), 0.0, 1.0));
      last_change = change;
      if (sweeps % sweeps_a_digit == 0 && 10 * change >= std::exchange(earlier_change, change)) break;
    }
    prove();
    return false;
  }

  void iterate_policies() {
    watch_.begin_phase("policy iteration");
    claim(watch_, std::uint64_t{graph_.size()} * (sizeof(double) + sizeof(Node) + sizeof(Action)));
    Choices choices;
    for (Node state = first_state; state < graph_.live_end; ++state) {
      choices.nodes.push_back(state);
      choices.actions.push_back(action_that_gets_nearer(state));
    }
    Budget budget(watch_);
    double least_sum = endless;
    // In exact arithmetic each policy beats the last. If a few in a row hardly do, only rounding is left.
    for (int in_vain = 0; in_vain < 3;) {
      Chain chain(graph_, choices, watch_, &budget);
      chain.solve();
      double sum = 0;
      for (Node state = first_state; state < graph_.live_end; ++state) sum += chain.race_from(state).cost;
      in_vain = sum < least_sum * (1 - 1e-12) ? 0 : in_vain + 1;
      if (sum < least_sum) {
        least_sum = sum;
        for (Node state = first_state; state < graph_.live_end; ++state)
          plan_.values[state] = std::min(largest_estimate, chain.race_from(state).cost);
        if (proves_enough()) return;
      }
      if (!improve(chain, choices.actions)) return;
    }
  }

  /// The action that risks only live states, and is likeliest to lead to one with a lower number. By the way
  /// that states are numbered there is one, and a policy of such actions is sure to finish.
  Action action_that_gets_nearer(Node state) const {
    Action best = Choices::give_up;
    double best_chance = 0;
    for (Action action = 0; action < graph_.actions; ++action) {
      if (plan_.values.after(state, action) == endless) continue;
      double chance = 0;
      for (const auto [place, probability] : graph_.odds_of(state, action)) {
        const Node next = graph_.window_of(state)[place];
        if ((next == restarted ? nearest_restart_ : next) < state) chance += probability;
      }
      if (chance > best_chance) {
        best = action;
        best_chance = chance;
      }
    }
    assert(best != Choices::give_up);
    return best;
  }

  /// Switches each state to its best action, and returns whether any changed. The cost of a restart can be so
  /// large that it drowns the differences between actions, so here all values are counted from it.
  bool improve(const Chain& chain, std::vector<Action>& actions) const {
    Values values = plan_.values;
    const bool may_restart = graph_.chance.crash == Crash::restart && values[restarted] < endless;
    const double restart = may_restart ? chain.race_from(restarted).cost : 0;
    values[finished] = -restart;
    values[restarted] = may_restart ? 0 : endless;
    for (Node state = first_state; state < graph_.live_end; ++state)
      values[state] = chain.attempt_from(state).cost - chain.attempt_from(state).finishes * restart;

    constexpr int sweeps = 4;
    constexpr double rounding = 2e-15;
    bool changed = false;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      for (Node state = first_state; state < graph_.live_end; ++state) {
        if (state % 4096 == first_state) obey(watch_);
        double least = values.after_leaving(state, actions[state]);
        const double margin = rounding * (std::abs(least) + chain.attempt_from(state).cost);
        for (Action action = 0; action < graph_.actions; ++action) {
          if (const double backup = values.after_leaving(state, action); backup < least - margin) {
            least = backup;
            actions[state] = action;
            changed = true;
          }
        }
        values[state] = least;
      }
    }
    return changed;
  }

  Plan& plan_;
  const Graph& graph_;
  Watch& watch_;
  Node nearest_restart_ = std::ranges::min(graph_.restarts);
  Cost cost_;
  double spread_ = endless;
};

}  // namespace

Expectation expect(const Track& track, const Rules& rules, const Chance& chance, const Control& control,
                   double precision) {
  check_chance(track, rules, chance);
  if (!(precision > 0)) throw InputError(spelled({"precision"}) + " must be above 0");
  Watch watch(control, "racetrack");
  Expectation result;
  std::shared_ptr<Plan> plan;
  std::optional<Planner> planner;
  const bool complete = runs_to_its_end(watch, [&] {
    Graph graph = build_graph(track, rules, chance, watch, result.states);
    claim(watch, std::uint64_t{graph.size()} * sizeof(double));
    plan = std::make_shared<Plan>(std::move(graph));
    plan->precision = precision;
    plan->limits = speed_limits(rules);
    if (plan->values.mean(plan->graph.starts) < endless) planner.emplace(*plan, watch).run();
  });
  if (complete) {
    if (planner) result.cost = planner->cost();
    result.detail = planner ? how_proved(result.cost, precision) : "exhaustive search";
    result.plan = plan;
    return result;
  }
  watch.enter_stop(result);
  result.cost = planner ? planner->prove() : Cost{.lower = 0};
  result.cost.expected.reset();
  return result;
}

}  // namespace reckon::racetrack
