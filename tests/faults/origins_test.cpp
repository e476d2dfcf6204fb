// A game's origin: what it forbids, and how it hears of the end.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "db/games.hpp"
#include "server/live/new_game.hpp"
#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using testing::ElementsAre;
using testing::IsEmpty;

/// Two guests, and a cup that writes its results into a table.
class Origins : public testing::Test {
 protected:
  Origins() {
    server.store.write(
        [](db::Connection& connection) { connection.run_script("CREATE TABLE cup (line TEXT)"); },
        [](const auto&) {});
    server.core.games.on_end("cup", [this](db::Connection& connection, const db::GameRecord& game) {
      connection.run("INSERT INTO cup VALUES (?)", game.origin.id + " " + std::string{name_of(*game.reason)});
      if (hook_fails) throw db::Error{"the cup is damaged", false};
    });
    for (const auto& visitor : {ann, bob}) say(*visitor, {{"type", "hello"}});
  }

  json say(Visitor& visitor, json message) {
    message["id"] = 1;
    server.api.on_text(visitor, message.dump());
    server.settle();
    return json::parse(
        *std::find_if(visitor.inbox.rbegin(), visitor.inbox.rend(),
                      [](const std::string& text) { return json::parse(text).contains("id"); }));
  }
  std::string start(const db::Origin& origin) {
    db::GameRecord record = server::game_between({}, *ann->player, *bob->player, rules::Side::white, false);
    record.paired = true;
    server.core.games.start(record, origin).start();
    server.settle();
    return record.id;
  }
  std::vector<std::string> results() {
    db::Connection connection{disk.file(), db::Connection::Access::read};
    return connection.all<std::string>("SELECT line FROM cup");
  }
  db::GameRecord stored(const std::string& id) {
    db::Connection connection{disk.file(), db::Connection::Access::read};
    return db::load_game(connection, id).value();
  }

  FaultyDisk disk{1};
  bool hook_fails = false;
  SteppedServer server{{.db = disk.file()}};
  std::shared_ptr<Visitor> ann = server.connect();
  std::shared_ptr<Visitor> bob = server.connect();
};

TEST_F(Origins, HearOfEachEndOfTheirOwnGamesOnce) {
  const std::string first = start({"cup", "board 1"});
  start({"cup", "board 2"});
  say(*ann, {{"type", "resign"}, {"game", start({"seek"})}});
  EXPECT_THAT(results(), IsEmpty());

  say(*ann, {{"type", "resign"}, {"game", first}});
  for (const auto& visitor : {ann, bob}) say(*visitor, {{"type", "watch"}, {"game", first}});
  for (const auto& visitor : {ann, bob})
    say(*visitor, {{"type", "rematch"}, {"game", first}, {"action", "offer"}});
  EXPECT_EQ(stored(stored(first).next_game.value()).origin, (db::Origin{"rematch", first}));
  // Nobody follows the second game, which has left memory by the time that its first move is due.
  server.wait(40s);
  EXPECT_THAT(results(), ElementsAre("board 1 resign", "board 2 aborted"));
}

TEST_F(Origins, ShareTheTransactionThatStoresTheEnd) {
  const std::string game = start({"cup", "board 1"});
  hook_fails = true;
  EXPECT_EQ(say(*ann, {{"type", "resign"}, {"game", game}})["code"], "unavailable");
  EXPECT_EQ(stored(game).status, db::Status::playing);
  EXPECT_THAT(results(), IsEmpty());

  hook_fails = false;
  EXPECT_EQ(say(*ann, {{"type", "resign"}, {"game", game}})["type"], "ok");
  EXPECT_THAT(results(), ElementsAre("board 1 resign"));
}

TEST_F(Origins, SetWhatThePlayersMayDo) {
  using db::Origin;
  const std::string game =
      start({"cup", "board 1", Origin::no_abort | Origin::no_takeback | Origin::no_rematch});
  server.core.games.reload(game);
  say(*ann, {{"type", "move"}, {"game", game}, {"ply", 0}, {"move", "32-28"}});
  EXPECT_EQ(say(*bob, {{"type", "abort"}, {"game", game}})["key"], "game.abort_barred");
  EXPECT_EQ(say(*ann, {{"type", "takeback"}, {"game", game}, {"action", "offer"}})["key"],
            "offer.takeback_barred");
  say(*ann, {{"type", "resign"}, {"game", game}});
  EXPECT_EQ(say(*ann, {{"type", "rematch"}, {"game", game}, {"action", "offer"}})["key"],
            "offer.rematch_barred");
}

}  // namespace
}  // namespace crownhead::faults
