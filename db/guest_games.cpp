#include "db/guest_games.hpp"

#include <array>

#include "db/games.hpp"
#include "db/records.hpp"

namespace crownhead::db {
namespace {

struct Candidate {
  std::string id;
  std::array<std::optional<std::string>, 2> players;
  bool spared = false;
};

std::vector<Candidate> oldest(Connection& connection, std::int64_t time, int most) {
  Statement row = connection.query(
      "SELECT games.id, white, black, (opponent = ? AND NOT private) OR EXISTS ("
      "  SELECT 1 FROM players WHERE players.id IN"
      "    (SELECT white UNION ALL SELECT black UNION ALL SELECT player FROM uploads WHERE uploads.game = "
      "number)"
      "  AND (deleted OR EXISTS (SELECT 1 FROM accounts WHERE player = players.id)))"
      " FROM guest_games CROSS JOIN games ON number = guest_games.game WHERE since < ? ORDER BY since LIMIT "
      "?",
      Opponent::import, time, most);
  std::vector<Candidate> games;
  while (row.step()) {
    Candidate& game = games.emplace_back();
    row.read(game.id, game.players[0], game.players[1], game.spared);
  }
  return games;
}

/// Their token still works, and their next game stores them again.
void delete_guest_without_games(Connection& connection, const std::string& id) {
  connection.run(
      "DELETE FROM players WHERE id = ?1 AND kind = ?2 AND NOT (muted OR banned OR deleted OR name_imposed)"
      " AND NOT EXISTS (SELECT 1 FROM reports WHERE player = ?1 AND open)"
      " AND NOT EXISTS (SELECT 1 FROM games WHERE white = ?1)"
      " AND NOT EXISTS (SELECT 1 FROM games WHERE black = ?1)"
      " AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1 OR addressee = ?1)",
      id, PlayerKind::guest);
}

}  // namespace

bool has_guest_games_before(Connection& connection, std::int64_t time) {
  return connection.any("SELECT 1 FROM guest_games WHERE since < ?", time);
}

std::vector<DeletedGame> delete_guest_games_before(Connection& connection, std::int64_t time, int most) {
  std::vector<DeletedGame> deleted;
  for (const Candidate& game : oldest(connection, time, most)) {
    spare_guest_game(connection, game.id);
    if (game.spared) continue;
    deleted.push_back({game.id, delete_game(connection, game.id)});
    for (const auto& player : game.players) {
      if (player) delete_guest_without_games(connection, *player);
    }
  }
  return deleted;
}

void renew_guest_game(Connection& connection, std::string_view id, std::int64_t time) {
  connection.run("UPDATE guest_games SET since = ? WHERE game = (SELECT number FROM games WHERE id = ?)",
                 time, id);
}

void spare_guest_game(Connection& connection, std::string_view id) {
  connection.run("DELETE FROM guest_games WHERE game = (SELECT number FROM games WHERE id = ?)", id);
}

}  // namespace crownhead::db
