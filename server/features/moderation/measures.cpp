#include "server/features/moderation/measures.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "db/notices.hpp"
#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/features/moderation/reports.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

constexpr int most_acts_shown = 100;
constexpr int most_games_refunded = 100;

Sanction read_sanction(protocol::Fields& in) {
  constexpr std::int64_t ten_years = std::int64_t{3650} * 24 * 60 * 60;
  constexpr int longest_reason_given = 500;
  return {static_cast<Sanction::Kind>(
              in.need("kind").choice("kind", {"warn", "mute", "unmute", "ban", "unban"}).value_or(0)),
          in.integer("seconds", 1, ten_years), in.paragraphs("reason", longest_reason_given).value_or("")};
}

/// Each player is told once, of all their points. Gives their sum.
int take_back_all(db::Connection& connection, const std::vector<db::RatingChange>& changes) {
  std::map<std::string, db::Notice> notices;
  std::map<std::string, int> points;
  int sum = 0;
  for (const db::RatingChange& change : changes) {
    db::take_back(connection, change);
    sum -= change.points;
    points[change.player] -= change.points;
    notices[change.player] = {.player = change.player,
                              .kind = "refund",
                              .at = unix_now(),
                              .game = change.game,
                              .text = std::to_string(points[change.player])};
  }
  for (const auto& [player, notice] : notices) {
    if (db::load_player(connection, player) && !db::standing_of(connection, player).deleted)
      db::add_notice(connection, notice);
  }
  return sum;
}

}  // namespace

Measures::Measures(Api& api, Database& database, SlowWork& slow_work, const Online& online, LiveGames& games,
                   Identities& identities, Sanctions& sanctions, Removals& removals)
    : database_(database),
      slow_work_(slow_work),
      online_(online),
      games_(games),
      identities_(identities),
      sanctions_(sanctions) {
  Router& routes = api.routes;
  routes.add("GET", "/api/v1/players/{id}/record", Access::moderator,
             [this](Call& call) { return record_of(call.caller, call.path("id")).map(json_response); });
  routes.add("POST", "/api/v1/players/{id}/sanctions", Access::moderator, [this](Call& call) {
    return impose(call.caller, call.path("id"), read_sanction(call.body())).map(json_response);
  });
  routes.add("PUT", "/api/v1/players/{id}/name", Access::moderator, [this](Call& call) {
    return sanctions_.rename(call.caller, call.path("id"), read_name(call.body())).map([](const auto& names) {
      return json_response(document([&](JsonWriter& out) { write_player(out.key("player"), names.second); }));
    });
  });
  routes.add("POST", "/api/v1/players/{id}/refund", Access::moderator, [this](Call& call) {
    return refund_opponents(call.caller, call.path("id")).map(json_response);
  });
  routes.add("POST", "/api/v1/games/{id}/close", Access::moderator,
             [this](Call& call) { return close_game(call.caller, call.path("id")).map(empty_response); });
  routes.add("POST", "/api/v1/games/{id}/refund", Access::moderator,
             [this](Call& call) { return refund_game(call.caller, call.path("id")).map(empty_response); });
  routes.add("POST", "/api/v1/games/{id}/remove", Access::admin, [&removals](Call& call) {
    return removals.remove_game(call.caller, call.path("id")).map(empty_response);
  });
}

Task<std::string> Measures::record_of(Caller by, std::string who) {
  const db::Player player = co_await identities_.find(by, who);
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    return document([&](JsonWriter& out) {
      const db::Standing standing = db::standing_of(connection, player.id);
      write_player(out.key("player"), player);
      write_sanctions(out.field("role", standing.role).key("sanctions"), standing);
      write_acts(out, connection, db::sanctions_on(connection, player.id, most_acts_shown));
    });
  });
}

Task<std::string> Measures::impose(Caller by, std::string who, Sanction sanction) {
  const db::Player player = co_await sanctions_.impose(by, who, sanction);
  const db::Standing standing = co_await database_.read(
      [&](db::Connection& connection) { return db::standing_of(connection, player.id); });
  JsonWriter out;
  write_sanctions(out, standing);
  co_return out.take();
}

Task<> Measures::close_game(Caller by, std::string id) {
  LiveGame* game = co_await games_.reach(id, by.address);
  std::map<std::string, db::Player> players;
  for (const Side side : rules::both_sides) {
    const auto& seat = game->room().record().seats[side];
    if (seat && game->room().cpu_side() != side) players.emplace(seat->player.id, seat->player);
  }
  const CallOff closing{db::AbortCause::moderator};
  co_await game->rule(closing, [&](db::Connection& connection) -> std::optional<Refusal> {
    for (const auto& seated : players) {
      if (auto refusal = may_touch(connection, by, seated.first)) return refusal;
    }
    record(connection, by, {.action = "close_game", .game = id});
    for (const auto& seated : players) {
      db::add_player(connection, seated.second);
      db::add_notice(connection,
                     {.player = seated.first, .kind = "game_closed", .at = unix_now(), .game = id});
    }
    return std::nullopt;
  });
  for (const auto& seated : players) online_.tell_changed(seated.first, "notices");
  co_return Nothing{};
}

Task<> Measures::refund_game(Caller by, std::string id) {
  co_await games_.reach(id, by.address);
  const auto changes =
      co_await database_.write([&](db::Connection& connection) -> Answer<std::vector<db::RatingChange>> {
        auto standing = db::changes_in(connection, id);
        if (standing.empty()) return not_allowed("refund.nothing"_key).with_status(409);
        for (const db::RatingChange& change : standing) {
          if (auto refusal = may_touch(connection, by, change.player)) return *refusal;
        }
        record(connection, by, {.action = "refund", .game = id});
        take_back_all(connection, standing);
        return standing;
      });
  on_taken_back(changes);
  co_return Nothing{};
}

Task<std::string> Measures::refund_opponents(Caller by, std::string who) {
  const db::Player player = co_await identities_.find(by, who);
  std::vector<db::RatingChange> changes;
  const int points = co_await database_.write([&](db::Connection& connection) -> Answer<int> {
    if (auto refusal = may_touch(connection, by, player.id)) return *refusal;
    changes = db::losses_to(connection, player.id, most_games_refunded);
    std::erase_if(changes,
                  [&](const auto& change) { return may_touch(connection, by, change.player).has_value(); });
    const int sum = take_back_all(connection, changes);
    if (!changes.empty())
      record(connection, by, {.action = "refund", .player = player.id, .detail = std::to_string(sum)});
    return sum;
  });
  on_taken_back(changes);
  co_return document([&](JsonWriter& out) { out.field("games", changes.size()).field("points", points); });
}

void Measures::on_taken_back(const std::vector<db::RatingChange>& changes) const {
  std::set<std::string> players;
  for (const db::RatingChange& change : changes) {
    games_.reload(change.game);
    if (players.insert(change.player).second) online_.tell_changed(change.player, "notices");
  }
}

}  // namespace crownhead::server
