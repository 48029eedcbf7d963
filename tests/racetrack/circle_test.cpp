// Laps against the published terms, a textbook search and floating-point geometry.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "racetrack/lap_rules.hpp"
#include "racetrack/textbook_lap.hpp"
#include "reckon/racetrack.hpp"

namespace reckon::racetrack {
namespace {

std::vector<int> lap_terms(int count, Accel accel) {
  std::vector<int> terms;
  for (int radius = 1; radius <= count; ++radius) terms.push_back(circle(radius, accel).moves.value());
  return terms;
}

// From Pontus von Brömssen's entries A351041 and A351042.
TEST(RaceCircle, MatchesThePublishedTerms) {
  EXPECT_EQ(lap_terms(35, Accel::nine),
            (std::vector{7,  9,  12, 13, 15, 16, 18, 18, 19, 21, 22, 22, 24, 24, 25, 26, 27, 27,
                         28, 28, 30, 31, 31, 31, 32, 33, 33, 34, 35, 35, 36, 36, 37, 37, 37}));
  EXPECT_EQ(lap_terms(25, Accel::five), (std::vector{9,  12, 13, 16, 17, 19, 21, 22, 23, 24, 25, 26, 27,
                                                     28, 29, 30, 31, 32, 32, 32, 34, 34, 36, 36, 37}));
}

TEST(RaceCircle, AgreesWithTheTextbookPastThePublishedTermsSlow) {
  EXPECT_EQ(circle(36).moves, textbook::fewest_lap_moves(36, Accel::nine));
  EXPECT_EQ(circle(26, Accel::five).moves, textbook::fewest_lap_moves(26, Accel::five));
}

TEST(RaceCircle, TheConjectureOfA351041HoldsTo100) {
  for (int radius = 1; radius <= 100; ++radius) {
    int rise = 0;
    while (rise * (rise + 1) / 2 < radius) ++rise;
    const int bound =
        static_cast<int>(std::ceil(std::sqrt(4 * radius)) + std::ceil(std::sqrt(8 * radius))) + rise;
    EXPECT_EQ(moves_left_at_least(radius, 0, 0, 0), bound);
    EXPECT_EQ(circle(radius).moves, bound + (rise * (rise + 1) / 2 == radius ? 1 : 0)) << radius;
  }
}

// The lap's geometry again, in floating point: angles by atan2, and the nearest point by projection.
TEST(RaceCircle, LapsGoOnceRoundAndKeepTheirDistance) {
  for (const auto& [radius, accel] :
       {std::pair(1, Accel::nine), {36, Accel::nine}, {2, Accel::five}, {30, Accel::five}}) {
    const std::vector<Point> path = circle(radius, accel).path;
    double angle = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      EXPECT_LT(angle, 2 * std::numbers::pi - 1e-9);
      const Point p = path[i - 1], q = path[i], v = q - p;
      angle += std::atan2(p.x * q.y - p.y * q.x, p.x * q.x + p.y * q.y);
      const double t =
          std::clamp(-(p.x * v.x + p.y * v.y) / std::max(1.0, 1.0 * v.x * v.x + v.y * v.y), 0.0, 1.0);
      EXPECT_GT(std::hypot(p.x + t * v.x, p.y + t * v.y), radius - 1e-9);
    }
    EXPECT_GT(angle, 2 * std::numbers::pi - 1e-9);
  }
}

/// The fewest moves in which y alone meets the top, the bottom and the axis, from the `goal`-th of them on.
int fewest_moves_of_y(int radius, int first_goal, int first_y, int first_vy) {
  const auto next_goal = [&](int goal, int y) {
    if (goal == 0 && y >= radius) ++goal;
    if (goal == 1 && y <= -radius) ++goal;
    return goal == 2 && y >= 0 ? 3 : goal;
  };
  std::vector<std::array<int, 3>> layer{{next_goal(first_goal, first_y), first_y, first_vy}};
  std::set<std::array<int, 3>> seen;
  for (int moves = 0;; ++moves) {
    std::vector<std::array<int, 3>> next;
    for (const auto& [goal, y, vy] : layer) {
      if (goal == 3) return moves;
      for (const int v : {vy - 1, vy, vy + 1}) {
        const std::array state{next_goal(goal, y + v), y + v, v};
        if (seen.insert(state).second) next.push_back(state);
      }
    }
    layer = next;
  }
}

TEST(RaceCircle, TheBoundIsExactForYAloneSlow) {
  for (const int radius : {1, 3, 7}) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      for (int height = 0; height < 11; ++height) {
        const int y = quarter < 2 ? height : -1 - height;
        for (int vy = -4; vy <= 4; ++vy) {
          ASSERT_EQ(moves_left_at_least(radius, quarter, y, vy),
                    fewest_moves_of_y(radius, (quarter + 1) / 2, y, vy))
              << radius << ' ' << quarter << ' ' << y << ' ' << vy;
        }
      }
    }
  }
}

TEST(RaceCircle, TheCheckRefusesWhatIsNoLap) {
  std::vector<Point> path = circle(5).path;
  EXPECT_TRUE(is_lap(path, 5, Accel::nine));
  EXPECT_FALSE(is_lap(path, 6, Accel::nine));
  EXPECT_FALSE(is_lap(path, 5, Accel::five));
  EXPECT_FALSE(is_lap({path.begin(), path.end() - 1}, 5, Accel::nine));
  for (Point& point : path) point.y = -point.y;
  EXPECT_FALSE(is_lap(path, 5, Accel::nine));
}

TEST(RaceCircle, ObeysItsLimits) {
  const Lap result = circle(25, Accel::five, {.memory = 50'000});
  EXPECT_EQ(result.status, Status::stopped);
  EXPECT_EQ(result.moves, std::nullopt);
  EXPECT_GE(result.lower, 32);
  EXPECT_LE(result.lower, 37);
  EXPECT_THROW(circle(0), InputError);
  EXPECT_THROW(circle(max_radius + 1), InputError);
}

}  // namespace
}  // namespace reckon::racetrack
