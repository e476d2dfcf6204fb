#include "server/features/accounts/acts.hpp"

#include <optional>

#include "db/members.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {

void require_same_role(db::Connection& connection, const Caller& by) {
  if (by.player && db::standing_of(connection, by.player->id).role != by.role)
    throw db::Error{"an act was stopped, as its author's role has changed", false};
}

void record(db::Connection& connection, const Caller& by, db::Act act) {
  require_same_role(connection, by);
  if (by.player) act.actor = by.player->id;
  act.at = unix_now();
  db::add_act(connection, act);
}

std::optional<Refusal> may_touch(db::Connection& connection, const Caller& by, const std::string& player) {
  if (by.role == db::Role::admin || db::standing_of(connection, player).role == db::Role::member)
    return std::nullopt;
  return not_allowed("role.protected"_key);
}

std::optional<Refusal> keep_last_admin(db::Connection& connection, const std::string& player) {
  if (db::standing_of(connection, player).role != db::Role::admin || db::count_admins(connection) > 1)
    return std::nullopt;
  return not_allowed("role.last_admin"_key).with_status(409);
}

void write_stored_player(JsonWriter& out, db::Connection& connection, const std::optional<std::string>& id) {
  id ? write_player(out, db::player_or_deleted(connection, *id)) : void(out.null());
}

void write_acts(JsonWriter& out, db::Connection& connection, const std::vector<db::Act>& acts) {
  write_list(out, "acts", acts, [&](JsonWriter& entry, const db::Act& act) {
    entry.begin_object()
        .field("id", act.number)
        .field("at", protocol::iso_time(act.at))
        .field("action", act.action);
    write_stored_player(entry.key("by"), connection, act.actor);
    write_stored_player(entry.key("player"), connection, act.player);
    entry.field("game", act.game)
        .field("group", act.group_name)
        .field("until", time_if_any(act.until))
        .field("detail", act.detail)
        .end_object();
  });
}

}  // namespace crownhead::server
