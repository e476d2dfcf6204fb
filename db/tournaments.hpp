// Tournaments and their logs. The writing functions belong inside a transaction.
#pragma once

#include <string_view>

#include "db/store/connection.hpp"
#include "db/tournament_records.hpp"

namespace crownhead::db {

std::optional<Tournament> load_tournament(Connection& connection, std::string_view id);
std::optional<Tournament> tournament_with_code(Connection& connection, std::string_view code);
/// A new one, or a change. Its version rises, and it is due at once.
void save_tournament(Connection& connection, Tournament tournament);
/// The same for a change of anything else in it.
void touch_tournament(Connection& connection, std::string_view id);
/// Finishes the tournament whose repeat this is, if it never began.
void end_unplayed_forerunner(Connection& connection, std::string_view id);
void delete_tournament(Connection& connection, std::string_view id);

std::vector<std::string> tournaments_due(Connection& connection, std::int64_t now);
/// Notes what the server found at `version`. It stays due if it has changed since.
void put_tournament_by(Connection& connection, std::string_view id, std::int64_t version, Phase status,
                       std::optional<std::int64_t> due_at);
int count_tournaments(Connection& connection, Phase status);

struct TournamentQuery {
  bool finished = false;
  std::optional<std::string> viewer;
  bool sees_all = false;
  bool only_entered = false;
  std::int64_t skipped = 0;
};
/// The running ones, and then the open by their times; or the finished, latest first.
std::vector<Tournament> list_tournaments(Connection& connection, const TournamentQuery& query, int most);

void add_tournament_act(Connection& connection, const TournamentAct& act);
/// Newest first, from below the number `before`.
std::vector<TournamentAct> tournament_acts(Connection& connection, std::string_view id,
                                           std::optional<std::int64_t> before, int most);

/// Whether the log has more above the number `after` than players who came and went.
bool has_acts_beside_entries(Connection& connection, std::string_view id, std::int64_t after);

}  // namespace crownhead::db
