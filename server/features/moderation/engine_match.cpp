#include "server/features/moderation/engine_match.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include "db/games.hpp"
#include "db/ply_codec.hpp"
#include "rules/legal_moves.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

constexpr int games_compared = 10;
constexpr int most_comparisons_at_once = 4;
/// Openings are learnt by heart.
constexpr int plies_of_the_opening = 10;
/// Where one side expects less than this of the point, almost any move will do.
constexpr double least_points_undecided = 0.05;

void write_score(JsonWriter& out, const std::optional<db::EngineScore>& score) {
  if (!score) return void(out.null());
  out.begin_object()
      .field("moves", score->moves)
      .field("matched", score->matched)
      .field("loss", score->moves > 0 ? score->loss / score->moves : 0)
      .end_object();
}

void write_compared(db::Connection& connection, const std::string& player, JsonWriter& out,
                    const std::string& id) {
  const db::GameRecord game = db::load_game(connection, id).value();
  const Side side = game.seats[Side::white]->player.id == player ? Side::white : Side::black;
  out.begin_object()
      .field("game", id)
      .field("created_at", protocol::iso_time(game.created_at))
      .field("variant", rules_of(game.variant).id);
  write_player(
      out.field("side", side).field("result", game.result).field("rated", game.rated).key("opponent"),
      game.seats[other(side)]->player);
  write_score(out.key("player_score"), db::load_engine_score(connection, id, side));
  write_score(out.key("opponent_score"), db::load_engine_score(connection, id, other(side)));
  out.end_object();
}

}  // namespace

EngineMatch::EngineMatch(Api& api, const Settings& settings, Database& database, SlowWork& slow_work,
                         Bots& bots, Identities& identities)
    : settings_(settings), database_(database), slow_work_(slow_work), bots_(bots), identities_(identities) {
  api.routes.add("GET", "/api/v1/players/{id}/engine-match", Access::moderator, [this](Call& call) {
    return look_at(call.caller, call.path("id"), false).map(json_response);
  });
  api.routes.add("POST", "/api/v1/players/{id}/engine-match", Access::moderator, [this](Call& call) {
    return look_at(call.caller, call.path("id"), true).map(json_response);
  });
}

std::vector<std::string> EngineMatch::recent_games(db::Connection& connection,
                                                   const std::string& player) const {
  return db::recent_games_of(connection, player, plies_of_the_opening + 1, settings_.limits.review_plies,
                             games_compared);
}

Task<std::string> EngineMatch::look_at(Caller by, std::string who, bool start) {
  const db::Player player = co_await identities_.find(by, who);
  // The list has private games too.
  co_await database_.read([&](db::Connection& connection) { return may_touch(connection, by, player.id); });
  if (start && !running_.contains(player.id)) {
    if (running_.size() >= most_comparisons_at_once)
      co_return over_limit("limit.engine_matches"_key, most_comparisons_at_once);
    running_[player.id];
    const auto noted = co_await attempt(database_.write([&](db::Connection& connection) {
      db::add_player(connection, player);
      record(connection, by, {.action = "engine_match", .player = player.id});
    }));
    if (!noted) {
      running_.erase(player.id);
      co_return noted.error();
    }
    compare_games(player.id).start([this, id = player.id](const auto&) { running_.erase(id); });
  }
  // Before the figures are read, so that one who sees it end has them all.
  const bool running = running_.contains(player.id);
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    return document([&](JsonWriter& out) {
      write_list(out.field("running", running), "games", recent_games(connection, player.id),
                 std::bind_front(write_compared, std::ref(connection), player.id));
    });
  });
}

Task<> EngineMatch::compare_games(std::string player) {
  const auto games = co_await database_.browse([&](db::Connection& connection) {
    auto ids = recent_games(connection, player);
    std::erase_if(ids, [&](const std::string& id) {
      return db::load_engine_score(connection, id, Side::white).has_value();
    });
    return ids;
  });
  // One that fails stays without figures.
  for (const std::string& id : games) static_cast<void>(co_await attempt(compare_game(player, id)));
  co_return Nothing{};
}

Task<> EngineMatch::compare_game(const std::string& player, const std::string& id) {
  const rules::Game whole = co_await database_.browse([&](db::Connection& connection) -> Answer<rules::Game> {
    const auto stored = db::load_game(connection, id);
    if (!stored) return not_found("game.not_found"_key);
    return db::replay(*stored).game;
  });
  rules::BySide<db::EngineScore> scores{db::EngineScore{id, Side::white}, db::EngineScore{id, Side::black}};
  rules::Game game = whole;
  // From the end, as what a move gave away is told by the position after it.
  engine::Assessment after = co_await assess(player, game);
  for (int ply = whole.ply() - 1; ply >= plies_of_the_opening; --ply) {
    game.take_back_to(ply);
    engine::Assessment before = co_await assess(player, game);
    const double points = before.verdict.points;
    if (one_path_for_each_move(game.legal()).size() > 1 &&
        std::min(points, 1 - points) >= least_points_undecided && !before.lines.empty()) {
      db::EngineScore& score = scores[game.turn()];
      const bool matched = before.lines.front().moves.front().move == whole.path_at(ply).move;
      const double lost = (game.turn() == Side::white ? 1 : -1) * (points - after.verdict.points);
      ++score.moves;
      score.matched += matched ? 1 : 0;
      score.loss += matched ? 0 : static_cast<int>(1000 * std::max(lost, 0.0));
    }
    after = std::move(before);
  }
  co_return co_await database_.write([&](db::Connection& connection) {
    for (const db::EngineScore& score : scores.values) db::save_engine_score(connection, score);
  });
}

Task<engine::Assessment> EngineMatch::assess(const std::string& player, const rules::Game& game) {
  return Task<engine::Assessment>{[this, &player, &game](const Then<engine::Assessment>& then) {
    auto ticket = bots_.ask(
        {"the moderators", Pace::background, game, Question::Assess{1, settings_.review_nodes_a_ply}},
        [then](Finding found) { then(get<engine::Assessment>(std::move(found))); });
    if (!ticket) return then(Refusal{Code::unavailable, "analysis.busy"_key});
    running_.at(player) = std::move(ticket);
  }};
}

}  // namespace crownhead::server
