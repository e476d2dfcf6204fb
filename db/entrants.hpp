// A tournament's players and teams. The writing functions belong inside a transaction.
#pragma once

#include <string_view>

#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "db/tournament_records.hpp"

namespace crownhead::db {

/// In the order of entry. An account has the name that it has now.
std::vector<Entrant> load_entrants(Connection& connection, std::string_view tournament);
std::optional<Entrant> load_entrant(Connection& connection, std::string_view tournament, EntrantId id);
std::optional<Entrant> entrant_of(Connection& connection, std::string_view tournament,
                                  std::string_view account);
/// One who has no account, in any case.
std::optional<Entrant> entrant_named(Connection& connection, std::string_view tournament,
                                     std::string_view name, bool is_team);
/// In board order.
std::vector<Entrant> members_of_team(Connection& connection, EntrantId team);
/// -1 if it has nobody.
int last_place_in(Connection& connection, EntrantId team);
/// Of those on its first `boards` who have one.
std::optional<int> mean_rating_of(Connection& connection, EntrantId team, int boards);
int count_entrants(Connection& connection, std::string_view tournament, bool teams = false);

/// A new one, or a change. Its name or its account must be free.
EntrantId save_entrant(Connection& connection, const Entrant& entrant);
/// It must have no board.
void delete_entrant(Connection& connection, const Entrant& entrant);

void set_absent(Connection& connection, EntrantId id, bool absent);
/// For those who have entered after `last`, and so too late for the rounds before `round`.
void set_first_round_after(Connection& connection, std::string_view tournament, EntrantId last, int round);
/// For a round that is taken back: its absent are so again, and those who came since are in time for it.
void reopen_round(Connection& connection, const Round& round);

/// The guest under whose id the games of an entrant without an account are stored.
Player stand_in(const Entrant& entrant);

}  // namespace crownhead::db
