#include "server/features/accounts/staff.hpp"

#include <optional>

#include <fmt/core.h>

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/notices.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {

Refusal taken_name(const std::string& name) {
  return not_allowed("operator.name_taken"_key, {{"name", rules::quote(name)}}).with_status(409);
}

Refusal setup_is_over() { return not_allowed("setup.over"_key); }

std::string label(const db::Player& player) {
  return fmt::format("{} ({})", rules::quote(player.name), player.id);
}

std::optional<db::Role> role_named(std::string_view name) {
  for (const db::Role role : {db::Role::member, db::Role::moderator, db::Role::organiser, db::Role::admin}) {
    if (name == name_of(role)) return role;
  }
  return std::nullopt;
}

void enrol(db::Connection& connection, db::Member member, const std::string& password_hash) {
  member.enrolled = true;
  db::add_account(connection, {member.player, password_hash, unix_now()});
  db::save_member(connection, member);
  if (member.role != db::Role::member) db::set_role(connection, member.player.id, member.role);
}

Task<std::vector<MadePassword>> Staff::make_passwords(std::size_t count) {
  const auto make = [count]() -> Answer<std::vector<MadePassword>> {
    std::vector<MadePassword> made;
    while (made.size() < count) {
      auto password = make_password();
      if (!password) return Refusal{Code::unavailable, "password.no_memory"_key};
      made.push_back(std::move(*password));
    }
    return made;
  };
  return worker_.perform(make, [] { return Refusal{Code::unavailable, "password.busy"_key}; });
}

Task<db::Player> Staff::find_account(Caller by, std::string who) {
  const db::Player player = co_await identities_.find(by, who);
  if (player.kind != db::PlayerKind::guest) co_return player;
  co_return not_allowed("operator.guest_password"_key, {{"player", label(player)}});
}

Task<db::Player> Staff::add_account(Caller by, db::Member wanted, std::string password_hash) {
  db::Player& player = wanted.player;
  player = {random_id(), db::tidy_name(player.name), player.kind};
  co_await name_fault(player.name, settings_.limits.name_characters);
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    if (db::name_is_taken(connection, player.name, player.id)) return taken_name(player.name);
    record(connection, by,
           {.action = "add_account", .player = player.id, .detail = std::string{name_of(wanted.role)}});
    enrol(connection, wanted, password_hash);
    return std::nullopt;
  });
  co_return player;
}

Task<> Staff::set_password(Caller by, db::Player account, std::string password_hash, Condition condition) {
  const auto revoked =
      co_await database_.write([&](db::Connection& connection) -> Answer<std::vector<std::string>> {
        if (auto refusal = condition ? condition(connection) : may_touch(connection, by, account.id))
          return *refusal;
        record(connection, by, {.action = "reset_password", .player = account.id});
        db::set_password_hash(connection, account.id, password_hash);
        return db::revoke_sessions_but(connection, account.id, "");
      });
  identities_.on_revoked(account.id, revoked);
  co_return Nothing{};
}

Task<std::string> Staff::reset_password(Caller by, std::string who, Condition condition) {
  const db::Player account = co_await find_account(by, who);
  const auto made = co_await make_passwords(1);
  co_await set_password(by, account, made.front().hash, condition);
  co_return made.front().text;
}

Task<db::Player> Staff::set_role(Caller by, std::string who, db::Role role) {
  const db::Player account = co_await find_account(by, who);
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    const db::Standing standing = db::standing_of(connection, account.id);
    if (standing.deleted) return no_such_player(who);
    if (standing.role == role) return std::nullopt;
    // One who cannot sign in would count as an admin, and let the last real one go.
    if (standing.banned && role != db::Role::member)
      return not_allowed("operator.banned"_key, {{"player", label(account)}});
    if (auto refusal = keep_last_admin(connection, account.id)) return refusal;
    const std::string name{name_of(role)};
    record(connection, by, {.action = "set_role", .player = account.id, .detail = name});
    db::set_role(connection, account.id, role);
    db::add_notice(connection, {.player = account.id, .kind = "role", .at = unix_now(), .text = name});
    return std::nullopt;
  });
  identities_.on_role(account.id, role);
  online_.tell_changed(account.id, "notices");
  co_return account;
}

Task<> Staff::make_first_admin(db::Player account) {
  co_await database_.write([&](db::Connection& connection) -> std::optional<Refusal> {
    if (db::count_admins(connection) > 0) return setup_is_over();
    record(connection, the_operator(), {.action = "first_admin", .player = account.id});
    db::set_role(connection, account.id, db::Role::admin);
    return std::nullopt;
  });
  identities_.on_role(account.id, db::Role::admin);
  co_return Nothing{};
}

Task<> Staff::delete_account(Caller by, std::string who) {
  const db::Player account = co_await find_account(by, who);
  co_return co_await departures_.delete_account(
      account, [&](db::Connection& connection) -> std::optional<Refusal> {
        record(connection, by, {.action = "delete_account", .player = account.id});
        return std::nullopt;
      });
}

}  // namespace crownhead::server
