#include "server/features/people/inbox.hpp"

#include <optional>

#include "db/games.hpp"
#include "db/notices.hpp"
#include "server/features/accounts/acts.hpp"

namespace crownhead::server {

Inbox::Inbox(Api& api, Database& database, SlowWork& slow_work, const Online& online,
             const Challenges& challenges)
    : database_(database), slow_work_(slow_work), online_(online), challenges_(challenges) {
  api.routes.add("GET", "/api/v1/account/notices", Access::player,
                 [this](Call& call) { return list(call.caller).map(json_response); });
  api.routes.add("POST", "/api/v1/account/notices/read", Access::player, [this](Call& call) {
    return mark_read(call.caller,
                     call.body().need("up_to").integer("up_to", 0, std::int64_t{1} << 53).value_or(0))
        .map(empty_response);
  });
}

Task<std::string> Inbox::list(Caller by) {
  const std::string& player = by.player->id;
  co_return co_await slow_work_.browse(by.address, [&](db::Connection& connection) {
    JsonWriter out;
    const auto write = [&](const db::Notice& notice,
                           const std::optional<std::string>& challenge = std::nullopt) {
      out.begin_object()
          .field("id", notice.number)
          .field("kind", notice.kind)
          .field("at", protocol::iso_time(notice.at))
          .field("read", notice.read);
      write_stored_player(out.key("player"), connection, notice.other);
      out.field("game", notice.game)
          .field("challenge", challenge)
          .field("until", time_if_any(notice.until))
          .field("text", notice.text);
      if (notice.tournament) out.field("tournament", notice.tournament);
      out.end_object();
    };
    out.begin_object().key("notices").begin_array();
    for (const db::Challenge& challenge : db::challenges_of(connection, player, challenges_.since())) {
      if (challenge.to.id == player)
        write({.kind = "challenge", .at = challenge.created_at, .other = challenge.from.id}, challenge.id);
    }
    for (const std::string& id : db::open_games_of(connection, player)) {
      const db::GameRecord game = db::load_game(connection, id).value();
      if (game.status == db::Status::playing && game.seats[game.turn]->player.id == player)
        write({.kind = "turn",
               .at = game.created_at,
               .other = game.seats[other(game.turn)]->player.id,
               .game = id});
    }
    for (const db::Notice& notice : db::notices_of(connection, player)) write(notice);
    return out.end_array().end_object().take();
  });
}

Task<> Inbox::mark_read(Caller by, std::int64_t up_to) {
  co_await database_.write(
      [&](db::Connection& connection) { db::mark_notices_read(connection, by.player->id, up_to); });
  online_.tell_changed(by.player->id, "notices");
  co_return Nothing{};
}

}  // namespace crownhead::server
