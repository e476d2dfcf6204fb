#include "server/features/tournaments/table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "db/entrants.hpp"
#include "db/games.hpp"
#include "db/notices.hpp"
#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/agenda.hpp"
#include "server/features/tournaments/pairer.hpp"
#include "server/features/tournaments/scoring.hpp"

namespace crownhead::server {
namespace {

constexpr std::size_t most_games_a_board = 60;

std::string result_text(const db::BoardGame& game) {
  if (!game.result) return "";
  return std::string{result_names(*game.result)} +
         (game.forfeit && game.result != competition::Result::none ? " forfeit" : "");
}

bool could_start(const db::BoardGame& game) { return game.online && !game.game && !game.result; }

}  // namespace

Answer<Table> Table::find(db::Connection& connection, const Caller& by, const Spot& spot) {
  auto tournament = find_tournament(connection, spot.tournament);
  if (!tournament) return tournament.error();
  if (auto refusal = may_see(connection, by, *tournament)) return *refusal;
  auto board = db::load_board(connection, spot.tournament, spot.round, spot.board);
  if (!board || spot.nth > std::ssize(board->games)) return not_found("tournament.no_board"_key);
  return Table{connection, by, spot, std::move(*tournament), std::move(*board)};
}

Table::Table(db::Connection& connection, const Caller& by, const Spot& spot, db::Tournament tournament,
             db::Board board)
    : connection_(&connection),
      by_(&by),
      seen_(spot.version),
      tournament_(std::move(tournament)),
      board_(std::move(board)),
      index_(spot.nth - 1) {}

std::optional<Refusal> Table::set_result(competition::Game result, bool private_games) {
  db::BoardGame& game = own();
  if (competition::Game{game.result, game.forfeit} == result) return std::nullopt;
  if (auto refusal = refuse_stale()) return refusal;
  if (!game.white || !game.black) return conflict("tournament.empty_seat"_key);
  const std::string before = result_text(game);
  put_result(tournament_, game, result);
  if (game.game && !game.playing) {
    conform_game(*connection_, game);
    changed_games.push_back(*game.game);
  } else if (!game.game && result.result && !result.forfeit) {
    store_wooden_game(*connection_, tournament_, game, std::nullopt, private_games);
  }
  save();
  note(before.empty() ? "result" : "correct", before, result_text(game));
  if (before.empty()) return std::nullopt;
  record(*connection_, *by_,
         {.action = "correct_result",
          .game = game.game,
          .detail = fmt::format("{}, {}.{}", tournament_.plan.name, game.round, game.board)});
  return std::nullopt;
}

std::optional<Refusal> Table::give_moves(const rules::Game& moves, bool private_games) {
  db::BoardGame& game = own();
  if (auto refusal = refuse_stale()) return refusal;
  if (game.game && !db::load_game(*connection_, *game.game).value().speed)
    return conflict("tournament.played_here"_key);
  if (!game.result || game.forfeit) return conflict("tournament.moves_need_result"_key);
  store_wooden_game(*connection_, tournament_, game, moves, private_games);
  changed_games.push_back(*game.game);
  game.version = tournament_.version + 1;
  save();
  note("moves");
  return std::nullopt;
}

std::optional<Refusal> Table::substitute(EntrantId white, EntrantId black) {
  db::BoardGame& game = own();
  if (!tournament_.plan.format.has_matches()) return conflict("tournament.no_teams_here"_key);
  if (auto refusal = refuse_stale()) return refusal;
  if (game.playing || (game.result && !game.forfeit)) return conflict("tournament.game_played"_key);
  bool online = tournament_.plan.venue == db::Venue::online;
  for (const EntrantId id : {white, black}) {
    const auto player = db::load_entrant(*connection_, tournament_.id, id);
    const bool of_first_team = (id == white) == (index_ % 2 == 0);
    if (!player || white == black || player->team != (of_first_team ? board_.white : board_.black))
      return bad_request("tournament.other_team"_key);
    const auto seats_them = [&](const db::BoardGame& other) {
      return &other != &game && (other.white == id || other.black == id);
    };
    if (std::ranges::any_of(board_.games, seats_them))
      return bad_request("tournament.named_twice"_key, {{"name", player->name}});
    online = online && player->account;
  }
  const std::string before = result_text(game);
  put_result(tournament_, game, {});
  game.white = white;
  game.black = black;
  game.game.reset();
  game.online = online;
  game.due = db::has_started(*connection_, tournament_.id, game.round) &&
             tournament_.plan.format.order != db::Order::free;
  save();
  note("substitute", before);
  return std::nullopt;
}

std::optional<Refusal> Table::start() {
  if (!is_arbiter(*by_)) return ask_to_start();
  if (std::ranges::none_of(board_.games, could_start)) return conflict("tournament.nothing_to_start"_key);
  for (db::BoardGame& game : board_.games) game.due = could_start(game);
  save();
  note("start");
  return std::nullopt;
}

std::optional<Refusal> Table::ask_to_start() {
  const auto asker = db::entrant_of(*connection_, tournament_.id, by_->player->id);
  const auto is_theirs = [&](const db::BoardGame& game) {
    return game.white == asker->id || game.black == asker->id;
  };
  if (!asker || tournament_.plan.format.order != db::Order::free ||
      std::ranges::none_of(board_.games, is_theirs))
    return not_allowed("tournament.not_your_board"_key);
  const auto next = std::ranges::find_if(
      board_.games, [&](const auto& game) { return is_theirs(game) && could_start(game); });
  if (next == board_.games.end() || !db::has_started(*connection_, tournament_.id, board_.round))
    return conflict("tournament.nothing_to_start"_key);
  const db::Entrant opponent =
      db::load_entrant(*connection_, tournament_.id, *(next->white == asker->id ? next->black : next->white))
          .value();
  const std::int64_t now = unix_now();
  if (next->due || next->ready_now(now) == asker->id) return std::nullopt;
  if (next->ready_now(now) || opponent.withdrawn) {
    for (db::BoardGame& game : board_.games) game.due = game.due || (is_theirs(game) && could_start(game));
    note("start");
  } else {
    next->ready_by = asker->id;
    next->ready_at = now;
    db::add_notice(*connection_, {.player = opponent.account.value(),
                                  .kind = "ready",
                                  .at = now,
                                  .other = asker->account,
                                  .text = tournament_.plan.name,
                                  .tournament = tournament_.id});
    notified.push_back(*opponent.account);
  }
  save();
  return std::nullopt;
}

std::optional<Refusal> Table::restart() {
  db::BoardGame& game = own();
  if (auto refusal = refuse_stale()) return refusal;
  if (!game.online) return conflict("tournament.not_online"_key);
  const bool is_arena = tournament_.plan.format.system == db::System::arena;
  if (!is_current() || (is_arena && (!game.playing || tournament_.ended)))
    return conflict("tournament.too_late_to_restart"_key);
  if (game.playing) {
    db::call_off(*connection_, game);
  } else if (game.game) {
    void_game(*connection_, *game.game);
    changed_games.push_back(*game.game);
  }
  const std::string before = result_text(game);
  game.playing = false;
  game.game.reset();
  put_result(tournament_, game, {});
  game.due = true;
  save();
  note("restart", before);
  return std::nullopt;
}

std::optional<Refusal> Table::award(std::optional<EntrantId> winner) {
  if (auto refusal = refuse_outside_knockout()) return refusal;
  if (winner && winner != board_.white && winner != board_.black)
    return bad_request("tournament.no_entrant"_key);
  if (winner && outcome_of(as_board(board_)).result != competition::Result::draw)
    return conflict("tournament.no_tie"_key);
  board_.awarded_to = winner;
  save();
  note_act(*connection_, *by_, tournament_, {"award", board_.round, board_.number, winner});
  return std::nullopt;
}

std::optional<Refusal> Table::add_play_off() {
  if (auto refusal = refuse_outside_knockout()) return refusal;
  if (!needs_play_off(board_) || board_.games.size() >= most_games_a_board)
    return conflict("tournament.no_tie"_key);
  extend_tie(board_, tournament_);
  save();
  note("play_off");
  return std::nullopt;
}

void Table::note(std::string action, std::string before, std::string after) const {
  const bool of_one_game = board_.games.size() > 1 && action != "start" && action != "play_off";
  const auto nth = of_one_game ? std::optional{game().nth} : std::nullopt;
  note_act(*connection_, *by_, tournament_,
           {std::move(action), board_.round, board_.number, {}, std::move(before), std::move(after), nth});
}

std::optional<Refusal> Table::refuse_stale() const {
  return seen_.value_or(game().version) == game().version
             ? std::nullopt
             : std::optional{conflict("tournament.board_changed"_key)};
}

bool Table::is_current() const {
  return tournament_.plan.format.order != db::Order::by_rounds ||
         board_.round == db::count_rounds(*connection_, tournament_.id);
}

std::optional<Refusal> Table::refuse_outside_knockout() const {
  if (tournament_.plan.format.system != db::System::knockout) return conflict("tournament.wrong_system"_key);
  return is_current() ? std::nullopt : std::optional{conflict("tournament.not_last_round"_key)};
}

void Table::save() const {
  db::save_board(*connection_, board_);
  db::touch_tournament(*connection_, tournament_.id);
}

}  // namespace crownhead::server
