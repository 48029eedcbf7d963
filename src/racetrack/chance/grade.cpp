// What a policy costs. Whether it is sure to finish is a question about its graph, and needs no arithmetic:
// it is, just when the finish can be reached from every state that it reaches. Its Chain gives the numbers.
//
// Each time that the car is in a state, its choice there costs some amount more than the best one would, if
// it drove perfectly from then on. These amounts, times the visits, sum to all that the policy loses.
#include <fmt/format.h>

#include <algorithm>

#include "racetrack/budget.hpp"
#include "racetrack/chance/chain.hpp"
#include "racetrack/chance/values.hpp"
#include "racetrack/rules.hpp"

namespace reckon::racetrack {
namespace {

std::string state_in_words(const Car& car) {
  return fmt::format("the cell {} with velocity {}{}{}", shown(car.at), shown(car.velocity),
                     car.passed > 0 ? fmt::format(", passed {}", car.passed) : "",
                     car.crossings > 1 ? ", crossings 2" : "");
}

class Grader {
 public:
  Grader(const Plan& plan, Watch& watch, Grade& result)
      : plan_(plan), graph_(plan.graph), watch_(watch), budget_(watch), result_(result) {}

  void run(const Policy& policy) {
    claim(watch_, std::uint64_t{graph_.size()} * (graph_.window_size * sizeof(Node) + 40));  // with the plan
    follow(policy);
    Chain chain(graph_, choices_, watch_, &budget_);
    std::vector<bool> at_finish(choices_.nodes.size());
    at_finish[finished] = true;
    const std::vector<bool> can_finish = chain.leading_to(at_finish);
    if (std::find(can_finish.begin() + first_state, can_finish.end(), false) == can_finish.end()) {
      grade_sure_policy(chain);
    } else {
      grade_unsure_policy(chain, can_finish);
    }
  }

 private:
  /// Lists the states that the policy reaches, with its actions.
  void follow(const Policy& policy) {
    std::vector<bool> seen(graph_.size());
    seen[finished] = true;
    const auto reach = [&](Node node) {
      if (!seen[node] && node != restarted) choices_.nodes.push_back(node);
      seen[node] = true;
    };
    for (const Node start : graph_.starts) reach(start);
    for (std::size_t i = first_state; i < choices_.nodes.size(); ++i) {
      if (i % 256 == first_state) obey(watch_);
      const Node state = choices_.nodes[i];
      choices_.actions.push_back(action_of(policy, graph_.car(state)));
      ++result_.states;
      for (const Odds& odds : graph_.odds_of(state, choices_.actions[i])) {
        const Node next = graph_.window_of(state)[odds.place];
        if (next == restarted && !seen[restarted]) std::ranges::for_each(graph_.restarts, reach);
        reach(next);
      }
    }
  }

  Action action_of(const Policy& policy, const Car& car) const {
    const std::optional<Point> acceleration = policy(car);
    if (!acceleration)
      throw InputError(fmt::format("the policy can reach {}, but has no action there", state_in_words(car)));
    const auto action = std::ranges::find(thrusts, *acceleration) - thrusts.begin();
    if (action >= graph_.actions) {
      throw InputError(fmt::format("at {} the policy accelerates by {}, which the rules do not allow",
                                   state_in_words(car), shown(*acceleration)));
    }
    return static_cast<Action>(action);
  }

  void grade_sure_policy(Chain& chain) {
    chain.solve();
    Values values = plan_.values;
    for (std::size_t i = first_state; i < choices_.nodes.size(); ++i)
      values[choices_.nodes[i]] = std::min(largest_estimate, chain.race_from(i).cost);
    result_.cost = values.prove_policy(choices_.nodes, choices_.actions);
    result_.detail = how_proved(result_.cost, plan_.precision);
    result_.finishes = 1;
    if (!result_.cost.expected) return;
    result_.crashes = chain.race().crashes;
    list_mistakes(chain.visits());
  }

  /// A car that cannot finish ends up either quiet, never to crash again, or crashing for ever.
  void grade_unsure_policy(const Chain& whole, const std::vector<bool>& can_finish) {
    const std::size_t size = choices_.nodes.size();
    std::vector<bool> crashing(size);
    for (std::size_t i = first_state; i < size; ++i) crashing[i] = whole.may_crash(i);
    const std::vector<bool> can_crash = whole.leading_to(crashing);
    std::vector<bool> settled(size);
    settled[finished] = true;
    for (std::size_t i = first_state; i < size; ++i) settled[i] = !can_finish[i] && !can_crash[i];
    const std::vector<bool> can_settle = whole.leading_to(settled);

    Choices until_lost = choices_;
    for (std::size_t i = first_state; i < size; ++i) {
      if (settled[i] || !can_settle[i]) until_lost.actions[i] = Choices::give_up;
    }
    Chain chain(graph_, until_lost, watch_, &budget_);
    chain.solve();
    result_.finishes = std::min(chain.race().finishes, 1.0);
    if (std::find(can_settle.begin() + first_state, can_settle.end(), false) == can_settle.end())
      result_.crashes = chain.race().crashes;
    result_.detail = "exhaustive search";

    // The visits are endless, so the mistakes are put in order by those of the first hundred moves or so.
    Chain leaky(graph_, choices_, watch_, &budget_, 0.01);
    leaky.solve();
    list_mistakes(leaky.visits());
    for (PoorChoice& mistake : result_.worst) mistake.visits = mistake.loss = std::nullopt;
  }

  void list_mistakes(std::span<const double> visits) {
    constexpr std::size_t most_listed = 10;
    std::vector<std::pair<double, std::size_t>> losses;  // negated, each with its place
    for (std::size_t i = first_state; i < visits.size(); ++i) {
      const Node state = choices_.nodes[i];
      if (state >= graph_.live_end) continue;
      const Values& values = plan_.values;
      const double excess =
          values.after(state, choices_.actions[i]) - values.after(state, values.best_action(state));
      if (excess > plan_.precision) losses.emplace_back(-visits[i] * std::min(excess, largest_estimate), i);
    }
    std::ranges::sort(losses);
    losses.resize(std::min(losses.size(), most_listed));
    for (const auto& [loss, i] : losses) {
      const Node state = choices_.nodes[i];
      result_.worst.push_back({graph_.car(state), thrusts[choices_.actions[i]],
                               thrusts[plan_.values.best_action(state)], visits[i], -loss});
    }
  }

  const Plan& plan_;
  const Graph& graph_;
  Watch& watch_;
  Budget budget_;
  Grade& result_;
  Choices choices_;
};

}  // namespace

Grade grade(const Expectation& best, const Policy& policy, const Control& control) {
  if (!best.plan) throw InputError("a policy can be graded only against an optimum that is complete");
  Watch watch(control, "grading");
  Grade result;
  if (runs_to_its_end(watch, [&] { Grader(*best.plan, watch, result).run(policy); })) return result;
  return {.status = Status::stopped,
          .cost = {.lower = best.cost.lower},
          .states = result.states,
          .detail = watch.stop_text(),
          .stopped_by = watch.stopped_by()};
}

}  // namespace reckon::racetrack
