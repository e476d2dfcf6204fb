#include "server/features/tournaments/starter.hpp"

#include <algorithm>

#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/features/tournaments/scoring.hpp"
#include "server/live/line.hpp"
#include "server/live/new_game.hpp"
#include "server/runtime/stride.hpp"

namespace crownhead::server {
namespace {

/// So many share a commit, and other games' moves wait for no more.
constexpr std::size_t games_a_stride = 4;

Answer<db::GameRecord> record_for(const View& view, const db::BoardGame& game, const Settings& settings) {
  const db::Plan& plan = view.plan();
  const std::string& opening = view.round(game.round)->opening;
  auto line = play_line(plan.terms.variant, plan.format.fen.value_or(""), words_in(opening), settings.limits);
  if (!line) return line.error();
  rules::Terms terms = plan.terms;
  if (!opening.empty()) terms.random_opening = false;
  if (game.play_off) terms.clock = play_off_clock_of(plan);
  if (view.host != nullptr && db::is_real_time(terms.clock))
    terms.clock->allowance[game.white == view.host->id ? Side::white : Side::black].initial +=
        std::chrono::seconds{plan.host_extra};
  const auto player = [&](std::optional<EntrantId> id) {
    return db::Player{view.entrant(id)->account.value(), view.entrant(id)->name, db::PlayerKind::account};
  };
  db::GameRecord record = game_between(terms, player(game.white), player(game.black), Side::white,
                                       has_private_games(plan, settings.private_games));
  record.paired = true;
  record.initial_fen = plan.format.fen;
  if (!opening.empty()) begin_with(record, std::move(*line));
  return record;
}

/// The game as it is stored, if it is still as the view had it and may start.
Answer<db::BoardGame> still_due(db::Connection& connection, const db::Tournament& tournament,
                                const db::BoardGame& seen) {
  const auto board = db::load_board(connection, seen.tournament, seen.round, seen.board);
  if (!board || seen.nth > std::ssize(board->games) || tournament.paused_at) return has_moved_on();
  const db::BoardGame& game = board->games[seen.nth - 1];
  if (game.version != seen.version || !game.waits_to_start()) return has_moved_on();
  return game;
}

}  // namespace

Starter::Starter(const Settings& settings, Loop& loop, Database& database, LiveGames& games,
                 Registry& registry, Usher& usher)
    : settings_(settings),
      loop_(loop),
      database_(database),
      games_(games),
      registry_(registry),
      usher_(usher) {
  games.on_end(std::string{db::tournament_origin},
               [&usher](db::Connection& connection, const db::GameRecord& game) {
                 const auto is_missing = [&](Side side) {
                   return game.aborted_by == side ||
                          (game.abort_cause == db::AbortCause::no_first_move &&
                           game.ply == game.opening_plies && usher.is_unreached(game.seats[side]->player.id));
                 };
                 take_result(connection, game, {is_missing(Side::white), is_missing(Side::black)});
               });
}

Task<> Starter::in_strides(std::size_t count, std::function<Task<>(std::size_t)> step) {
  for (std::size_t at = 0; at < count;) {
    std::vector<Task<>> steps;
    while (at < count && steps.size() < games_a_stride) steps.push_back(step(at++));
    const bool all_well = co_await take_stride(loop_, std::move(steps));
    if (!all_well) co_return protocol::unavailable();
  }
  co_return Nothing{};
}

Task<> Starter::mend_games(const View& view) {
  if (view.plan().venue == db::Venue::board && view.in_play.empty() && view.called_off.empty())
    co_return Nothing{};
  const bool paused = view.tournament.paused_at.has_value();
  const auto out_of_step = co_await database_.browse(
      [&](db::Connection& connection) { return db::games_in_play(connection, view.tournament.id, !paused); });
  co_await in_strides(view.called_off.size(), [&](std::size_t at) {
    return rule(view.called_off[at], CallOff{db::AbortCause::arbiter});
  });
  co_return co_await in_strides(out_of_step.size(),
                                [&](std::size_t at) { return rule(out_of_step[at], Pause{paused}); });
}

Task<> Starter::rule(std::string game, Ruling ruling) {
  LiveGame* live = co_await games_.reach(game);
  const auto done = co_await attempt(live->rule(ruling));
  co_return only_failures(done);
}

Task<> Starter::start_games(const View& view) {
  std::vector<const db::BoardGame*> due;
  for (const auto& [game, not_before] : view.to_start) {
    if (not_before <= unix_now() && !view.tournament.paused_at) due.push_back(game);
  }
  co_return co_await in_strides(due.size(), [&](std::size_t at) { return start(view, *due[at]); });
}

Task<> Starter::start(const View& view, const db::BoardGame& game) {
  const competition::Game forfeit =
      competition::game_without(view.entrant(game.white)->withdrawn, view.entrant(game.black)->withdrawn);
  if (forfeit.result) {
    const auto done = co_await attempt(registry_.change(
        the_operator(), game.tournament,
        [&](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
          auto stored = still_due(connection, tournament, game);
          if (!stored) return stored.error();
          put_result(tournament, *stored, forfeit);
          db::save_board_game(connection, *stored);
          return std::nullopt;
        }));
    co_return only_failures(done);
  }
  const db::GameRecord record = co_await record_for(view, game, settings_);
  const Condition claim = [&](db::Connection& connection) -> std::optional<Refusal> {
    const auto tournament = find_tournament(connection, game.tournament);
    auto stored = tournament ? still_due(connection, *tournament, game) : tournament.error();
    if (!stored) return stored.error();
    stored->game = record.id;
    stored->playing = true;
    stored->ready_by.reset();
    stored->version = tournament->version + 1;
    db::save_board_game(connection, *stored);
    db::touch_tournament(connection, game.tournament);
    return std::nullopt;
  };
  const auto live =
      co_await attempt(games_.start(record, origin_of(view.tournament), claim, LiveGames::Counts::waived));
  if (!live) co_return only_failures(live.error());
  registry_.on_change(game.tournament);
  for (const auto& seat : record.seats.values) {
    if (!db::is_correspondence(record.clock)) usher_.summon(seat->player.id, **live);
  }
  co_return Nothing{};
}

}  // namespace crownhead::server
