#include "db/entrants.hpp"

#include "db/account_name.hpp"
#include "db/players.hpp"
#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

struct EntrantRow {
  void each_column(const auto& visit) {
    visit("number", entrant.id);
    visit("tournament", entrant.tournament);
    visit("account", entrant.account);
    visit("given_name", entrant.name);
    visit("rating", entrant.rating);
    visit("first_round", entrant.first_round);
    visit("withdrawn", entrant.withdrawn);
    visit("kept_out", entrant.kept_out);
    visit("absent", entrant.absent);
    visit("is_team", entrant.is_team);
    visit("team", entrant.team);
    visit("place", entrant.place);
    visit("given_key", key);
  }

  Entrant entrant;
  std::optional<std::string> key;
};

struct ShownEntrantRow : EntrantRow {
  void each_column(const auto& visit) {
    EntrantRow::each_column(visit);
    visit("coalesce(name, given_name)", entrant.name);
  }
};

std::vector<Entrant> select_entrants(Connection& connection, const std::string& where,
                                     const auto&... values) {
  std::vector<Entrant> found;
  for (auto& row : select_rows<ShownEntrantRow>(
           connection, "FROM entrants LEFT JOIN players ON id = account WHERE " + where, values...))
    found.push_back(std::move(row.entrant));
  return found;
}

}  // namespace

std::vector<Entrant> load_entrants(Connection& connection, std::string_view tournament) {
  return select_entrants(connection, "tournament = ? ORDER BY number", tournament);
}

std::optional<Entrant> load_entrant(Connection& connection, std::string_view tournament, EntrantId id) {
  return first_of(select_entrants(connection, "number = ? AND +tournament = ?", id, tournament));
}

std::optional<Entrant> entrant_of(Connection& connection, std::string_view tournament,
                                  std::string_view account) {
  return first_of(select_entrants(connection, "account = ? AND tournament = ?", account, tournament));
}

std::optional<Entrant> entrant_named(Connection& connection, std::string_view tournament,
                                     std::string_view name, bool is_team) {
  return first_of(select_entrants(connection, "tournament = ? AND given_key = ? AND is_team = ?", tournament,
                                  name_key(name), is_team));
}

std::vector<Entrant> members_of_team(Connection& connection, EntrantId team) {
  return select_entrants(connection, "team = ? ORDER BY place, number", team);
}

int last_place_in(Connection& connection, EntrantId team) {
  return connection.first<int>("SELECT place FROM entrants WHERE team = ? ORDER BY place DESC LIMIT 1", team)
      .value_or(-1);
}

std::optional<int> mean_rating_of(Connection& connection, EntrantId team, int boards) {
  return connection.first<int>(
      "SELECT CAST(round(avg(rating)) AS INTEGER) FROM (SELECT rating FROM entrants WHERE team = ? ORDER BY "
      "place LIMIT ?)"
      " HAVING count(rating) > 0",
      team, boards);
}

int count_entrants(Connection& connection, std::string_view tournament, bool teams) {
  return connection
      .first<int>("SELECT count(*) FROM entrants WHERE tournament = ? AND is_team = ?", tournament, teams)
      .value();
}

EntrantId save_entrant(Connection& connection, const Entrant& entrant) {
  EntrantRow row{entrant};
  entrant.account ? row.entrant.name.clear() : void(row.key = name_key(entrant.name));
  if (!entrant.id) {
    insert_row(connection, "INSERT INTO entrants", row);
    return connection.first<EntrantId>("SELECT last_insert_rowid()").value();
  }
  update_row(connection, "entrants", row, "number = ?", entrant.id);
  connection.run("UPDATE players SET name = ?1 WHERE id = ?2 AND name != ?1", entrant.name,
                 stand_in(entrant).id);
  return *entrant.id;
}

void delete_entrant(Connection& connection, const Entrant& entrant) {
  connection.run("DELETE FROM round_marks WHERE tournament = ? AND entrant = ?", entrant.tournament,
                 entrant.id);
  connection.run("DELETE FROM entrants WHERE number = ?", entrant.id);
}

void set_absent(Connection& connection, EntrantId id, bool absent) {
  connection.run("UPDATE entrants SET absent = ? WHERE number = ?", absent, id);
}

void set_first_round_after(Connection& connection, std::string_view tournament, EntrantId last, int round) {
  connection.run("UPDATE entrants SET first_round = ? WHERE number > ? AND +tournament = ?", round, last,
                 tournament);
}

void reopen_round(Connection& connection, const Round& round) {
  connection.run("UPDATE entrants SET first_round = ?2 WHERE tournament = ?1 AND first_round > ?2",
                 round.tournament, round.number);
  for (const Mark& mark : round.marks) {
    if (mark.kind == Mark::absent) set_absent(connection, mark.entrant, true);
  }
}

Player stand_in(const Entrant& entrant) {
  return {std::string{stand_in_prefix} + std::to_string(static_cast<std::int64_t>(entrant.id.value())),
          entrant.name};
}

}  // namespace crownhead::db
