// Where requests wait: whose comes next, and what is said when there are too many.
#include <future>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/net/asio_loop.hpp"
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
    const auto job = [this, name](const std::shared_ptr<server::Turn>& turn) {
      started.push_back(name);
      under_way[name] = [turn](server::Millis time) {
        turn->charge(time);
        turn->end();
      };
    };
    shares->submit(asker, job, [this, name](WorkShares::Obstacle) { refused.push_back(name); });
  }

  SteppedLoop loop;
  std::optional<WorkShares> shares{std::in_place, loop, server::Rate{100, 1s}};
  std::vector<std::string> started;
  std::vector<std::string> refused;
  std::map<std::string, std::function<void(server::Millis)>> under_way;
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

TEST_F(Shares, AJobThatADebtWouldHoldUpTooLongIsRefusedWithoutWaiting) {
  shares.emplace(loop, server::Rate{100, 10s});
  submit("greedy", "first");
  submit("greedy", "in line");
  under_way["first"](300ms);
  EXPECT_THAT(refused, ElementsAre("in line"));
  loop.advance(9999ms);
  submit("greedy", "too early");
  loop.advance(1ms);
  submit("greedy", "just in time");
  EXPECT_THAT(refused, ElementsAre("in line", "too early"));
  loop.advance(10s);
  EXPECT_THAT(started, ElementsAre("first", "just in time"));
}

class Queues : public testing::Test {
 protected:
  /// Its answer goes into `answers`, after the address.
  void send(server::HttpRequest given) {
    auto& request = requests.emplace_back(std::move(given));
    (*server.router.find(request))->handle(request, [this, &request](const server::HttpResponse& response) {
      answers.push_back(request.address + " " + response.body);
    });
  }
  void get(const std::string& path, const std::string& address) {
    send({.method = "GET", .path = path, .address = address});
  }
  /// Sends a message, and gives the last that its sender then has.
  nlohmann::json ask(Visitor& visitor, const nlohmann::json& message) {
    server.api.on_text(visitor, message.dump());
    server.settle();
    return nlohmann::json::parse(visitor.inbox.back());
  }

  std::list<server::HttpRequest> requests;
  std::vector<std::string> answers;
  FaultyDisk disk{1};
  SteppedServer server{{.db = disk.file()}};
};

TEST_F(Queues, ASearchWaitsForOneOfAnotherAddressAndNotForItsWholePile) {
  for (int i = 0; i <= 500; ++i) get("/api/v1/games", "192.0.2.1");
  get("/api/v1/games", "192.0.2.2");
  EXPECT_THAT(answers, IsEmpty());
  get("/api/v1/leaderboard", "192.0.2.1");
  EXPECT_THAT(answers, ElementsAre(HasSubstr("from your address are waiting: the limit is 500")));

  answers.clear();
  server.settle();
  ASSERT_GE(answers.size(), 3);
  EXPECT_THAT(answers[1], HasSubstr(R"(192.0.2.2 {"games":[])"));
}

TEST(SlowWork, IsChargedToItsAddressEvenIfItFails) {
  FaultyDisk disk{1};
  SteppedServer server{{.db = disk.file(), .limits = {.work_ms_in_10_seconds_per_address = 1}}};
  std::vector<std::string> bodies;
  for (int i = 0; i < 2; ++i) {
    const auto fail = [](db::Connection&) -> int {
      std::this_thread::sleep_for(5ms);
      throw db::Error{"a game is damaged", false};
    };
    server.core.slow_work.browse("192.0.2.1", fail).start([&](const auto& answer) {
      bodies.push_back(error_body(answer.error()));
    });
  }
  server.settle();
  EXPECT_THAT(bodies, testing::UnorderedElementsAre(HasSubstr("unavailable"),
                                                    HasSubstr("the limit is 1 ms of work in 10 seconds")));
}

TEST_F(Queues, ARequestForAReviewTakesItsAddressesTurn) {
  const auto visitor = server.connect();
  ask(*visitor, {{"type", "hello"}, {"id", 1}});
  const std::string game =
      ask(*visitor, {{"type", "create"}, {"id", 2}, {"variant", "english"}, {"opponent", "local"}})["game"];
  ask(*visitor, {{"type", "resign"}, {"game", game}});
  for (int i = 0; i <= 500; ++i) get("/api/v1/games/" + game + "/review", "192.0.2.1");
  EXPECT_THAT(answers, IsEmpty());
  get("/api/v1/games/" + game + "/review", "192.0.2.1");
  EXPECT_THAT(answers, ElementsAre(HasSubstr("from your address are waiting: the limit is 500")));
}

TEST_F(Queues, APlayerHasOneExportUnderWayAndSixInAMinute) {
  const std::string token = ask(*server.connect(), {{"type", "hello"}, {"id", 1}})["token"];
  const server::HttpRequest download{
      .method = "GET", .path = "/api/v1/account/games.pdn", .address = "192.0.2.1", .token = token};
  for (int i = 0; i < 6; ++i) {
    send(download);
    send(download);
    server.settle();
    EXPECT_THAT(std::exchange(answers, {}),
                ElementsAre(HasSubstr("under way: the limit is 1"), "192.0.2.1 "));
  }
  send(download);
  server.settle();
  EXPECT_THAT(answers, ElementsAre(HasSubstr("exports: the limit is 6 a minute")));
}

TEST(Imports, ThirtyTwoMayBeUnderWay) {
  server::HttpRequest upload{
      .method = "POST", .path = "/api/v1/import", .body = "1. 32-28 *", .address = "192.0.2.1"};
  FaultyDisk disk{1};
  // It never runs, so no import ends.
  server::AsioLoop loop;
  server::Backend core{{.db = disk.file()}, loop};
  const server::Router& router = core.api.routes;
  std::vector<std::string> answers;
  for (int i = 0; i <= 32; ++i) {
    EXPECT_THAT(answers, IsEmpty());
    (*router.find(upload))->handle(upload, [&](const auto& response) { answers.push_back(response.body); });
  }
  EXPECT_THAT(answers, ElementsAre(HasSubstr("imports are under way: the limit is 32")));
}

TEST_F(Queues, FiveHundredPositionsMayWait) {
  const auto begun = std::make_shared<std::promise<void>>();
  // Its end frees the thread, however the test ends.
  std::promise<void> released;
  ASSERT_TRUE(server.core.lines.worker.submit([begun, release = released.get_future().share()] {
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
