// How scarce things are shared out: rates, the CPU's threads, and opponents.
#include <future>

#include <gmock/gmock.h>

#include "server/features/bots/pool.hpp"
#include "server/features/lobby/seek_book.hpp"
#include "server/net/asio_loop.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(RateLimit, AllowsItsCountAtOnceAndRefillsEvenly) {
  Buckets buckets{{3, 10s}};
  for (int i = 0; i < 3; ++i) EXPECT_TRUE(buckets.take("a", 1s));
  EXPECT_FALSE(buckets.take("a", 4s));
  EXPECT_TRUE(buckets.take("b", 4s));
  EXPECT_TRUE(buckets.take("a", 4400ms));
  EXPECT_FALSE(buckets.take("a", 4400ms));
}

class Pool : public testing::Test {
 protected:
  /// Work that notes its name on the loop.
  Schedule::Work named(const std::string& name) {
    return [this, name](auto&, auto&, Haste) { return [this, name] { finished.push_back(name); }; };
  }
  /// Holds a thread until its ticket is dropped.
  std::unique_ptr<BotPool::Ticket> occupy(BotPool& pool, const std::string& owner, Pace pace) {
    auto started = std::make_shared<std::promise<void>>();
    auto ticket = pool.submit(
        {owner, pace, {}, [this, started](auto& player, const std::atomic<bool>& stop, Haste haste) {
           started->set_value();
           while (!stop) std::this_thread::sleep_for(1ms);
           return named("cancelled")(player, stop, haste);
         }});
    started->get_future().wait();
    return ticket;
  }
  void await(std::size_t count) {
    loop.run_until([&] { return finished.size() >= count; });
  }

  AsioLoop loop;
  std::vector<std::string> finished;
};

TEST_F(Pool, WhoeverWasJustServedWaitsAndBackgroundWorkComesLast) {
  BotPool pool{loop, 1};
  auto busy = occupy(pool, "greedy", Pace::quick);
  const std::array tickets{pool.submit({"patient", Pace::background, {}, named("review")}),
                           pool.submit({"greedy", Pace::quick, {}, named("greedy")}),
                           pool.submit({"modest", Pace::quick, {}, named("modest")})};
  busy.reset();
  await(3);
  EXPECT_THAT(finished, ElementsAre("modest", "greedy", "review"));
}

TEST_F(Pool, SlowWorkLeavesAThreadForQuickMovesAndTheQueueIsBounded) {
  BotPool pool{loop, 2, 2};
  auto busy = occupy(pool, "a", Pace::slow);
  const std::array tickets{pool.submit({"b", Pace::slow, {}, named("slow")}),
                           pool.submit({"c", Pace::quick, {}, named("quick")})};
  await(1);
  const auto second_slow = pool.submit({"d", Pace::slow, {}, named("second slow")});
  EXPECT_EQ(pool.submit({"e", Pace::slow, {}, named("one too many")}), nullptr);
  busy.reset();
  await(3);
  EXPECT_THAT(finished, ElementsAre("quick", "slow", "second slow"));
}

OpenSeek rated_seek(const std::string& player, int rating, bool provisional = false) {
  return {.player = player,
          .terms = {.rated = true},
          .rating = db::SeatRating{rating, provisional},
          .ready = true};
}

TEST(SeekBook, PairsTheNearestRatingOnTheSameTermsButNeverOneself) {
  SeekBook book;
  const OpenSeek& mine = book.add(rated_seek("me", 1500));
  book.add(rated_seek("me", 1500));
  book.add({.player = "casual", .ready = true});
  EXPECT_EQ(book.best_match(mine, 0s), nullptr);
  book.add(rated_seek("far", 1750));
  const auto near = book.add(rated_seek("near", 1400)).number;
  EXPECT_EQ(book.best_match(mine, 0s)->player, "near");
  book.remove(near);
  EXPECT_EQ(book.best_match(mine, 0s)->player, "far");
}

TEST(SeekBook, AWideGapInRatingClosesWithWaitingAndIsNoneForANewcomer) {
  SeekBook book;
  const OpenSeek& master = book.add(rated_seek("master", 2000));
  book.add(rated_seek("pupil", 1500));
  EXPECT_EQ(book.best_match(master, 9s), nullptr);
  EXPECT_EQ(book.best_match(master, 10s)->player, "pupil");
  book.add(rated_seek("newcomer", 1200, true));
  EXPECT_EQ(book.best_match(master, 0s)->player, "newcomer");
}

}  // namespace
}  // namespace crownhead::server
