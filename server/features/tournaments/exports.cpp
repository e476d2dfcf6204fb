#include "server/features/tournaments/exports.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/chrono.h>

#include "competition/tie_breaks.hpp"
#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "rules/pdn/writer.hpp"
#include "server/features/clubs/csv.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/features/tournaments/scoring.hpp"
#include "server/runtime/loop.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

std::string cell_of(double number) { return fmt::format("{}", std::round(number * 100) / 100); }
std::string cell_of(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

std::string table_csv(const View& view, const std::vector<StandingRow>& rows,
                      const std::vector<competition::TieBreak>& tie_breaks) {
  const bool with_teams = !rows.empty() && rows.front().entrant->team;
  Cells headings{"rank", "name", "rating", "points"};
  for (const competition::TieBreak tie_break : tie_breaks) headings.emplace_back(id_of(tie_break));
  headings.insert(headings.end(), {"played", "performance"});
  if (with_teams) headings.emplace_back("team");
  std::string text = write_csv_row(headings);
  for (const StandingRow& row : rows) {
    Cells cells{std::to_string(row.rank), row.entrant->name, cell_of(row.entrant->rating),
                cell_of(row.points)};
    for (const double value : row.tie_breaks) cells.push_back(cell_of(value));
    cells.insert(cells.end(), {std::to_string(row.played), cell_of(row.performance)});
    if (with_teams) cells.push_back(view.entrant(row.entrant->team)->name);
    text += write_csv_row(cells);
  }
  return text;
}

/// RFC 5545: a text's specials get a backslash, and a line is folded at 75 bytes.
std::string calendar_line(std::string_view name, std::string_view value) {
  std::string line = fmt::format("{}:", name);
  std::size_t start = 0;
  while (!value.empty()) {
    std::string character{unicode::first_character(value)};
    value.remove_prefix(character.size());
    if (character == "\r") continue;
    if (character.find_first_of("\\;,\n") == 0) character = "\\" + (character == "\n" ? "n" : character);
    if (line.size() - start + character.size() > 75) start = line.append("\r\n ").size() - 1;
    line += character;
  }
  return line + "\r\n";
}

std::string calendar_time(std::int64_t time) { return fmt::format("{:%Y%m%dT%H%M%SZ}", fmt::gmtime(time)); }

/// The seconds of a round, reckoned at 60 moves a game.
std::int64_t length_of_round(const db::Plan& plan) {
  if (plan.format.system == db::System::arena) return plan.duration;
  if (!db::is_real_time(plan.terms.clock)) return 7200;
  const auto [initial, increment] = plan.terms.clock->allowance[rules::Side::white];
  return (plan.format.micro_match ? 4 : 2) * (initial + 60 * increment) / std::chrono::seconds{1};
}

}  // namespace

std::string standings_csv(const View& view) {
  const std::string standings = table_csv(view, view.standings, tie_breaks_of(view.event.settings));
  return view.others.empty() ? standings : standings + "\r\n" + table_csv(view, view.others, {});
}

Answer<std::string> calendar_of(const View& view) {
  const db::Plan& plan = view.plan();
  if (!plan.starts_at) return conflict("tournament.no_times"_key);
  const bool by_round = time_of_round(plan, 2).has_value();
  std::string text = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Crownhead//Tournament//EN\r\n";
  for (int round = 1; const auto time = time_of_round(plan, round); ++round) {
    const std::int64_t length = length_of_round(plan) * (by_round ? 1 : plan.rounds.value_or(1));
    text +=
        "BEGIN:VEVENT\r\n" + calendar_line("UID", fmt::format("{}-{}@crownhead", view.tournament.id, round));
    text += calendar_line("SEQUENCE", std::to_string(view.tournament.revision));
    text +=
        calendar_line("DTSTAMP", calendar_time(unix_now())) + calendar_line("DTSTART", calendar_time(*time));
    text += calendar_line(
        "DTEND",
        calendar_time(std::min(*time + length, time_of_round(plan, round + 1).value_or(*time + length))));
    text += calendar_line("SUMMARY", by_round ? fmt::format("{} ({})", plan.name, round) : plan.name);
    if (!plan.description.empty()) text += calendar_line("DESCRIPTION", plan.description);
    text += "END:VEVENT\r\n";
  }
  return text + "END:VCALENDAR\r\n";
}

std::string games_pdn(db::Connection& connection, const View& view,
                      std::span<const db::BoardGame* const> games) {
  std::string text;
  for (const db::BoardGame* game : games) {
    auto stored = game->game ? db::load_game(connection, *game->game) : std::nullopt;
    const db::GameRecord played = stored ? *stored : wooden_game(connection, view.tournament, *game);
    rules::pdn::Record record = pdn_of_played(played, replay(played));
    if (!stored) std::erase_if(record.tags, [](const rules::pdn::Tag& tag) { return tag.name == "GameId"; });
    db::set_event_tags(record, view.tournament, *game);
    if (view.format().has_matches()) {
      record.tags.push_back({"WhiteTeam", view.entrant(view.entrant(game->white)->team)->name});
      record.tags.push_back({"BlackTeam", view.entrant(view.entrant(game->black)->team)->name});
    }
    text += write_game(record);
  }
  return text;
}

}  // namespace crownhead::server
