// What all privileged acts share. Call these on a database thread, in the act's own transaction.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/acts.hpp"
#include "server/api/access.hpp"
#include "server/api/documents.hpp"

namespace crownhead::server {

/// Throws if the caller's role has changed since they were admitted, which undoes the act.
void require_same_role(db::Connection& connection, const Caller& by);
/// That, and then a line in the log that admins read.
void record(db::Connection& connection, const Caller& by, db::Act act);

/// Only an admin may act on somebody with a role.
std::optional<Refusal> may_touch(db::Connection& connection, const Caller& by, const std::string& player);
/// Refuses if this player is the last admin.
std::optional<Refusal> keep_last_admin(db::Connection& connection, const std::string& player);

/// The player with this id, or null.
void write_stored_player(JsonWriter& out, db::Connection& connection, const std::optional<std::string>& id);
/// The field `acts`.
void write_acts(JsonWriter& out, db::Connection& connection, const std::vector<db::Act>& acts);

}  // namespace crownhead::server
