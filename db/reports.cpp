#include "db/reports.hpp"

#include "db/store/columns.hpp"

namespace crownhead::db {

std::int64_t add_report(Connection& connection, const Report& report, const std::vector<ReportLine>& chat) {
  insert_row(connection, "INSERT INTO reports", report);
  const auto number = connection.first<std::int64_t>("SELECT last_insert_rowid()").value();
  for (ReportLine line : chat) {
    line.report = number;
    insert_row(connection, "INSERT INTO report_lines", line);
  }
  return number;
}

std::optional<Report> load_report(Connection& connection, std::int64_t number) {
  return select_row<Report>(connection, "FROM reports WHERE number = ?", number);
}

std::vector<Report> list_reports(Connection& connection, bool open, std::optional<std::int64_t> cursor,
                                 int most) {
  return open ? select_rows<Report>(connection,
                                    "FROM reports WHERE open = 1 AND number > ? ORDER BY number LIMIT ?",
                                    cursor.value_or(0), most)
              : select_rows<Report>(connection,
                                    "FROM reports WHERE open = 0 AND number < ? ORDER BY number DESC LIMIT ?",
                                    cursor.value_or(INT64_MAX), most);
}

std::vector<Report> list_reports_about(Connection& connection, std::string_view player,
                                       std::optional<bool> open, std::optional<std::int64_t> cursor,
                                       int most) {
  return select_rows<Report>(connection,
                             "FROM reports WHERE player = ? AND open = coalesce(?, open) AND number < ?"
                             " ORDER BY number DESC LIMIT ?",
                             player, open, cursor.value_or(INT64_MAX), most);
}

std::vector<ReportLine> chat_of_report(Connection& connection, std::int64_t number) {
  return select_rows<ReportLine>(connection, "FROM report_lines WHERE report = ? ORDER BY rowid", number);
}

void set_report_open(Connection& connection, std::int64_t number, bool open,
                     const std::optional<std::string>& closed_by) {
  connection.run("UPDATE reports SET open = ?, closed_by = ? WHERE number = ?", open, closed_by, number);
}

int count_open_reports(Connection& connection) {
  return connection.first<int>("SELECT count(*) FROM reports WHERE open = 1").value();
}

std::vector<std::string> subjects_of(Connection& connection, const Report& report) {
  if (report.player) return {*report.player};
  return connection.all(
      "SELECT players.id FROM games JOIN players ON players.id IN (white, black) WHERE games.id = ?",
      report.game);
}

std::map<std::string, int> count_open_reports_about_staff(Connection& connection) {
  std::map<std::string, int> counts;
  for (const std::string& player : connection.all(
           "SELECT accounts.player FROM reports LEFT JOIN games ON games.id = game AND reports.player IS NULL"
           " JOIN accounts ON accounts.player IN (reports.player, white, black) WHERE role != 0 AND open = "
           "1"))
    ++counts[player];
  return counts;
}

int count_reports_about(Connection& connection, std::string_view player) {
  return connection.first<int>("SELECT count(*) FROM reports WHERE player = ?", player).value();
}

void save_engine_score(Connection& connection, const EngineScore& score) {
  if (connection.any("SELECT 1 FROM games WHERE id = ?", score.game))
    insert_row(connection, "REPLACE INTO engine_scores", score);
}

std::optional<EngineScore> load_engine_score(Connection& connection, std::string_view game,
                                             rules::Side side) {
  return select_row<EngineScore>(connection, "FROM engine_scores WHERE game = ? AND side = ?", game, side);
}

std::vector<std::string> recent_games_of(Connection& connection, std::string_view player, int least, int most,
                                         int count) {
  return connection.all(
      "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND opponent = ?2 AND result != ?3 AND ply "
      "BETWEEN ?4 AND ?5"
      " ORDER BY +number DESC LIMIT ?6",
      player, Opponent::person, rules::Result::aborted, least, most, count);
}

}  // namespace crownhead::db
