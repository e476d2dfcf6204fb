// What players see of a database that fails, to the second.
#include <gmock/gmock.h>

#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {
namespace {

using namespace std::chrono_literals;
using Fault = FaultyDisk::Fault;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// A local game with ten seconds a side, in which White's clock has just started.
class Outage : public testing::TestWithParam<Fault> {
 protected:
  Outage() {
    ask(R"("type":"hello")");
    ask(R"("type":"create","variant":"international","opponent":"local","clock":{"initial":10})");
    game = player->games.begin()->first;
    ask(move(0, "32-28"));
    ask(move(1, "18-22"));
  }

  std::string move(int ply, const std::string& text) const {
    return R"("type":"move","game":")" + game + R"(","ply":)" + std::to_string(ply) + R"(,"move":")" + text +
           '"';
  }
  void send(const std::string& fields) {
    player->inbox.clear();
    server.api.on_text(*player, R"({"id":1,)" + fields + "}");
  }
  std::vector<std::string> ask(const std::string& fields) {
    send(fields);
    server.settle();
    return player->inbox;
  }

  FaultyDisk disk{1};
  SteppedServer server{{.db = disk.file()}};
  std::shared_ptr<Visitor> player = server.connect();
  std::string game;
};

const auto unavailable = Contains(HasSubstr(R"("code":"unavailable")"));
const auto a_move = Contains(HasSubstr(R"("type":"move")"));
const auto an_end = Contains(HasSubstr(R"("type":"end")"));

TEST_P(Outage, RefusesMovesAndStopsTheClocksUntilItIsOver) {
  disk.set(GetParam());
  // A connection reads from the file only what is not in its cache.
  server.store.write([](db::Connection& connection) { connection.run_script("PRAGMA shrink_memory"); },
                     [](const auto&) {});
  EXPECT_THAT(ask(move(2, "37-32")), AllOf(unavailable, Not(a_move)));
  for (int second = 0; second < 30; ++second) {
    server.wait(1s);
    ASSERT_FALSE(server.store.healthy()) << "after " << second << " s";
  }

  disk.set(Fault::none);
  server.wait(2s);
  EXPECT_TRUE(server.store.healthy());
  EXPECT_THAT(ask(move(2, "37-32")), a_move);
  server.wait(9s);
  EXPECT_THAT(player->inbox, Not(an_end));
  server.wait(2s);
  EXPECT_THAT(player->inbox, an_end);
}

INSTANTIATE_TEST_SUITE_P(Faults, Outage,
                         testing::Values(Fault::full, Fault::failing_sync, Fault::locked, Fault::unreadable));

TEST_F(Outage, AWriteThatChangesNothingIsNoSignOfHealth) {
  disk.set(Fault::full);
  EXPECT_THAT(ask(move(2, "37-32")), unavailable);
  server.store.write([](db::Connection&) {}, [](const auto&) {});
  server.settle();
  EXPECT_FALSE(server.store.healthy());
}

TEST_F(Outage, NobodyLosesOnTimeWhileTheirMoveIsSlowToFail) {
  server.wait(9s);
  disk.set(Fault::failing_sync);
  send(move(2, "37-32"));
  for (int second = 0; second < 30; ++second) server.loop.advance(1s);
  server.write();
  disk.set(Fault::none);
  server.settle();
  EXPECT_THAT(player->inbox, unavailable);

  server.loop.advance(1s);
  server.settle();
  EXPECT_THAT(player->inbox, Not(an_end));
  EXPECT_THAT(ask(move(2, "37-32")), a_move);
}

TEST_F(Outage, ACommitThatHangsIsAFaultAndIsChargedToNeitherSide) {
  send(move(2, "37-32"));
  for (int second = 0; second < 30; ++second) server.loop.advance(1s);
  EXPECT_FALSE(server.store.healthy());
  server.settle();
  EXPECT_TRUE(server.store.healthy());
  EXPECT_THAT(player->inbox, Contains(HasSubstr(R"("clock":{"white":10000,"black":10000})")));
  server.wait(9s);
  EXPECT_THAT(player->inbox, Not(an_end));
}

}  // namespace
}  // namespace crownhead::faults
