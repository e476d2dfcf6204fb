#include "server/features/tournaments/writing.hpp"

#include <algorithm>
#include <span>

#include "competition/knockout.hpp"
#include "competition/tie_breaks.hpp"
#include "protocol/events.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t scores_shown = 12;
constexpr std::size_t rows_in_an_event = 10;
constexpr std::size_t boards_in_an_event = 12;

void write_board_game(JsonWriter& out, const db::BoardGame& game) {
  out.begin_object()
      .field("nth", game.nth)
      .field("white", text_of(game.white))
      .field("black", text_of(game.black));
  out.field("result", result_names(game.result)).field("forfeit", game.forfeit).field("game", game.game);
  out.field("playing", game.playing)
      .field("play_off", game.play_off)
      .field("ready", text_of(game.ready_now(unix_now())));
  if (game.late) out.field("late", true);
  out.field("version", game.version).end_object();
}

}  // namespace

void write_progress_fields(JsonWriter& out, const db::Tournament& tournament, const Headway& progress) {
  out.field("id", tournament.id)
      .field("version", tournament.version)
      .field("status", phase_names(progress.status));
  out.field("round", progress.rounds).field("entrant_count", progress.players);
  out.field("paused", tournament.paused_at.has_value());
  out.field("starts_at",
            time_if_any(tournament.started_at ? tournament.started_at : tournament.plan.starts_at));
  out.field("ends_at", time_if_any(tournament.ends_at))
      .field("next_round_at", time_if_any(progress.next_round_at));
}

void write_progress_fields(JsonWriter& out, const View& view) {
  write_progress_fields(
      out, view.tournament,
      {view.status, static_cast<int>(view.rounds.size()), view.player_count, view.next_round_at()});
}

void write_heading_fields(JsonWriter& out, const db::Plan& plan) {
  out.field("name", plan.name)
      .field("system", system_names(plan.format.system))
      .field("venue", venue_names(plan.venue));
  protocol::write_option_fields(out, plan.terms);
  protocol::write_time_control(out.key("clock"), plan.terms.clock);
}

void write_row(JsonWriter& out, const View& view, const StandingRow& row) {
  const db::Entrant& entrant = *row.entrant;
  out.begin_object().field("rank", row.rank).field("player", text_of(entrant.id)).field("name", entrant.name);
  out.field("account", entrant.account).field("rating", entrant.rating).field("seed", row.seed);
  out.field("points", row.points).key("tie_breaks").begin_object();
  const auto tie_breaks = tie_breaks_of(view.event.settings);
  for (std::size_t at = 0; at < row.tie_breaks.size(); ++at)
    out.field(id_of(tie_breaks[at]), row.tie_breaks[at]);
  out.end_object();
  if (view.format().micro_match || (view.format().has_matches() && entrant.is_team))
    out.field("board_points", row.board_points);
  out.field("played", row.played).field("performance", row.performance).field("withdrawn", entrant.withdrawn);
  out.field("absent", entrant.absent).field("team", text_of(entrant.team));
  if (entrant.kept_out) out.field("kept_out", true);
  if (view.format().system == db::System::arena && !entrant.is_team) {
    write_texts(out.field("streak", row.streak), "scores",
                std::span{row.scores}.last(std::min(scores_shown, row.scores.size())));
  }
  out.end_object();
}

void write_rows(JsonWriter& out, std::string_view name, const View& view,
                const std::vector<StandingRow>& rows, std::size_t offset, std::size_t limit) {
  const auto rest = std::span{rows}.subspan(std::min(offset, rows.size()));
  write_list(out, name, rest.first(std::min(limit, rest.size())),
             [&](JsonWriter& item, const StandingRow& row) { write_row(item, view, row); });
}

void write_board(JsonWriter& out, const db::Plan& plan, const db::Board& board) {
  const competition::Board plain = as_board(board);
  const competition::Game outcome = outcome_of(plain);
  std::optional<std::string> last_game;
  for (const db::BoardGame& game : board.games) {
    if (game.game) last_game = game.game;
  }
  out.begin_object().field("board", board.number).field("white", text_of(board.white));
  out.field("black", text_of(board.black)).field("result", result_names(outcome.result));
  write_list(out.field("forfeit", outcome.forfeit).field("game", last_game), "games", board.games,
             write_board_game);
  if (plan.format.system == db::System::knockout) out.field("winner", text_of(who_advances(plain)));
  out.end_object();
}

void write_round(JsonWriter& out, const db::Plan& plan, const db::Round& round,
                 const std::function<bool(const db::Board&)>& wanted, std::optional<EntrantId> about) {
  out.begin_object().field("number", round.number).field("started", round.started);
  write_texts(out, "opening", words_in(round.opening));
  write_list(out, "boards", round.boards, [&](JsonWriter& item, const db::Board& board) {
    if (!wanted || wanted(board)) write_board(item, plan, board);
  });
  std::vector<std::string> byes;
  std::vector<std::string> absent;
  write_list(out, "grants", round.marks, [&](JsonWriter& item, const db::Mark& mark) {
    if (about && mark.entrant != about) return;
    if (mark.kind == db::Mark::grant) {
      item.begin_object().field("player", text_of(mark.entrant)).field("points", mark.points).end_object();
    } else {
      (mark.kind == db::Mark::bye ? byes : absent).push_back(text_of(mark.entrant));
    }
  });
  write_texts(out.field("bye", byes.empty() ? std::nullopt : std::optional{byes.front()}), "byes", byes);
  write_texts(out, "absent", absent);
  out.end_object();
}

std::string board_document(const db::Plan& plan, const db::Board& board) {
  JsonWriter out;
  write_board(out, plan, board);
  return out.take();
}

std::string tournament_message(const View& view) {
  JsonWriter out = protocol::begin_event("tournament");
  write_progress_fields(out.field("tournament", view.tournament.id).key("state").begin_object(), view);
  write_rows(out.end_object(), "standings", view, view.standings, 0, rows_in_an_event);
  if (view.format().team_boards && !view.format().has_matches())
    write_rows(out, "teams", view, view.others, 0, rows_in_an_event);
  const auto top = std::span{view.in_play}.first(std::min(boards_in_an_event, view.in_play.size()));
  write_list(out, "boards", top, [&](JsonWriter& item, const db::BoardGame* game) {
    item.begin_object().field("round", game->round).field("board", game->board).field("game", game->game);
    item.field("white", view.entrant(game->white)->name)
        .field("black", view.entrant(game->black)->name)
        .end_object();
  });
  return out.field("playing", view.in_play.size()).end_object().take();
}

}  // namespace crownhead::server
