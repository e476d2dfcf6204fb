// Who gets the engine's threads, in made-up time.
#include "server/features/bots/schedule.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <gmock/gmock.h>

#include "engine/levels.hpp"
#include "server/features/analysis/fair_line.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using rules::Millis;
using testing::ElementsAre;
using Time = Schedule::Time;

Schedule::Job move_with(const std::string& owner, Millis left) {
  return {owner, Pace::slow, engine::TimeLeft{left, 0ms}};
}

TEST(Schedule, AMoveThatIsAloneOrHasNoClockIsNeverHurried) {
  Schedule schedule{2};
  schedule.add(move_with("alone", 60s), 0s);
  const auto alone = schedule.take(0s).value();
  EXPECT_FALSE(alone.haste.most_time);
  for (int i = 0; i < 100; ++i) schedule.add({std::to_string(i), Pace::slow}, 0s);
  EXPECT_FALSE(schedule.take(20s));
  schedule.finish(alone, 20s);
  const auto untimed = schedule.take(20s).value();
  EXPECT_FALSE(untimed.haste.most_time);
  EXPECT_EQ(untimed.haste.waited, 20s);
}

TEST(Schedule, TheShortestClockGoesFirstAndThinksLessTheMoreAreWaiting) {
  const auto time_beside = [](int others) {
    Schedule schedule{2};
    for (int i = 0; i < others; ++i) schedule.add(move_with(std::to_string(i), 600s), 0s);
    schedule.add(move_with("short", 30s), 0s);
    const auto taken = schedule.take(0s).value();
    EXPECT_EQ(taken.job.owner, "short");
    return taken.haste.most_time.value();
  };
  EXPECT_GT(time_beside(1), 200ms);
  EXPECT_LT(time_beside(100), 10ms);
}

TEST(Schedule, AMoveTakesTheLastThreadOnlyOnceItIsShortOfTime) {
  Schedule schedule{2};
  schedule.add({"reader", Pace::background}, 0s);
  ASSERT_TRUE(schedule.take(0s));
  schedule.add(move_with("player", 60s), 0s);
  EXPECT_FALSE(schedule.take(500ms));
  EXPECT_LE(schedule.take(900ms).value().haste.most_time.value(), 25ms);
}

/// Games of 1+0 against the highest level whose opponents answer in 50 ms, while somebody keeps asking for
/// hints and a review runs. A search takes all the time that it may, up to what its nodes take.
struct BusyEvening {
  static constexpr int games = 100;
  static constexpr int moves_a_game = 80;

  explicit BusyEvening(std::size_t threads) : schedule(threads), running(threads) {
    for (int game = 0; game < games; ++game) clocks[std::to_string(game)] = 60s;
    for (const auto& [owner, left] : clocks) arrivals.emplace(0s, move_with(owner, left));
    arrivals.emplace(1s, Schedule::Job{"pupil", Pace::hint});
    arrivals.emplace(1s, Schedule::Job{"reviews", Pace::background});
    for (; moves < games * moves_a_game; now += 1ms) {
      for (; !arrivals.empty() && arrivals.begin()->first <= now; arrivals.erase(arrivals.begin()))
        schedule.add(arrivals.begin()->second, now);
      for (auto& [taken, until] : running) {
        if (taken && until <= now) finish(std::exchange(taken, std::nullopt).value());
        if (taken || schedule.waiting() == 0) continue;
        taken = schedule.take(now);
        if (taken) until = now + cost_of(*taken);
      }
    }
  }

  Millis cost_of(const Schedule::Taken& taken) const {
    if (!taken.job.clock) return taken.job.pace == Pace::hint ? 60ms : 40ms;
    const engine::TimeLeft clock{taken.job.clock->left - taken.haste.waited, 0ms};
    const engine::Task task{engine::highest_level, 1, clock, taken.haste.most_time};
    return std::min(query_for(start, task).most_time.value(), 125ms) + 1ms;
  }

  void finish(const Schedule::Taken& taken) {
    schedule.finish(taken, now);
    const Millis took = taken.haste.waited + std::chrono::duration_cast<Millis>(now - taken.started);
    const std::string& owner = taken.job.owner;
    if (!taken.job.clock) {
      longest_wait[taken.job.pace] = std::max(longest_wait[taken.job.pace], took);
      ++answered[taken.job.pace];
      arrivals.emplace(now + 500ms, taken.job);
      return;
    }
    ++moves;
    clocks[owner] -= took;
    if (++played[owner] < moves_a_game) arrivals.emplace(now + 50ms, move_with(owner, clocks[owner]));
  }

  const rules::Game start{rules::Variant::international};
  Schedule schedule;
  std::vector<std::pair<std::optional<Schedule::Taken>, Time>> running;
  std::multimap<Time, Schedule::Job> arrivals;
  Time now{};
  int moves = 0;
  std::map<std::string, Millis> clocks;
  std::map<std::string, int> played;
  std::map<Pace, Millis> longest_wait;
  std::map<Pace, int> answered;
};

TEST(Schedule, AHundredBulletGamesLoseNoneOnTimeAndStarveNoHintOrReview) {
  BusyEvening evening{2};
  for (const auto& [owner, left] : evening.clocks) EXPECT_GT(left, 10s) << owner;
  for (const Pace pace : {Pace::hint, Pace::background}) {
    EXPECT_GT(evening.answered[pace], 20);
    EXPECT_LT(evening.longest_wait[pace], 500ms);
  }
}

/// Empties the line, one at a time.
std::vector<std::string> served_by(FairLine& line) {
  std::vector<std::string> order;
  for (auto called = line.call_up(); !called.empty(); called = line.call_up()) {
    order.push_back(called.at(0));
    line.remove(called.at(0));
  }
  return order;
}

TEST(FairLine, AddressesTakeTurnsAndSoDoThePlayersOfOne) {
  FairLine line{1};
  for (const char* key : {"eager 1", "eager 2", "eager 3"}) line.add(key, {"school", "eager"});
  line.add("shy", {"school", "shy"});
  line.add("stranger", {"home", "stranger"});
  EXPECT_EQ(line.place_of("stranger"), 2);
  EXPECT_EQ(line.count_from("school"), 4);
  EXPECT_THAT(served_by(line), ElementsAre("eager 1", "stranger", "shy", "eager 2", "eager 3"));
}

TEST(FairLine, NobodyPassesThoseWhoAreBeingServed) {
  FairLine line{2};
  for (const char* key : {"a", "b", "c"}) line.add(key, {"school", "eager"});
  EXPECT_THAT(line.call_up(), ElementsAre("a", "b"));
  line.add("stranger", {"home", "stranger"});
  EXPECT_THAT(line.call_up(), testing::IsEmpty());
  line.remove("b");
  EXPECT_THAT(line.call_up(), ElementsAre("stranger"));
}

}  // namespace
}  // namespace crownhead::server
