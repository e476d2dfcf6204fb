#include "db/tournaments.hpp"

#include <limits>

#include "db/store/columns.hpp"

namespace crownhead::db {
namespace {

void format_columns(Format& format, const auto& visit) {
  visit("system", format.system);
  visit("cycles", format.cycles);
  visit("game_order", format.order);
  visit("micro_match", format.micro_match);
  visit("team_boards", format.team_boards);
  visit("host", format.host);
  visit("fen", format.fen);
  visit("moves", format.moves);
}

void plan_columns(Plan& plan, const auto& visit) {
  format_columns(plan.format, visit);
  visit("name", plan.name);
  visit("description", plan.description);
  visit("venue", plan.venue);
  visit("entry", plan.entry);
  visit("club_group", plan.group);
  visit("starts_at", plan.starts_at);
  visit("round_times", plan.round_times);
  visit("automatic", plan.automatic);
  visit("interval", plan.interval);
  visit("repeat", plan.repeat);
  visit("time_zone", plan.time_zone);
  visit("duration", plan.duration);
  visit("wait", plan.wait);
  visit("draws_from_move", plan.draws_from_move);
  visit("rounds", plan.rounds);
  visit("scoring", plan.scoring);
  visit("tie_breaks", plan.tie_breaks);
  visit("unplayed", plan.unplayed);
  visit("top_value", plan.keizer.top_value);
  visit("memory", plan.keizer.memory);
  visit("absent_sixths", plan.keizer.absent_sixths);
  visit("odd_sixths", plan.keizer.odd_sixths);
  visit("play_off", plan.play_off);
  visit("play_off_initial", plan.play_off_clock.initial);
  visit("play_off_increment", plan.play_off_clock.increment);
  visit("host_colour", plan.host_colour);
  visit("host_extra", plan.host_extra);
}

struct TournamentRow {
  void each_column(const auto& visit) {
    visit("number", tournament.number);
    visit("id", tournament.id);
    visit("organiser", tournament.organiser);
    visit("code", tournament.code);
    visit("revision", tournament.revision);
    visit("version", tournament.version);
    visit("status", tournament.status);
    visit("due_at", tournament.due_at);
    visit("started_at", tournament.started_at);
    visit("ends_at", tournament.ends_at);
    visit("paused_at", tournament.paused_at);
    visit("ended", tournament.ended);
    visit("held", tournament.held);
    visit("next", tournament.next);
    plan_columns(tournament.plan, visit);
    terms.each_column(visit);
  }

  Tournament tournament;
  TermsColumns terms;
};

struct TournamentActRow {
  void each_column(const auto& visit) {
    visit("number", act.number);
    visit("tournament", act.tournament);
    visit("at", act.at);
    visit("actor", act.actor);
    visit("action", act.action);
    visit("round", act.round);
    visit("board", act.board);
    visit("nth", act.nth);
    visit("entrant", act.entrant);
    visit("was", act.before);
    visit("became", act.after);
  }

  TournamentAct act;
};

std::vector<Tournament> select_tournaments(Connection& connection, const std::string& where,
                                           const auto&... values) {
  std::vector<Tournament> found;
  for (auto& [tournament, terms] :
       select_rows<TournamentRow>(connection, "FROM tournaments " + where, values...)) {
    tournament.plan.terms = terms.read();
    found.push_back(std::move(tournament));
  }
  return found;
}

}  // namespace

std::optional<Tournament> load_tournament(Connection& connection, std::string_view id) {
  return first_of(select_tournaments(connection, "WHERE id = ?", id));
}

std::optional<Tournament> tournament_with_code(Connection& connection, std::string_view code) {
  return first_of(select_tournaments(connection, "WHERE code = ?", code));
}

void save_tournament(Connection& connection, Tournament tournament) {
  ++tournament.version;
  tournament.due_at = 0;
  const TournamentRow row{tournament, TermsColumns::of(tournament.plan.terms)};
  tournament.number ? update_row(connection, "tournaments", row, "number = ?", tournament.number)
                    : insert_row(connection, "INSERT INTO tournaments", row);
}

void touch_tournament(Connection& connection, std::string_view id) {
  connection.run("UPDATE tournaments SET version = version + 1, due_at = 0 WHERE id = ?", id);
}

void end_unplayed_forerunner(Connection& connection, std::string_view id) {
  connection.run(
      "UPDATE tournaments SET ended = 1, version = version + 1, due_at = 0 WHERE status = ? AND next = ? AND "
      "started_at IS NULL",
      Phase::open, id);
}

void delete_tournament(Connection& connection, std::string_view id) {
  connection.run("DELETE FROM tournaments WHERE id = ?", id);
}

std::vector<std::string> tournaments_due(Connection& connection, std::int64_t now) {
  return connection.all("SELECT id FROM tournaments WHERE due_at <= ?", now);
}

void put_tournament_by(Connection& connection, std::string_view id, std::int64_t version, Phase status,
                       std::optional<std::int64_t> due_at) {
  connection.run("UPDATE tournaments SET status = ?, due_at = iif(version = ?, ?, 0) WHERE id = ?", status,
                 version, due_at, id);
}

int count_tournaments(Connection& connection, Phase status) {
  return connection.first<int>("SELECT count(*) FROM tournaments WHERE status = ?", status).value();
}

std::vector<Tournament> list_tournaments(Connection& connection, const TournamentQuery& query, int most) {
  const std::string order = query.finished
                                ? "status = 2 ORDER BY coalesce(started_at, 0) DESC, number DESC"
                                : "status < 2 ORDER BY status DESC, starts_at NULLS LAST, number DESC";
  return select_tournaments(
      connection,
      "WHERE (id IN (SELECT tournament FROM entrants WHERE account = ?1) OR (NOT ?2 AND (?3 OR entry IN (?4, "
      "?5)"
      " OR club_group IN (SELECT club_group FROM group_members WHERE player = ?1)))) AND " +
          order + " LIMIT ?6 OFFSET ?7",
      query.viewer, query.only_entered, query.sees_all, Entry::open, Entry::closed, most, query.skipped);
}

void add_tournament_act(Connection& connection, const TournamentAct& act) {
  insert_row(connection, "INSERT INTO tournament_acts", TournamentActRow{act});
}

std::vector<TournamentAct> tournament_acts(Connection& connection, std::string_view id,
                                           std::optional<std::int64_t> before, int most) {
  std::vector<TournamentAct> acts;
  for (TournamentActRow& row : select_rows<TournamentActRow>(
           connection,
           "FROM tournament_acts WHERE tournament = ? AND number < ? ORDER BY number DESC LIMIT ?", id,
           before.value_or(std::numeric_limits<std::int64_t>::max()), most))
    acts.push_back(std::move(row.act));
  return acts;
}

bool has_acts_beside_entries(Connection& connection, std::string_view id, std::int64_t after) {
  return connection.any(
      "SELECT 1 FROM tournament_acts WHERE tournament = ? AND number > ? AND action NOT IN ('enter', "
      "'withdraw', 'return')",
      id, after);
}

}  // namespace crownhead::db
