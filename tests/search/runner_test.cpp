// The runner of work units, how searches share their time and memory, and what they say while they run.
#include "submarine/exact/runner.hpp"

#include <gtest/gtest.h>

#include <set>

#include "reckon/submarine/journal.hpp"
#include "search/oracle.hpp"
#include "submarine/bounds/fresh.hpp"

namespace reckon::submarine::exact {
namespace {

// Gives out each unit's number at its beginning, with each family, and at its end.
struct NumberWriter final : Listener {
  bool write(RunningUnit& unit) {
    return unit.in_order(bytes, [this, number = unit.number] { numbers.push_back(number); });
  }
  bool begin(RunningUnit& unit) override { return write(unit); }
  bool take(RunningUnit& unit, const Family& /*family*/) override {
    return unit.index != last && write(unit);
  }
  void end(RunningUnit& unit, const std::optional<Findings>& /*found*/) override { write(unit); }

  std::size_t bytes = 0;
  std::uint64_t last = UINT64_MAX;
  std::vector<std::uint64_t> numbers;
};

TEST(Runner, GivesTheOutputOfAShardInOrderOnAnyThreads) {
  const auto output = [](unsigned threads, std::size_t bytes) {
    const Control control{.threads = threads};
    Watch watch(control, "test");
    const Plan plan = Plan::make(6, 11, {.modulus = 6, .depth = 4}, {}, watch).value();
    NumberWriter writer;
    writer.bytes = bytes;
    const Workload shard{.size = plan.units.size() / 3,
                         .unit = [](std::uint64_t index) { return 3 * index + 1; }};
    EXPECT_TRUE(run_units(plan, Goal::list, shard, watch, writer).complete);
    EXPECT_EQ(std::set(writer.numbers.begin(), writer.numbers.end()).size(), shard.size);
    return writer.numbers;
  };
  const std::vector<std::uint64_t> alone = output(1, 0);
  EXPECT_TRUE(std::ranges::is_sorted(alone));
  EXPECT_EQ(output(4, 0), alone);
  EXPECT_EQ(output(3, 20 << 20), alone);  // The backlog fills up, and threads wait for their turn.
}

// Its units are so quick that threads take many at a time.
TEST(Runner, ThreadsSearchEachQuickUnitOnceAndInOrder) {
  const Control control{.threads = 3};
  Watch watch(control, "test");
  Plan plan = Plan::make(6, 11, {.modulus = 6, .depth = 4}, {}, watch).value();
  struct Idle final : SearchEngine, Worker {
    std::unique_ptr<Worker> worker() const override { return std::make_unique<Idle>(); }
    bool search(const Units::Start& /*start*/, Pulse& pulse, const FamilyVisitor& /*visit*/) override {
      return pulse.beat();
    }
  };
  plan.engine = std::make_unique<Idle>();
  NumberWriter writer;
  const Outcome outcome = run_units(plan, Goal::list, all_units(plan), watch, writer);
  EXPECT_TRUE(outcome.complete);
  EXPECT_EQ(outcome.units, plan.units.size());
  EXPECT_EQ(outcome.findings.nodes, plan.units.size());
  ASSERT_EQ(writer.numbers.size(), 2 * plan.units.size());
  for (std::size_t i = 0; i < writer.numbers.size(); ++i) ASSERT_EQ(writer.numbers[i], i / 2);
}

TEST(Runner, ThreadsGiveNothingPastAUnitThatWasCutShort) {
  const Control control{.threads = 3};
  Watch watch(control, "test");
  const Plan plan = Plan::make(4, 12, {.modulus = 4, .depth = 2}, {}, watch).value();
  NumberWriter writer;
  writer.last = 2;
  EXPECT_FALSE(run_units(plan, Goal::list, all_units(plan), watch, writer).complete);
  EXPECT_LE(std::ranges::max(writer.numbers), 2U);
}

// Each of these once ran for seconds without a look at the clock.
TEST(Pulse, IsAskedBetweenStartsThatAreFarApart) {
  for (const auto& [n, length] : {std::pair{61, 500}, {2, 1024}}) {
    int starts = 0;
    Pulse pulse([] { return true; });
    const StartShape shape = start_shape(Split(n, length, n), default_layout(n, length, n).depth, {});
    EXPECT_FALSE(for_each_start(
        shape, [&](auto /*shots*/, auto /*weight*/) { return ++starts > 0; }, &pulse));
    EXPECT_LE(starts, 2);
  }
}

TEST(Pulse, IsAskedWithinAFewCostlyNodes) {
  const Control control{.threads = 1};
  for (const auto& [n, goal] : {std::pair{61, Goal::count}, {16, Goal::count_classes}}) {
    Watch watch(control, "test");
    const Plan plan = Plan::make(n, 500, {.modulus = n}, {}, watch).value();
    Pulse pulse([] { return true; });
    EXPECT_FALSE(search_unit(plan, *plan.engine->worker(), 0, goal, pulse));
    EXPECT_LT(pulse.nodes(), 1024U);  // At which it would be asked anyway.
  }
}

TEST(Memory, ALimitMeansFewerThreadsAndNoStop) {
  for (const Engine engine : {Engine::plain, Engine::split}) {
    EXPECT_EQ(count(6, 11, {{engine}}, {.threads = 4096, .memory = 4 << 20}).count, 1112832);
  }
}

TEST(SharedTime, ExactSearchAnswersWhereLocalSearchNeverWould) {
  const int length = static_cast<int>(theorem_lower_bound(20).length);
  const Decision decision = decide(20, length, {}, {.threads = 1});
  EXPECT_EQ(decision.method, Method::search);
  EXPECT_EQ(decision.result, Answer::no);
}

// For N = 28 exact search is still preparing by then, and for N = 30 it has begun.
TEST(SharedTime, LocalSearchAnswersOnAnyThreadsWhereExactSearchNeverWould) {
  for (const auto& [n, length, threads] : {std::array{28, 54, 3}, {30, 58, 1}, {30, 58, 3}}) {
    const Decision decision = decide(n, length, {}, {.threads = static_cast<unsigned>(threads)});
    EXPECT_EQ(decision.method, Method::local_search);
    EXPECT_TRUE(oracle::wins(n, decision.shots.value()));
    EXPECT_FALSE(decision.stopped_by);
  }
}

TEST(SharedTime, LocalSearchHasOneTurnEvenIfExactSearchDoesNotFit) {
  const Decision decision = decide(18, 33, {}, {.threads = 1, .memory = 1000});
  EXPECT_EQ(decision.method, Method::local_search);
  EXPECT_TRUE(oracle::wins(18, decision.shots.value()));
}

TEST(SharedTime, ReportsNameThePhaseAndTheBoundsAndAStopBlamesBoth) {
  std::stop_source stop;
  std::string task;
  const Control control{.threads = 1, .stop = stop.get_token(), .progress = [&](const Progress& progress) {
                          task = progress.task;
                          stop.request_stop();
                        }};
  const Decision decision = decide(30, 50, {}, control);
  EXPECT_EQ(decision.stopped_by, StopReason::interrupt);
  EXPECT_TRUE(decision.detail.starts_with("local search and split search")) << decision.detail;
  const std::string bounds = std::to_string(decision.lower) + " to " + std::to_string(decision.upper);
  EXPECT_TRUE(task.starts_with("N = 30, 50 shots (fewest: " + bounds + "): ")) << task;
}

TEST(SharedTime, RunningOutOfMemoryEndsBothSearches) {
  const Decision decision = decide(60, 85, {}, {.threads = 1, .memory = 1000});
  EXPECT_EQ(decision.result, Answer::unknown);
  EXPECT_EQ(decision.stopped_by, StopReason::memory);
}

TEST(Estimate, AdmitsThatItKnowsNothing) {
  const Estimate stopped =
      estimate(22, 40, SearchOptions{}, "", {.deadline = std::chrono::steady_clock::now()});
  EXPECT_EQ(stopped.sampled_units, 0U);
  EXPECT_TRUE(stopped.no_forecast.starts_with("no unit was sampled: it was stopped by the time limit while "))
      << stopped.no_forecast;
  EXPECT_EQ(estimate(12, 18, SearchOptions{}, "", {}).no_forecast, "");
}

TEST(Layouts, ThatAreRefusedSayWhy) {
  for (const auto& [layout, reason] : {std::pair{"1.8.9", "its depth must be at most"},
                                       {"1.3.1", "a divisor of 8"},
                                       {"2.8.1", "only version 1"},
                                       {"fast", "VERSION.MODULUS.DEPTH"}}) {
    try {
      count(8, 15, {}, {.layout = layout}, {});
      ADD_FAILURE() << layout;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(reason), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace reckon::submarine::exact
