// Hints and reviews through long waits and restarts, in made-up time.
#include <list>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "rules/notation.hpp"
#include "server/features/analysis/documents.hpp"
#include "server/features/analysis/stored_reviews.hpp"
#include "tests/engine/games.hpp"
#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// A server with one player, who asks over HTTP.
struct AnalysisDesk {
  explicit AnalysisDesk(const server::Settings& settings) : server(settings) {
    token = say({{"type", "hello"}, {"id", 1}})["token"];
  }

  json say(const json& message) {
    server.api.on_text(*visitor, message.dump());
    server.settle();
    return json::parse(visitor->inbox.back());
  }
  std::string local_game(json terms = json::object()) {
    terms.update({{"type", "create"}, {"id", 2}, {"variant", "international"}, {"opponent", "local"}});
    return say(terms).at("game");
  }
  /// The answer is null until it has come.
  const json& ask(const std::string& method, const std::string& path, const std::string& wait = "") {
    auto& request = requests.emplace_back(server::HttpRequest{
        .method = method, .path = "/api/v1/games/" + path, .query = {{"wait", wait}}, .token = token});
    json& answer = answers.emplace_back();
    (*server.router.find(request))->handle(request, [&answer](const server::HttpResponse& response) {
      answer = json::parse(response.body);
    });
    server.settle();
    return answer;
  }

  std::list<server::HttpRequest> requests;
  std::list<json> answers;
  SteppedServer server;
  std::shared_ptr<Visitor> visitor = server.connect();
  std::string token;
};

TEST(Hints, WaitForAsLongAsTheirLineMoves) {
  const FaultyDisk disk{1};
  AnalysisDesk desk{{.db = disk.file(), .bot_threads = 1, .hint_nodes = 1000}};
  const std::string hint = desk.local_game() + "/hint";
  for (int i = 0; i < 8; ++i) desk.ask("GET", hint);
  for (int round = 0; round < 4; ++round) {
    EXPECT_TRUE(desk.answers.back().is_null());
    desk.server.loop.advance(20s);
    desk.server.think();
  }
  for (const json& answer : desk.answers) EXPECT_TRUE(answer.contains("move")) << answer;

  const json& stuck = desk.ask("GET", hint);
  desk.server.loop.advance(30s);
  EXPECT_EQ(stuck.at("code"), "unavailable");
}

TEST(Hints, AreKeptForWhoeverComesBackAndDroppedIfNobodyDoes) {
  const FaultyDisk disk{1};
  AnalysisDesk desk{{.db = disk.file(), .hint_nodes = 1000, .limits = {.waiting_analyses = 1}}};
  const std::string hint = desk.local_game() + "/hint";
  const json& first = desk.ask("GET", hint, "1");
  desk.server.loop.advance(1s);
  EXPECT_EQ(first, (json{{"status", "waiting"}, {"place", 1}}));
  desk.server.think();
  EXPECT_TRUE(desk.ask("GET", hint, "1").contains("move"));

  desk.ask("GET", hint, "1");
  desk.server.loop.advance(1s);
  EXPECT_EQ(desk.ask("GET", hint).at("code"), "rate_limited");
  desk.server.loop.advance(15s);
  const json& last = desk.ask("GET", hint);
  desk.server.think();
  EXPECT_TRUE(last.contains("move")) << last;
}

TEST(Reviews, GoOnAfterARestartFromWhereTheyWere) {
  const FaultyDisk disk{1};
  const rules::Game game = engine::random_game(rules::Variant::international, 40, 3);
  std::string review;
  json progress;
  {
    AnalysisDesk desk{{.db = disk.file(), .review_nodes_a_ply = 300'000}};
    json moves;
    for (int ply = 0; ply < game.ply(); ++ply) moves.push_back(spell(game.variant(), game.path_at(ply)));
    const std::string id = desk.local_game({{"moves", moves}});
    desk.say({{"type", "resign"}, {"game", id}});
    review = id + "/review";
    desk.ask("POST", review);
    desk.server.wait(1s);
    progress = desk.ask("GET", review);
    ASSERT_GT(progress.at("done"), 0);
  }
  AnalysisDesk desk{{.db = disk.file(), .review_nodes_a_ply = 1000}};
  EXPECT_EQ(desk.ask("GET", review), progress);
  desk.server.wait(std::chrono::seconds{game.ply()});
  EXPECT_EQ(desk.ask("GET", review).at("verdicts").size(), game.ply() + 1);
}

TEST(Reviews, EndTheSameIfTheyAreStoredAndReadBackAtEveryPly) {
  const rules::Game game = engine::random_game(rules::Variant::russian, 20, 2);
  engine::Analyst analyst;
  engine::Review whole;
  analyst.review(game, whole, engine::never_stop, {}, 1000);
  ASSERT_FALSE(whole.mistakes.empty());

  engine::Review pieced;
  for (int ply = 0; ply <= game.ply(); ++ply) {
    std::atomic<bool> stop = false;
    analyst.review(game, pieced, stop, [&](int, int) { stop = true; }, 1000);
    pieced = server::read_unfinished_review(game, server::unfinished_review_document(game, pieced));
  }
  EXPECT_EQ(server::review_document(game, pieced), server::review_document(game, whole));
}

TEST(Reviews, OfTheFirstReleaseAreShownInMen) {
  const FaultyDisk disk{1};
  AnalysisDesk desk{{.db = disk.file()}};
  const std::string id = desk.local_game({{"fen", "W:W31-50:B1-15"}, {"moves", {"32-28"}}});
  desk.say({{"type", "resign"}, {"game", id}});
  json review = json::parse(R"({"status":"done",
    "verdicts":[{"score":175,"points":0.971,"win_in":null},{"score":10000,"points":1.000,"win_in":9}],
    "mistakes":[{"ply":0,"better":{"verdict":{"score":-35,"points":0.332,"win_in":null},"moves":[]}}]})");
  desk.server.store.write(
      [id, document = review.dump()](db::Connection& connection) {
        connection.run("INSERT INTO reviews (game, document) SELECT number, ? FROM games WHERE id = ?",
                       document, id);
      },
      [](const auto&) {});
  desk.server.settle();

  review["verdicts"][0]["score"] = 500;
  review["mistakes"][0]["better"]["verdict"]["score"] = -100;
  EXPECT_EQ(desk.ask("GET", id + "/review"), review);
}

}  // namespace
}  // namespace crownhead::faults
