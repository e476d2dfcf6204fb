#include "db/ties.hpp"

#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {

std::optional<Tie> tie_of(Connection& connection, std::string_view player, std::string_view other) {
  return connection.first<Tie>("SELECT kind FROM ties WHERE player = ? AND other = ?", player, other);
}

void set_tie(Connection& connection, std::string_view player, std::string_view other, Tie tie) {
  connection.run("REPLACE INTO ties (player, other, kind) VALUES (?, ?, ?)", player, other, tie);
}

void cut_tie(Connection& connection, std::string_view player, std::string_view other, Tie tie) {
  connection.run("DELETE FROM ties WHERE player = ? AND other = ? AND kind = ?", player, other, tie);
}

std::vector<Player> tied_to(Connection& connection, std::string_view player, Tie tie) {
  return select_rows<Player>(connection,
                             "FROM players WHERE id IN (SELECT other FROM ties WHERE player = ? AND "
                             "ties.kind = ?) ORDER BY lower(name)",
                             player, tie);
}

bool are_kept_apart(Connection& connection, std::string_view one, std::string_view other) {
  return tie_of(connection, one, other) == Tie::block || tie_of(connection, other, one) == Tie::block;
}

Tally head_to_head(Connection& connection, std::string_view player, std::string_view other) {
  Tally tally;
  for (const rules::Side side : rules::both_sides) {
    const bool white = side == rules::Side::white;
    for (const auto result : connection.all<rules::Result>(
             "SELECT result FROM games WHERE white = ? AND black = ? AND opponent = ? AND result != ?",
             white ? player : other, white ? other : player, Opponent::person, rules::Result::aborted))
      ++(result == rules::Result::draw ? tally.draws : result == win_for(side) ? tally.wins : tally.losses);
  }
  return tally;
}

}  // namespace crownhead::db
