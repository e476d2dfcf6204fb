#include "server/features/accounts/sanctions.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/notices.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/staff.hpp"

namespace crownhead::server {
namespace {

void lift_ban(db::Connection& connection, const std::string& player) {
  db::set_banned(connection, player, false);
  db::end_departure(connection, {player, db::Departure::Kind::ban});
}

}  // namespace

Sanctions::Sanctions(Startup& startup, const Settings& settings, Loop& loop, Database& database,
                     const Online& online, Identities& identities, Departures& departures)
    : startup_(startup),
      settings_(settings),
      loop_(loop),
      database_(database),
      online_(online),
      identities_(identities),
      departures_(departures) {
  startup.then([this] { watch_ends(); });
}

Task<db::Player> Sanctions::impose(Caller by, std::string who, Sanction sanction) {
  using enum Sanction::Kind;
  const Sanction::Kind kind = sanction.kind;
  if (kind == warn && sanction.reason.empty()) co_return bad_request("sanction.no_reason"_key);
  const db::Player player = co_await identities_.find(by, who);
  const auto until = sanction.seconds && (kind == mute || kind == ban)
                         ? std::optional{unix_now() + *sanction.seconds}
                         : std::nullopt;
  const auto store = [&](db::Connection& connection) -> std::optional<Refusal> {
    if (auto refusal = may_touch(connection, by, player.id)) return refusal;
    if (kind == ban && db::standing_of(connection, player.id).role == db::Role::admin)
      return not_allowed("role.ban_admin"_key).with_status(409);
    constexpr std::array actions{"warn", "mute", "unmute", "ban", "unban"};
    record(connection, by,
           {.action = actions.at(static_cast<std::size_t>(kind)),
            .player = player.id,
            .until = until,
            .detail = sanction.reason});
    db::add_player(connection, player);
    if (kind == mute || kind == unmute) db::set_muted(connection, player.id, kind == mute, until);
    if (kind == unban) lift_ban(connection, player.id);
    if (kind == warn || kind == mute)
      db::add_notice(connection, {.player = player.id,
                                  .kind = kind == warn ? "warning" : "muted",
                                  .at = unix_now(),
                                  .until = until,
                                  .text = sanction.reason});
    return std::nullopt;
  };
  Task<> storing = kind == ban ? departures_.ban(player, until, store) : database_.write(store);
  const auto stored = co_await attempt(std::move(storing));
  // A write that failed may be on disk all the same.
  if (until) watch_ends();
  if (!stored) co_return stored.error();
  if (kind == mute || kind == unmute) identities_.on_muted(player.id, kind == mute, until);
  if (kind == warn || kind == mute) online_.tell_changed(player.id, "notices");
  co_return player;
}

Task<std::pair<db::Player, db::Player>> Sanctions::rename(Caller by, std::string who, std::string name) {
  const db::Player player = co_await identities_.find(by, who);
  name = db::tidy_name(name);
  // "Guest" is what a guest without a name is called.
  const bool unnames_guest = player.kind == db::PlayerKind::guest && name == "Guest";
  if (!unnames_guest) co_await name_fault(name, settings_.limits.name_characters);
  const db::Player renamed = co_await database_.write([&](db::Connection& connection) -> Answer<db::Player> {
    if (auto refusal = may_touch(connection, by, player.id)) return *refusal;
    if (!unnames_guest && db::name_is_taken(connection, name, player.id)) return taken_name(name);
    record(connection, by, {.action = "rename", .player = player.id, .detail = player.name});
    db::add_player(connection, player);
    db::impose_name(connection, {player.id, name});
    return db::load_player(connection, player.id).value();
  });
  identities_.on_renamed(renamed);
  co_return std::pair{player, renamed};
}

void Sanctions::watch_ends() {
  if (!startup_.done()) return;
  lift_ended().start([this](const Answer<std::optional<Millis>>& wait) {
    if (!wait || *wait)
      timer_ = loop_.after(wait ? **wait : std::chrono::seconds{10}, [this] { watch_ends(); });
  });
}

Task<std::optional<Millis>> Sanctions::lift_ended() {
  const auto end = co_await database_.read(&db::next_end_of_a_sanction);
  if (!end) co_return std::optional<Millis>{};
  const std::int64_t now = unix_now();
  // The loop's time leaves out a suspend, and the calendar does not.
  if (*end > now)
    co_return std::optional<Millis>{std::chrono::seconds{std::min<std::int64_t>(*end - now, 60)}};
  const auto unmuted = co_await database_.write([&](db::Connection& connection) {
    for (const std::string& player : db::bans_ended(connection, now)) {
      lift_ban(connection, player);
      record(connection, the_operator(), {.action = "unban", .player = player, .detail = "expired"});
    }
    auto players = db::mutes_ended(connection, now);
    for (const std::string& player : players) {
      db::set_muted(connection, player, false);
      record(connection, the_operator(), {.action = "unmute", .player = player, .detail = "expired"});
    }
    return players;
  });
  for (const std::string& player : unmuted) identities_.on_muted(player, false, std::nullopt);
  co_return std::optional{Millis{}};
}

}  // namespace crownhead::server
