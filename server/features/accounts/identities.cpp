#include "server/features/accounts/identities.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <string_view>

#include "db/players.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/guest_token.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

constexpr int close_signed_out = 4001;
constexpr int close_banned = 4003;
constexpr std::string_view signed_out_reason = "You have been signed out.";

Refusal unknown_token() { return {Code::bad_token, "token.unknown"_key}; }

Answer<Identity> with_standing(db::Connection& connection, Identity identity) {
  const db::Standing standing = db::standing_of(connection, identity.player.id);
  if (standing.deleted) return unknown_token();
  if (standing.banned) return banned_refusal(standing.banned_until);
  identity.standing = standing;
  return identity;
}

Answer<Identity> look_up_guest(db::Connection& connection, const db::Player& signed_guest) {
  const db::Player guest = db::load_player(connection, signed_guest.id).value_or(signed_guest);
  if (guest.kind == db::PlayerKind::guest) return with_standing(connection, {.player = guest});
  return Refusal{Code::bad_token, "token.guest_registered"_key};
}

Answer<Identity> look_up_session(db::Connection& connection, const std::string& token,
                                 const std::string& digest) {
  const auto session = db::find_session(connection, digest);
  if (!session) return unknown_token();
  return with_standing(connection,
                       {db::load_player(connection, session->player).value(), token, session->id});
}

}  // namespace

Refusal banned_refusal(std::optional<std::int64_t> until) {
  return until ? not_allowed("access.banned_until"_key, {{"until", protocol::iso_time(*until)}})
               : not_allowed("access.banned"_key);
}

Refusal no_such_player(const std::string& name) {
  return not_found("player.not_found"_key, {{"name", rules::quote(name)}});
}

Identities::Identities(Api& api, const Settings& settings, const Loop& loop, Database& database,
                       Online& online, LiveGames& games)
    : settings_(settings),
      database_(database),
      online_(online),
      games_(games),
      new_guests_(loop,
                  settings.rate(settings.limits.new_guests_a_minute_per_address, std::chrono::minutes{1}),
                  "limit.new_guests"_key) {
  api.gate.identify = std::bind_front(&Identities::resolve, this);
  api.requests.add("hello", Access::outsider, [this](const Caller& caller, protocol::Fields& in) {
    return greet(caller, read_hello(in, settings_.limits)).map([this](const Identity& identity) -> Ok {
      return [this, identity](protocol::JsonWriter& out) {
        write_player(out.field("token", identity.token).key("player"), identity.player);
        out.field("chat", settings_.chat);
      };
    });
  });
}

Task<Identity> Identities::greet(Caller caller, protocol::Hello hello) {
  const Identity identity = co_await recognise(hello, caller.address);
  Client* client = co_await caller.socket.need();
  client->player = identity.player;
  client->session = identity.session;
  client->role = identity.standing.role;
  client->muted = identity.standing.muted;
  client->muted_until = identity.standing.muted_until;
  client->on_greeted(identity.token);
  online_.add(*client);
  co_return identity;
}

Task<Identity> Identities::recognise(protocol::Hello hello, std::string address) {
  const std::string name = hello.name.value_or("");
  if (!hello.token) {
    if (settings_.members_only) co_return members_only_refusal();
    co_await new_guests_.spend(address_key(address));
    const db::Player guest{random_id(), name.empty() ? "Guest" : name, db::PlayerKind::guest};
    co_return Identity{guest, sign_guest(database_.token_key, guest)};
  }
  const Identity found = co_await resolve(*hello.token);
  if (found.player.kind != db::PlayerKind::guest) co_return found;
  if (settings_.members_only) co_return members_only_refusal();
  // Past the limit too, as the old name is better than no way back into one's games.
  if (name.empty() || name == found.player.name || new_guests_.spend(address_key(address))) co_return found;

  const db::Player renamed{found.player.id, name, db::PlayerKind::guest};
  co_await database_.write([&](db::Connection& connection) { db::rename_guest(connection, renamed); });
  // The name may not have been theirs to change, so the database has the last word.
  const Identity stored = co_await resolve(sign_guest(database_.token_key, renamed));
  show_player_as(stored.player);
  co_return stored;
}

Task<Identity> Identities::resolve(std::string token) {
  const auto guest = verify_guest(database_.token_key, token);
  const auto digest = session_digest(token);
  if (!guest && !digest) co_return unknown_token();
  while (true) {
    const std::uint64_t changes = changes_;
    auto found = co_await attempt(database_.read([&](db::Connection& connection) {
      return guest ? look_up_guest(connection, *guest) : look_up_session(connection, token, *digest);
    }));
    if (found && guest) found->token = sign_guest(database_.token_key, found->player);
    if (changes == changes_) co_return found;
  }
}

Task<db::Player> Identities::find(Caller by, std::string who) {
  auto player =
      co_await database_.read([&](db::Connection& connection) { return db::find_player(connection, who); });
  if (!player) player = online_.player(who);
  if (player) co_return *player;
  co_return by.player ? no_such_player(who)
                      : not_found("operator.no_player"_key, {{"name", rules::quote(who)}});
}

void Identities::show_player_as(const db::Player& player) {
  for (Client* client : online_.clients_of(player.id)) client->player = player;
  games_.show_player_as(player);
}

void Identities::on_registered(const Identity& account) {
  for (Client* client : online_.clients_of(account.player.id)) client->session = account.session;
  on_renamed(account.player);
}

void Identities::on_renamed(const db::Player& player) {
  ++changes_;
  show_player_as(player);
  online_.tell_changed(player.id, "account");
}

void Identities::on_revoked(const std::string& player, const std::vector<std::string>& sessions) {
  if (sessions.empty()) return;
  ++changes_;
  for (Client* client : online_.clients_of(player)) {
    if (std::find(sessions.begin(), sessions.end(), client->session) != sessions.end())
      client->close(close_signed_out, signed_out_reason);
  }
}

void Identities::on_muted(const std::string& player, bool muted, std::optional<std::int64_t> until) {
  ++changes_;
  for (Client* client : online_.clients_of(player)) {
    client->muted = muted;
    client->muted_until = until;
  }
}

void Identities::on_role(const std::string& player, db::Role role) {
  ++changes_;
  for (Client* client : online_.clients_of(player)) client->role = role;
  online_.tell_changed(player, "account");
}

void Identities::on_gone(const std::string& player) {
  ++changes_;
  for (Client* client : online_.clients_of(player)) client->close(close_signed_out, signed_out_reason);
}

void Identities::on_banned(const std::string& player) {
  ++changes_;
  for (Client* client : online_.clients_of(player))
    client->close(close_banned, banned_refusal(std::nullopt).message);
}

}  // namespace crownhead::server
