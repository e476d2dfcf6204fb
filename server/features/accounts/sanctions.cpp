#include "server/features/accounts/sanctions.hpp"

#include <optional>

#include <fmt/core.h>

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/players.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

Refusal taken_name(const std::string& name) {
  return not_allowed("operator.name_taken"_key, {{"name", rules::quote(name)}});
}

}  // namespace

std::string label(const db::Player& player) {
  return fmt::format("{} ({})", rules::quote(player.name), player.id);
}

std::string logged(const Startup& startup, std::string sentence) {
  if (startup.done()) log::info("Operator: " + sentence);
  return sentence;
}

Sanctions::Sanctions(Api& api, const Settings& settings, Database& database, const Online& online,
                     Identities& identities, Departures& departures)
    : startup_(api.startup),
      settings_(settings),
      database_(database),
      online_(online),
      identities_(identities),
      departures_(departures) {
  Commands& commands = api.commands;
  commands.add("add-account", 3, [this](const Arguments& words) {
    return add_account(words[0], words[1], words[2] == "bot" ? db::PlayerKind::bot : db::PlayerKind::account);
  });
  commands.add("reset-password", 2,
               [this](const Arguments& words) { return reset_password(words[0], words[1]); });
  commands.add("mute", 1, [this](const Arguments& words) { return set_muted(words[0], true); });
  commands.add("unmute", 1, [this](const Arguments& words) { return set_muted(words[0], false); });
  commands.add("ban", 1, [this](const Arguments& words) { return ban(words[0]); });
  commands.add("unban", 1, [this](const Arguments& words) { return unban(words[0]); });
  commands.add("rename", 2, [this](const Arguments& words) { return rename(words[0], words[1]); });
}

Task<db::Player> Sanctions::find(std::string who) {
  auto player =
      co_await database_.read([&](db::Connection& connection) { return db::find_player(connection, who); });
  if (!player) player = online_.player(who);
  if (!player) co_return not_found("operator.no_player"_key, {{"name", rules::quote(who)}});
  co_return *player;
}

Task<std::string> Sanctions::add_account(std::string name, std::string hash, db::PlayerKind kind) {
  const db::Player player{random_id(), db::tidy_name(name), kind};
  co_await name_fault(player.name, settings_.limits.name_characters);
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    if (db::name_is_taken(connection, player.name, player.id)) return taken_name(player.name);
    db::add_account(connection, {player, hash, unix_now()});
    return std::nullopt;
  });
  co_return logged(startup_, label(player) + " has an account.");
}

Task<std::string> Sanctions::reset_password(std::string who, std::string hash) {
  const db::Player player = co_await find(who);
  if (player.kind == db::PlayerKind::guest)
    co_return not_allowed("operator.guest_password"_key, {{"player", label(player)}});
  const auto revoked = co_await database_.write([&](db::Connection& connection) {
    db::set_password_hash(connection, player.id, hash);
    return db::revoke_sessions_but(connection, player.id, "");
  });
  identities_.on_revoked(player.id, revoked);
  co_return logged(startup_, label(player) + " has a new password, and is signed out everywhere.");
}

Task<std::string> Sanctions::set_muted(std::string who, bool muted) {
  const db::Player player = co_await find(who);
  co_await database_.write([&](db::Connection& connection) {
    db::add_player(connection, player);
    db::set_muted(connection, player.id, muted);
  });
  identities_.on_muted(player.id, muted);
  co_return logged(startup_, label(player) + (muted ? " is muted." : " is not muted."));
}

Task<std::string> Sanctions::ban(std::string who) {
  const db::Player player = co_await find(who);
  co_await departures_.ban(player);
  co_return logged(startup_, label(player) + " is banned.");
}

Task<std::string> Sanctions::unban(std::string who) {
  const db::Player player = co_await find(who);
  co_await database_.write([&](db::Connection& connection) {
    db::set_banned(connection, player.id, false);
    db::end_departure(connection, {player.id, db::Departure::Kind::ban});
  });
  co_return logged(startup_, label(player) + " is not banned.");
}

Task<std::string> Sanctions::rename(std::string who, std::string name) {
  const db::Player player = co_await find(who);
  name = db::tidy_name(name);
  // "Guest" is what a guest without a name is called.
  const bool unnames_guest = player.kind == db::PlayerKind::guest && name == "Guest";
  if (!unnames_guest) co_await name_fault(name, settings_.limits.name_characters);
  const db::Player renamed = co_await database_.write([&](db::Connection& connection) -> Answer<db::Player> {
    if (!unnames_guest && db::name_is_taken(connection, name, player.id)) return taken_name(name);
    db::add_player(connection, player);
    db::impose_name(connection, {player.id, name});
    return db::load_player(connection, player.id).value();
  });
  identities_.on_renamed(renamed);
  co_return logged(startup_, fmt::format("{} is now {}.", label(player), rules::quote(renamed.name)));
}

}  // namespace crownhead::server
