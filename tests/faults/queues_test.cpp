// Where requests wait: whose comes next, and what is said when there are too many.
#include <future>

#include <gmock/gmock.h>

#include "server/api/routes.hpp"
#include "server/api/slow_work.hpp"
#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {
namespace {

using namespace std::chrono_literals;
using server::WorkShares;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each asker may have 100 ms in a second.
class Shares : public testing::Test {
 protected:
  void submit(const std::string& asker, const std::string& name) {
    const auto job = [this, name](WorkShares::Ended ended) {
      started.push_back(name);
      under_way[name] = std::move(ended);
    };
    shares.submit(asker, job, [this, name] { refused.push_back(name); });
  }

  SteppedLoop loop;
  WorkShares shares{loop, {100, 1s}};
  std::vector<std::string> started;
  std::vector<std::string> refused;
  std::map<std::string, WorkShares::Ended> under_way;
};

TEST_F(Shares, AnAskerHasOneJobUnderWayAndWaitsOnlyForWhatTheyOverspent) {
  for (const char* name : {"first", "second", "third"}) submit("greedy", name);
  EXPECT_THAT(started, ElementsAre("first"));
  under_way["first"](100ms);
  under_way["second"](30ms);
  submit("modest", "other");
  loop.advance(299ms);
  EXPECT_THAT(started, ElementsAre("first", "second", "other"));
  loop.advance(1ms);
  EXPECT_EQ(started.back(), "third");
}

TEST_F(Shares, ADebtHoldsUpAJobThatComesLater) {
  submit("greedy", "first");
  under_way["first"](200ms);
  loop.advance(999ms);
  submit("greedy", "second");
  EXPECT_THAT(started, ElementsAre("first"));
  loop.advance(1ms);
  EXPECT_THAT(started, ElementsAre("first", "second"));
}

TEST_F(Shares, AJobThatHasWaitedOverTenSecondsIsRefused) {
  submit("greedy", "first");
  submit("greedy", "stale");
  loop.advance(1ms);
  submit("greedy", "just in time");
  loop.advance(10s);
  under_way["first"](0ms);
  EXPECT_THAT(refused, ElementsAre("stale"));
  EXPECT_THAT(started, ElementsAre("first", "just in time"));
}

class Queues : public testing::Test {
 protected:
  /// Its answer goes into `answers`, after the address.
  void get(const std::string& path, const std::string& address) {
    auto& request =
        requests.emplace_back(server::HttpRequest{.method = "GET", .path = path, .address = address});
    (*router.find(request))->handle(request, [this, address](const server::HttpResponse& response) {
      answers.push_back(address + " " + response.body);
    });
  }

  std::list<server::HttpRequest> requests;
  std::vector<std::string> answers;
  FaultyDisk disk{1};
  SteppedServer server{{.db = disk.file()}};
  server::Router router = api_routes(server.core);
};

TEST_F(Queues, ASearchWaitsForOneOfAnotherAddressAndNotForItsWholePile) {
  for (int i = 0; i <= 500; ++i) get("/api/v1/games", "192.0.2.1");
  get("/api/v1/games", "192.0.2.2");
  EXPECT_THAT(answers, IsEmpty());
  get("/api/v1/leaderboard", "192.0.2.1");
  EXPECT_THAT(answers, ElementsAre(HasSubstr("waiting from your address: the limit is 500")));

  answers.clear();
  server.settle();
  ASSERT_GE(answers.size(), 3);
  EXPECT_THAT(answers[1], HasSubstr(R"(192.0.2.2 {"games":[])"));
}

TEST(SlowWork, IsChargedToItsAddressEvenIfItFails) {
  FaultyDisk disk{1};
  SteppedServer server{{.db = disk.file(), .limits = {.work_ms_in_10_seconds_per_address = 1}}};
  const server::HttpRequest request{.address = "192.0.2.1"};
  std::vector<int> statuses;
  for (int i = 0; i < 2; ++i) {
    answer_from_archive(
        server.core, request,
        [&](const server::HttpResponse& response) { statuses.push_back(response.status); },
        [](db::Connection&) -> server::HttpResponse {
          std::this_thread::sleep_for(5ms);
          throw db::Error{"a game is damaged", false};
        });
  }
  server.settle();
  EXPECT_THAT(statuses, ElementsAre(503));
  server.loop.advance(60s);
  EXPECT_THAT(statuses, ElementsAre(503, 429));
}

TEST_F(Queues, FiveHundredPositionsMayWait) {
  const auto begun = std::make_shared<std::promise<void>>();
  // Its end frees the thread, however the test ends.
  std::promise<void> released;
  ASSERT_TRUE(server.core.line_player.submit([begun, release = released.get_future().share()] {
    begun->set_value();
    release.wait();
    return [] {};
  }));
  begun->get_future().wait();

  for (int i = 0; i < 500; ++i)
    get("/api/v1/position", "10.0." + std::to_string(i / 256) + "." + std::to_string(i % 256));
  EXPECT_THAT(answers, IsEmpty());
  // The second shows that a refusal does not keep the address's turn.
  get("/api/v1/position", "192.0.2.1");
  get("/api/v1/assessment", "192.0.2.1");
  const auto refused = HasSubstr("positions waiting: the limit is 500");
  EXPECT_THAT(answers, ElementsAre(refused, refused));
}

TEST_F(Queues, TwentyThousandRequestsMayWaitForAGame) {
  std::vector<protocol::Code> refusals;
  // They wait for the database to say that there is no such game.
  for (int i = 0; i <= 20'000; ++i)
    server.core.games.visit("AAAAAAAAAAAA", [&](const auto& game) { refusals.push_back(game.error().code); });
  EXPECT_THAT(refusals, ElementsAre(protocol::Code::unavailable));
  server.settle();
  EXPECT_EQ(std::ranges::count(refusals, protocol::Code::not_found), 20'000);
}

}  // namespace
}  // namespace crownhead::faults
