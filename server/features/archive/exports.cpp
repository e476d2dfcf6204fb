#include "server/features/archive/exports.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "db/archive.hpp"
#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "db/held_imports.hpp"
#include "rules/pdn/writer.hpp"
#include "server/features/archive/import_document.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

/// Each read is short, so that other people's searches get their turns.
constexpr int games_a_read = 50;

struct Part {
  std::string text;
  std::optional<std::int64_t> next;
};

bool is_of(const db::GameRecord& game, const std::string& player) {
  const auto& [white, black] = game.seats.values;
  // A search for an id also finds the games of a guest who took it for a name.
  return game.opponent == db::Opponent::import ||
         (white && black && (white->player.id == player || black->player.id == player));
}

Part read_part(db::Connection& connection, const db::ArchiveQuery& query) {
  const db::ArchivePage page = db::list_games(connection, query).value();
  Part part{.next = page.next};
  for (const db::ListedGame& listed : page.games) {
    if (!is_of(listed.record, *query.player)) continue;
    try {
      part.text += write_game(load_pdn(connection, listed.record, replay(listed.record)));
    } catch (const db::Error& error) {
      if (error.of_the_file()) throw;
      log::warn("Game " + listed.record.id + " is left out of an export: " + error.what());
    }
  }
  return part;
}

Task<std::string> gather(SlowWork& slow_work, const Caller& caller) {
  db::ArchiveQuery query{.player = caller.player->id, .viewer = caller.player->id, .limit = games_a_read};
  std::string text;
  do {
    const Part part = co_await slow_work.browse(
        caller.address, [&](db::Connection& connection) { return read_part(connection, query); });
    text += part.text;
    query.cursor = part.next;
  } while (query.cursor);
  co_return std::move(text);
}

/// A download of `name`.pdn. The name must be safe in a header, as the id of a game that exists is.
HttpResponse pdn_response(const std::string& name, std::string text) {
  return download("application/x-draughts-pdn; charset=utf-8", name + ".pdn", std::move(text));
}

}  // namespace

Exports::Exports(Api& api, const Settings& settings, const Loop& loop, SlowWork& slow_work, LiveGames& games)
    : settings_(settings),
      slow_work_(slow_work),
      games_(games),
      rate_(loop, settings.rate(settings.limits.exports_a_minute, std::chrono::minutes{1}),
            "limit.exports"_key) {
  api.routes.add("GET", "/api/v1/games/{id}.pdn", Access::anyone, [this](Call& call) {
    return pdn(call.caller, call.path("id")).map(std::bind_front(pdn_response, call.path("id")));
  });
  api.routes.add("GET", "/api/v1/games/{id}", Access::viewer,
                 [this](Call& call) { return document(call.caller, call.path("id")).map(json_response); });
  api.routes.add("GET", "/api/v1/account/games.pdn", Access::player, [this](Call& call) {
    return own_games(call.caller).map(std::bind_front(pdn_response, "crownhead-games"));
  });
}

Task<std::string> Exports::document(Caller caller, std::string id) {
  const LiveGame* game = co_await games_.look_up(id, caller.address);
  if (game->room().record().opponent != db::Opponent::import)
    co_return game_document(game->room(), caller.player ? caller.player->id : "", games_.now());
  // A room holds every position of its game, which is too much to copy for each request that waits.
  const db::GameRecord record = game->room().record();
  const HouseRules house = games_.house_rules();
  co_return co_await slow_work_.browse(caller.address, [&](db::Connection& connection) {
    const Room room{record, house};
    return import_document(room, load_pdn(connection, record, {room.game(), {}}),
                           caller.player && has_uploaded(connection, caller.player->id, id));
  });
}

Task<std::string> Exports::pdn(Caller caller, std::string id) {
  auto text = co_await slow_work_.browse(caller.address, [&](db::Connection& connection) {
    const auto game = db::load_game(connection, id);
    return game ? std::optional{write_game(load_pdn(connection, *game, replay(*game)))} : std::nullopt;
  });
  if (text) co_return std::move(*text);
  // A bot or local game is only in memory until its first move.
  const LiveGame* game = co_await games_.reach(id);
  const Room& room = game->room();
  co_return write_game(pdn_of_played(room.record(), {room.game(), room.clocks()}));
}

Task<std::string> Exports::own_games(Caller caller) {
  const std::string& player = caller.player->id;
  // Each is held in memory until it is whole.
  if (settings_.is_at(1, under_way_.count(player))) co_return over_limit("limit.exports_under_way"_key, 1);
  co_await rate_.spend(player);
  under_way_.insert(player);
  auto text = co_await attempt(gather(slow_work_, caller));
  under_way_.erase(player);
  co_return std::move(text);
}

}  // namespace crownhead::server
