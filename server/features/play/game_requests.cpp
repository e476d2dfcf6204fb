#include "server/features/play/game_requests.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include <fmt/core.h>

#include "db/notices.hpp"
#include "db/players.hpp"
#include "server/features/accounts/account_commands.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/offered_variants.hpp"

namespace crownhead::server {
namespace {

using protocol::Fields;

Ok created(const LiveGame* game) {
  return [id = game->id(), invite = game->room().record().invite](protocol::JsonWriter& out) {
    out.field("game", id);
    if (invite) out.field("invite", *invite);
  };
}

}  // namespace

GameRequests::GameRequests(Api& api, const Settings& settings, Database& database, const Online& online,
                           LiveGames& games, Identities& identities)
    : startup_(api.startup),
      settings_(settings),
      database_(database),
      online_(online),
      games_(games),
      identities_(identities) {
  add_requests(api.requests);
  // The third word has the terms, as a `create` request.
  api.commands.add("seat", 3, [this](const Arguments& words) {
    Fields in = Fields::parse(words[2], settings_.limits.json_depth);
    const protocol::Create wanted = read_create(in, settings_.limits);
    if (in.refusal()) return ready<std::string>(*in.refusal());
    return seat(the_operator(), words[0], words[1], wanted).map([this](const std::string& id) {
      return fmt::format("{0} {1}/game/{0}", id, settings_.public_url);
    });
  });
}

void GameRequests::add_requests(SocketApi& requests) {
  requests.add("create", Access::player, [this](const Caller& caller, Fields& in) {
    return create(caller, read_create(in, settings_.limits)).map(created);
  });
  requests.add("amend", Access::player, [this](const Caller& caller, Fields& in) {
    const std::string id = in.needed_text("game");
    return amend(caller, id, read_create(in, settings_.limits)).map(plain_ok);
  });
  requests.add("watch", Access::player, [this](const Caller& caller, Fields& in) {
    return watch(caller, in.needed_text("game")).map(plain_ok);
  });
  requests.add("leave", Access::player, [this](const Caller& caller, Fields& in) {
    return leave(caller, in.needed_text("game")).map(plain_ok);
  });
  for (const protocol::ActReader& reader : protocol::act_readers()) {
    requests.add(std::string{reader.type}, Access::player, [this, &reader](const Caller& caller, Fields& in) {
      return act(caller, reader.read(in)).map(plain_ok);
    });
  }
  requests.on_plain_move = std::bind_front(&GameRequests::apply, this);
}

std::optional<Refusal> GameRequests::may_follow(const Client& client, const std::string& game) const {
  const int limit = settings_.limits.followed_games;
  if (client.games.contains(game) || !settings_.is_at(limit, client.games.size())) return std::nullopt;
  // Finished games give way.
  for (const auto& [id, followed] : client.games) {
    if (followed->glimpse().status == db::Status::over) return std::nullopt;
  }
  return over_limit("limit.followed_games"_key, limit);
}

Task<const LiveGame*> GameRequests::create(Caller caller, protocol::Create wanted) {
  co_await games_.admission().charge(*caller.player, caller.address);
  Client* creator = co_await caller.socket.need();
  co_await may_follow(*creator, "");
  db::GameRecord record = co_await requested_game(wanted, *caller.player, settings_);
  const db::Origin origin{"invite"};
  LiveGame* game = co_await games_.start(std::move(record), origin);
  creator = co_await caller.socket.need();
  game->welcome(*creator);
  co_return game;
}

Task<> GameRequests::amend(Caller caller, std::string id, protocol::Create wanted) {
  if (wanted.opponent != protocol::Create::Opponent::person) co_return bad_request("game.amend_opponent"_key);
  co_await games_.admission().charge(*caller.player, caller.address);
  const db::GameRecord record = co_await requested_game(wanted, *caller.player, settings_);
  LiveGame* game = co_await games_.reach(id);
  co_return co_await game->amend(*caller.player, record);
}

Task<> GameRequests::watch(Caller caller, std::string id) {
  LiveGame* game = co_await games_.reach(id, caller.address);
  Client* client = co_await caller.socket.need();
  co_await may_follow(*client, id);
  game->welcome(*client);
  co_return Nothing{};
}

Task<> GameRequests::leave(Caller caller, std::string id) {
  // It waits its turn, so that it cannot overtake the `watch` before it.
  const auto game = co_await attempt(games_.reach(id));
  Client* client = co_await caller.socket.need();
  const auto followed = client->games.extract(id);
  if (followed) followed.mapped()->remove(*client);
  if (!game && !followed) co_return game.error();
  co_return Nothing{};
}

Task<> GameRequests::act(Caller caller, protocol::Act request) {
  if (holds_alternative<protocol::Join>(request.action)) co_return co_await join(caller, request);
  if (asks_for_rematch(request.action)) co_await games_.admission().charge(*caller.player, caller.address);
  const Client* client = co_await caller.socket.need();
  co_return co_await until_done([&](const LiveGame::Done& done) { apply(*client, request, done); });
}

void GameRequests::apply(const Client& client, protocol::Act request, LiveGame::Done done) {
  const std::string id = std::move(request.game);
  games_.visit(id, [request = std::move(request), actor = Actor{*client.player, client.lag},
                    at = games_.now(), done = std::move(done)](const Answer<LiveGame*>& game) mutable {
    game ? (*game)->act(std::move(actor), request.action, at, request.seq, std::move(done))
         : done(game.error());
  });
}

Task<> GameRequests::join(Caller caller, protocol::Act request) {
  Client* joiner = co_await caller.socket.need();
  co_await may_follow(*joiner, request.game);
  const Instant at = games_.now();
  LiveGame* game = co_await games_.reach(request.game);
  if (game->room().record().status == db::Status::waiting && !game->room().side_of(caller.player->id))
    co_await games_.admission().charge(*caller.player, caller.address);
  const std::int64_t seq_before = game->room().record().seq;
  co_await until_done([&](const LiveGame::Done& done) {
    game->act({*caller.player}, request.action, at, request.seq, done);
  });
  joiner = co_await caller.socket.need();
  // One who was watching has just had the state that a seating brings.
  if (!joiner->games.contains(request.game) || game->room().record().seq == seq_before)
    game->welcome(*joiner);
  co_return Nothing{};
}

Task<db::Player> GameRequests::find_unbanned(Caller by, std::string who) {
  const db::Player player = co_await identities_.find(by, who);
  const bool banned = co_await database_.read(
      [&](db::Connection& connection) { return db::standing_of(connection, player.id).banned; });
  if (banned) co_return not_allowed("operator.banned"_key, {{"player", label(player)}});
  co_return player;
}

Task<std::string> GameRequests::seat(Caller by, std::string white, std::string black,
                                     protocol::Create wanted) {
  co_await refuse_unoffered(settings_, wanted.terms.variant);
  const db::Player first = co_await find_unbanned(by, white);
  const db::Player second = co_await find_unbanned(by, black);
  if (first.id == second.id) co_return not_allowed("operator.same_player"_key);
  const std::array players{first, second};
  for (const db::Player& player : players) {
    if (may_play(wanted.terms, player))
      co_return not_allowed("operator.guest_rated"_key, {{"player", label(player)}});
  }
  const db::GameRecord fresh = game_between(wanted.terms, first, second, Side::white,
                                            wanted.is_private.value_or(settings_.private_games));
  const auto note = [&](db::Connection& connection) -> std::optional<Refusal> {
    for (const db::Player& player : players) {
      db::add_player(connection, player);
      record(connection, by, {.action = "seat", .player = player.id, .game = fresh.id});
      db::add_notice(connection, {.player = player.id,
                                  .kind = "seated",
                                  .at = unix_now(),
                                  .other = (player.id == first.id ? second : first).id,
                                  .game = fresh.id});
    }
    return std::nullopt;
  };
  const db::Origin origin{by.player ? "seating" : "operator"};
  const auto counts = by.player ? LiveGames::Counts::apply : LiveGames::Counts::waived;
  LiveGame* game = co_await games_.start(fresh, origin, note, counts);
  for (const db::Player& player : players) {
    for (Client* client : online_.clients_of(player.id))
      by.player ? game->tell_paired(*client) : game->welcome(*client);
    online_.tell_changed(player.id, "notices");
  }
  if (!by.player) logged(startup_, fmt::format("{} and {} are seated.", label(first), label(second)));
  co_return fresh.id;
}

}  // namespace crownhead::server
