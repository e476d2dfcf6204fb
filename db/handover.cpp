#include "db/handover.hpp"

#include <cstdint>

#include "db/guest_games.hpp"
#include "db/records.hpp"

namespace crownhead::db {

Belongings belongings_of(Connection& connection, std::string_view guest, std::string_view account) {
  Belongings has;
  Statement row = connection.query(
      "SELECT count(*) FILTER (WHERE NOT shared), count(*) FILTER (WHERE NOT shared AND status != ?3),"
      " count(*) FILTER (WHERE NOT shared AND status != ?3 AND opponent = ?4),"
      " (SELECT count(*) FROM uploads WHERE player = ?1), count(*) FILTER (WHERE shared AND status != ?3)"
      " FROM (SELECT status, opponent, white IS ?2 OR black IS ?2 AS shared FROM games"
      "       WHERE white = ?1 OR black = ?1)",
      guest, account, Status::over, Opponent::person);
  row.step();
  row.read(has.games, has.unfinished, has.open, has.uploads, has.unfinished_between);
  return has;
}

void hand_over_challenges(Connection& connection, std::string_view guest, std::string_view account) {
  connection.run("UPDATE challenges SET challenger = ?2 WHERE challenger = ?1 AND addressee != ?2", guest,
                 account);
  connection.run("UPDATE challenges SET addressee = ?2 WHERE addressee = ?1 AND challenger != ?2", guest,
                 account);
}

std::vector<std::string> hand_over_games(Connection& connection, std::string_view guest,
                                         std::string_view account, int most) {
  std::vector<std::string> ids = connection.all(
      "SELECT id FROM games WHERE white = ?1 AND black IS NOT ?2 UNION ALL "
      "SELECT id FROM games WHERE black = ?1 AND white IS NOT ?2 AND white IS NOT ?1 LIMIT ?3",
      guest, account, most);
  for (const std::string& id : ids) {
    connection.run(
        "UPDATE games SET white = iif(white = ?1, ?2, white), black = iif(black = ?1, ?2, black) WHERE id = "
        "?3",
        guest, account, id);
    spare_guest_game(connection, id);
  }
  return ids;
}

int hand_over_uploads(Connection& connection, std::string_view guest, std::string_view account, int most) {
  const auto numbers =
      connection.all<std::int64_t>("SELECT game FROM uploads WHERE player = ? LIMIT ?", guest, most);
  for (const std::int64_t number : numbers) {
    connection.run("INSERT OR IGNORE INTO uploads (game, player) VALUES (?, ?)", number, account);
    connection.run("DELETE FROM uploads WHERE game = ? AND player = ?", number, guest);
    connection.run("DELETE FROM guest_games WHERE game = ?", number);
  }
  return static_cast<int>(numbers.size());
}

}  // namespace crownhead::db
