#include "db/challenges.hpp"

#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

struct ChallengeRow {
  void each_column(const auto& visit) {
    visit("id", challenge.id);
    visit("created_at", challenge.created_at);
    visit("challenger", challenge.from.id);
    visit("addressee", challenge.to.id);
    visit("color", challenge.color);
    terms.each_column(visit);
  }

  Challenge challenge;
  TermsColumns terms;
};

/// `condition` is fixed text, in which ?1 is `key`.
std::vector<Challenge> challenges_where(Connection& connection, const std::string& condition,
                                        std::string_view key, std::int64_t since) {
  const std::string from = "FROM challenges WHERE (" + condition + ") AND +created_at >= ?2 ORDER BY +rowid";
  std::vector<Challenge> found;
  for (auto& [challenge, terms] : select_rows<ChallengeRow>(connection, from, key, since)) {
    challenge.terms = terms.read();
    for (Player* player : {&challenge.from, &challenge.to})
      *player = load_player(connection, player->id).value();
    found.push_back(std::move(challenge));
  }
  return found;
}

}  // namespace

void insert_challenge(Connection& connection, const Challenge& challenge, std::int64_t since) {
  connection.run(
      "DELETE FROM challenges WHERE rowid IN (SELECT rowid FROM challenges WHERE created_at < ? LIMIT 10)",
      since);
  add_player(connection, challenge.from);
  add_player(connection, challenge.to);
  insert_row(connection, "INSERT INTO challenges",
             ChallengeRow{challenge, TermsColumns::of(challenge.terms)});
}

std::optional<Challenge> load_challenge(Connection& connection, std::string_view id, std::int64_t since) {
  auto found = challenges_where(connection, "id = ?1", id, since);
  return found.empty() ? std::nullopt : std::optional{std::move(found.front())};
}

std::vector<Challenge> challenges_of(Connection& connection, std::string_view player, std::int64_t since) {
  return challenges_where(connection, "challenger = ?1 OR addressee = ?1", player, since);
}

bool delete_challenge(Connection& connection, std::string_view id) {
  return connection.run("DELETE FROM challenges WHERE id = ?", id) == 1;
}

bool is_on_the_clock(Connection& connection, std::string_view player) {
  return connection.any(
      "SELECT 1 FROM games WHERE (white = ?1 OR black = ?1) AND opponent = ?2 AND status = ?3"
      " AND clock_days = 0 AND +wake_at IS NOT NULL",
      player, Opponent::person, Status::playing);
}

}  // namespace crownhead::db
