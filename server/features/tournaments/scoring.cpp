#include "server/features/tournaments/scoring.hpp"

#include "db/entrants.hpp"
#include "db/games.hpp"
#include "db/guest_games.hpp"
#include "db/players.hpp"
#include "db/ply_codec.hpp"
#include "db/ratings.hpp"
#include "db/reviews.hpp"
#include "db/tournament_rounds.hpp"
#include "db/tournaments.hpp"
#include "server/runtime/loop.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using rules::Side;

competition::Game result_of_play(const db::GameRecord& game, rules::BySide<bool> missing) {
  using enum competition::Result;
  if (game.result == rules::Result::draw) return {draw};
  if (game.result != rules::Result::aborted) return {game.result == rules::Result::white ? white : black};
  // A game that a moderator has closed is lost by both, until an arbiter says otherwise.
  return game.aborted_by ? competition::game_without(missing[Side::white], missing[Side::black])
                         : competition::Game{none, true};
}

void overrule(db::Connection& connection, db::GameRecord game, rules::Result result) {
  if (game.result != result) {
    const bool counts = result != rules::Result::aborted;
    db::correct_ratings(connection, game.id, result);
    game.result = result;
    game.reason = counts ? rules::Reason::arbiter : rules::Reason::aborted;
    game.abort_cause = counts ? std::nullopt : std::optional{db::AbortCause::arbiter};
    game.aborted_by.reset();
  }
  ++game.seq;
  db::update_game(connection, game);
}

db::Seat seat_of(db::Connection& connection, const db::Tournament& tournament, EntrantId id) {
  const db::Entrant entrant = db::load_entrant(connection, tournament.id, id).value();
  return {entrant.account ? db::player_or_deleted(connection, *entrant.account) : stand_in(entrant),
          std::nullopt};
}

}  // namespace

db::GameRecord wooden_game(db::Connection& connection, const db::Tournament& tournament,
                           const db::BoardGame& game) {
  const db::Plan& plan = tournament.plan;
  db::GameRecord record{.id = random_id(),
                        .created_at = game.ended_at.value_or(unix_now()),
                        .initial_fen = plan.format.fen,
                        .origin = origin_of(tournament),
                        .speed = plan.terms.clock ? db::speed_of(plan.terms.clock) : db::Speed::classical,
                        .status = db::Status::over,
                        .result = stored_result({game.result, game.forfeit}),
                        .reason = rules::Reason::arbiter};
  record.variant = plan.terms.variant;
  record.rated = plan.terms.rated && !game.removed;
  for (const Side side : rules::both_sides) {
    record.seats[side] =
        seat_of(connection, tournament, (side == Side::white ? game.white : game.black).value());
    if (record.seats[side]->player.kind == db::PlayerKind::guest) record.rated = false;
  }
  record.turn = db::replay(record).game.turn();
  return record;
}

db::Origin origin_of(const db::Tournament& tournament) {
  using enum db::Origin::Bar;
  return {std::string{db::tournament_origin}, tournament.id, no_abort | no_takeback | no_rematch | no_claim,
          std::chrono::seconds{tournament.plan.wait}, tournament.plan.draws_from_move};
}

bool has_private_games(const db::Plan& plan, bool by_default) {
  return by_default || plan.entry == db::Entry::group || plan.entry == db::Entry::code;
}

void put_result(const db::Tournament& tournament, db::BoardGame& game, competition::Game result) {
  const std::int64_t now = unix_now();
  const bool time_is_up =
      tournament.ends_at && (tournament.ended || tournament.paused_at.value_or(now) >= tournament.ends_at);
  if (game.playing) game.late = time_is_up;
  if (result.result && !game.result) game.ended_at = now;
  game.result = result.result;
  game.forfeit = result.forfeit;
  game.due = false;
  game.ready_by.reset();
  game.version = tournament.version + 1;
}

rules::Result stored_result(competition::Game result) {
  if (!result.result || result.forfeit) return rules::Result::aborted;
  if (result.result == competition::Result::draw) return rules::Result::draw;
  return result.result == competition::Result::white ? rules::Result::white : rules::Result::black;
}

void take_result(db::Connection& connection, const db::GameRecord& game, rules::BySide<bool> missing) {
  auto place = db::board_game_of(connection, game.id);
  if (!place) {
    // It has lost its board, so it counts for nothing even if it ends by itself first.
    db::correct_ratings(connection, game.id, rules::Result::aborted);
    return db::forget_called_off(connection, game.id);
  }
  const db::Tournament tournament = db::load_tournament(connection, place->tournament).value();
  if (!place->result) put_result(tournament, *place, result_of_play(game, missing));
  place->playing = false;
  db::save_board_game(connection, *place);
  for (const Side side : rules::both_sides) {
    if (tournament.plan.format.system != db::System::arena || !missing[side]) continue;
    auto no_show =
        db::load_entrant(connection, tournament.id, *(side == Side::white ? place->white : place->black));
    no_show.value().withdrawn = true;
    db::save_entrant(connection, *no_show);
  }
  db::touch_tournament(connection, tournament.id);
}

void conform_game(db::Connection& connection, const db::BoardGame& game) {
  db::GameRecord record = db::load_game(connection, game.game.value()).value();
  // A game that was played here keeps its own ending while its board has none, in case that comes back.
  if (!game.result && !record.speed)
    return db::correct_ratings(connection, record.id, rules::Result::aborted);
  overrule(connection, std::move(record), stored_result({game.result, game.forfeit}));
}

void void_game(db::Connection& connection, const std::string& id) {
  overrule(connection, db::load_game(connection, id).value(), rules::Result::aborted);
}

void store_wooden_game(db::Connection& connection, const db::Tournament& tournament, db::BoardGame& game,
                       const std::optional<rules::Game>& moves, bool private_games) {
  db::GameRecord record =
      game.game ? db::load_game(connection, *game.game).value() : wooden_game(connection, tournament, game);
  if (moves) {
    record.moves = encode_plies(db::Score{*moves, {}});
    record.ply = moves->ply();
    record.turn = moves->turn();
    record.rewound_at = ++record.seq;
  }
  if (game.game) {
    db::forget_analysis(connection, record.id);
    return db::update_game(connection, record);
  }
  if (!moves && !record.rated) return;
  record.is_private = has_private_games(tournament.plan, private_games);
  db::insert_game(connection, record);
  db::spare_guest_game(connection, record.id);
  game.game = record.id;
}

}  // namespace crownhead::server
