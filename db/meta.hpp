// The few single values that a database keeps.
#pragma once

#include <string>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

/// Play time counts the milliseconds that a server has run on this database, so it stands still while none
/// does. Clocks and deadlines are kept in it, and downtime is therefore charged to nobody. A server starts
/// from the last stored value, and stores it again with each timed move and about once a second between.
Instant load_play_time(Connection& connection);
/// Never moves the stored time back.
void save_play_time(Connection& connection, Instant now);

/// Writes about as much as a busy commit does, to show that there is room for play and not just for one page.
void write_probe(Connection& connection);
void remove_probe(Connection& connection);

/// The key that signs guests' tokens. `fresh` becomes the key if there is none yet.
std::string token_key(Connection& connection, std::string_view fresh);

}  // namespace crownhead::db
