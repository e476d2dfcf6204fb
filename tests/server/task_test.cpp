// Coroutines: how an answer or a refusal travels, and who owns one that waits.
#include "server/runtime/task.hpp"

#include <gtest/gtest.h>

namespace crownhead::server {
namespace {

class Tasks : public testing::Test {
 protected:
  Task<int> later() {
    return Task<int>{[this](Then<int> then) { waiting = std::move(then); }};
  }
  Task<int> doubled() {
    const std::shared_ptr<int> held = local;
    const int number = co_await later();
    ++steps;
    co_return 2 * number;
  }
  Task<int> doubled_plus_one() {
    const int number = co_await doubled();
    ++steps;
    co_return number + 1;
  }
  void start(Task<int> task) {
    std::move(task).start([this](Answer<int> given) { answer = std::move(given); });
  }
  void finish(Answer<int> with) { std::exchange(waiting, nullptr)(std::move(with)); }

  std::shared_ptr<int> local = std::make_shared<int>();
  Then<int> waiting;
  std::optional<Answer<int>> answer;
  int steps = 0;
};

TEST_F(Tasks, RunOnlyOnceTheyAreStartedAndPassTheirValuesUp) {
  Task<int> task = doubled_plus_one().map([](int number) { return -number; });
  EXPECT_FALSE(waiting);
  start(std::move(task));
  EXPECT_FALSE(answer);
  finish(20);
  EXPECT_EQ(**answer, -41);
  EXPECT_EQ(local.use_count(), 1);
}

TEST_F(Tasks, ARefusalEndsEveryCoroutineThatWaitsForIt) {
  start(doubled_plus_one());
  finish(protocol::unavailable());
  EXPECT_EQ(answer->error().code, Code::unavailable);
  EXPECT_EQ(steps, 0);
  EXPECT_EQ(local.use_count(), 1);
}

TEST_F(Tasks, AnAttemptCatchesARefusal) {
  const auto careful = [this]() -> Task<int> {
    const auto tried = co_await attempt(doubled());
    co_return tried ? *tried : -1;
  };
  start(careful());
  finish(protocol::unavailable());
  EXPECT_EQ(**answer, -1);
}

TEST_F(Tasks, ARefusalThatIsThereAtOnceEndsThemToo) {
  const auto checked = [this](std::optional<Refusal> refusal) -> Task<int> {
    co_await refusal;
    co_return ++steps;
  };
  start(checked(std::nullopt));
  EXPECT_EQ(**answer, 1);
  start(checked(protocol::unavailable()));
  EXPECT_FALSE(*answer);
  EXPECT_EQ(steps, 1);
}

TEST_F(Tasks, AreFreedWithTheCallbackThatTheyWaitFor) {
  start(doubled_plus_one());
  EXPECT_EQ(local.use_count(), 2);
  waiting = nullptr;
  EXPECT_EQ(local.use_count(), 1);
  EXPECT_FALSE(answer);
}

TEST_F(Tasks, AnswersThatNeedNoWaitDoNotDeepenTheStack) {
  const auto many = [this]() -> Task<int> {
    while (steps < 50'000) {
      const int one = co_await ready<int>(1);
      steps += one;
    }
    co_return steps;
  };
  start(many());
  EXPECT_EQ(**answer, 50'000);
}

}  // namespace
}  // namespace crownhead::server
