// Players' reports, and what the engine found for moderators. The writing functions belong inside a
// transaction.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

struct Report {
  std::string reporter;
  std::optional<std::string> player;
  std::string reason;
  std::optional<std::string> game;
  /// Seconds since 1970.
  std::int64_t created_at = 0;
  bool open = true;
  std::optional<std::string> closed_by;
  /// Nothing until it is stored.
  std::optional<std::int64_t> number;
};

void each_column(Report& report, const auto& visit) {
  visit("number", report.number);
  visit("created_at", report.created_at);
  visit("reporter", report.reporter);
  visit("player", report.player);
  visit("reason", report.reason);
  visit("game", report.game);
  visit("open", report.open);
  visit("closed_by", report.closed_by);
}

/// A line of chat, as it was when the report was made.
struct ReportLine {
  std::string player;
  std::string text;
  bool reported = false;
  std::int64_t report = 0;
};

void each_column(ReportLine& line, const auto& visit) {
  visit("report", line.report);
  visit("player", line.player);
  visit("text", line.text);
  visit("reported", line.reported);
}

/// Gives its number.
std::int64_t add_report(Connection& connection, const Report& report, const std::vector<ReportLine>& chat);
std::optional<Report> load_report(Connection& connection, std::int64_t number);
/// Open ones oldest first, or closed ones newest first, from past the number `cursor`.
std::vector<Report> list_reports(Connection& connection, bool open, std::optional<std::int64_t> cursor,
                                 int most);
/// Those about one player, newest first, from past the number `cursor`. Without `open`, they have either
/// status.
std::vector<Report> list_reports_about(Connection& connection, std::string_view player,
                                       std::optional<bool> open, std::optional<std::int64_t> cursor,
                                       int most);
std::vector<ReportLine> chat_of_report(Connection& connection, std::int64_t number);
void set_report_open(Connection& connection, std::int64_t number, bool open,
                     const std::optional<std::string>& closed_by);
int count_open_reports(Connection& connection);
/// The player whom it names, or else those of its game.
std::vector<std::string> subjects_of(Connection& connection, const Report& report);
/// For each player who has a role and is the subject of any.
std::map<std::string, int> count_open_reports_about_staff(Connection& connection);
int count_reports_about(Connection& connection, std::string_view player);

/// How one side's moves in a game compare with the engine's.
struct EngineScore {
  std::string game;
  rules::Side side{};
  int moves = 0;
  int matched = 0;
  /// Of all those moves, in thousandths of a point.
  int loss = 0;

  bool operator==(const EngineScore&) const = default;
};

void each_column(EngineScore& score, const auto& visit) {
  visit("game", score.game);
  visit("side", score.side);
  visit("moves", score.moves);
  visit("matched", score.matched);
  visit("loss", score.loss);
}

/// Stores nothing if the game has been removed meanwhile.
void save_engine_score(Connection& connection, const EngineScore& score);
std::optional<EngineScore> load_engine_score(Connection& connection, std::string_view game, rules::Side side);
/// The ids of the player's last games against people that were played to an end, with `least` to `most`
/// plies.
std::vector<std::string> recent_games_of(Connection& connection, std::string_view player, int least, int most,
                                         int count);

}  // namespace crownhead::db
