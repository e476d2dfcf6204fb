// A room's offers: draws, takebacks and rematches.
#include <algorithm>

#include "server/live/new_game.hpp"
#include "server/live/room.hpp"
#include "server/runtime/answer.hpp"

namespace crownhead::server {

using protocol::OfferKind;

namespace {

constexpr int plies_between_draw_offers = 20;

}  // namespace

Room::Verdict Room::handle(Side side, const protocol::Offer& request, Millis opponent_away) {
  using Action = protocol::Offer::Action;
  const OfferKind kind = request.kind;
  if (kind != OfferKind::rematch) {
    if (auto refusal = require_play()) return refusal;
  }

  const std::optional<Side> asker = offer(kind);
  const bool agrees =
      asker == other(side) && (request.action == Action::offer || request.action == Action::accept);
  if (kind == OfferKind::rematch && agrees && opponent_away > Millis{} &&
      !db::is_correspondence(record_.clock)) {
    return not_allowed("offer.rematch_left"_key);
  }
  if (request.action == Action::offer) {
    if (asker == side) return std::nullopt;
    // Two who ask for a draw or a rematch agree. Two who ask for a takeback want different things.
    if (asker && kind != OfferKind::takeback) {
      agree(*asker, kind);
      return std::nullopt;
    }
    if (asker) return not_allowed("offer.answer_takeback"_key);
    if (auto refusal = may_offer(side, kind)) return refusal;

    const bool cpu_decides = kind == OfferKind::draw && record_.opponent == db::Opponent::bot;
    if (record_.opponent != db::Opponent::person && !cpu_decides) {
      agree(side, kind);
      return std::nullopt;
    }
    if (kind == OfferKind::draw) record_.draw_offered_at[side] = game().ply();
    set_offer(kind, side, true);
    return std::nullopt;
  }

  const protocol::Arguments what{{"kind", std::string{name_of(kind)}}};
  if (request.action == Action::cancel && asker != side)
    return not_allowed("offer.none_to_withdraw"_key, what);
  if (request.action != Action::cancel && asker != other(side))
    return not_allowed("offer.none_open"_key, what);
  request.action == Action::accept ? agree(*asker, kind) : set_offer(kind, *asker, false);
  return std::nullopt;
}

Room::Verdict Room::may_offer(Side side, OfferKind kind) const {
  if (kind == OfferKind::draw) {
    if (game().ply() / 2 + 1 < record_.origin.draws_from_move)
      return not_allowed("offer.draw_barred"_key, {{"move", record_.origin.draws_from_move}});
    const auto last = record_.draw_offered_at[side];
    if (last && game().ply() < *last + plies_between_draw_offers) {
      return not_allowed("offer.draw_too_soon"_key, {{"plies", plies_between_draw_offers}});
    }
  } else if (kind == OfferKind::takeback) {
    if (record_.origin.has(db::Origin::no_takeback)) return not_allowed("offer.takeback_barred"_key);
    if (record_.rated) return not_allowed("offer.takeback_rated"_key);
    if (ply_before_last_move_of(side) < (record_.random_opening ? record_.opening_plies : 0)) {
      return not_allowed("offer.nothing_to_take_back"_key);
    }
  } else {
    if (record_.status != db::Status::over) return not_allowed("offer.rematch_not_over"_key);
    if (record_.origin.has(db::Origin::no_rematch)) return not_allowed("offer.rematch_barred"_key);
    if (!record_.seats[other(side)]) return not_allowed("offer.rematch_nobody"_key);
    if (record_.next_game) return not_allowed("offer.rematch_agreed"_key);
  }
  return std::nullopt;
}

int Room::ply_before_last_move_of(Side side) const {
  return game().ply() - (side == game().turn() && record_.opponent != db::Opponent::local ? 2 : 1);
}

void Room::agree(Side asker, OfferKind kind) {
  switch (kind) {
    case OfferKind::draw:
      finish({rules::Result::draw, rules::Reason::agreement});
      break;
    case OfferKind::takeback:
      take_back(ply_before_last_move_of(asker));
      break;
    case OfferKind::rematch:
      set_offer(kind, asker, false);
      effects_.rematch_agreed = true;
      break;
  }
}

void Room::set_offer(OfferKind kind, Side by, bool open) {
  record_.offers[static_cast<std::size_t>(kind)] = open ? std::optional{by} : std::nullopt;
  effects_.events.push_back({Event::Kind::offer, ++record_.seq, kind, by, open});
}

void Room::take_back(int to_ply) {
  score_.game.take_back_to(to_ply);
  if (record_.clock) score_.clocks.resize(to_ply);
  record_.moves = encode_plies(score_);
  record_.opening_plies = std::min(record_.opening_plies, to_ply);
  record_.turn_started = now_;
  record_.offers = {};
  for (auto& ply : record_.draw_offered_at.values) {
    if (ply) ply = std::min(*ply, to_ply);
  }
  emit(Event::Kind::state);
  record_.rewound_at = record_.seq;
}

db::GameRecord Room::make_rematch(std::string id, std::int64_t created_at) {
  record_.next_game = id;
  db::GameRecord next{.id = std::move(id),
                      .created_at = created_at,

                      .opponent = record_.opponent,
                      .level = record_.level,

                      .is_private = record_.is_private,
                      .paired = record_.paired,
                      .initial_fen = record_.initial_fen,

                      .origin = {"rematch", record_.id, record_.origin.bars}};
  next.terms() = record_.terms();
  for (const Side side : rules::both_sides) {
    next.seats[side] = db::Seat{record_.seats[other(side)]->player, std::nullopt};
    // Odds stay with the player who was given them.
    if (next.clock) next.clock->allowance[side] = record_.clock->allowance[other(side)];
  }
  if (record_.random_opening) {
    // A drawn opening is played once with each colour.
    rules::Game opening = game();
    opening.take_back_to(record_.opening_plies);
    begin_with(next, std::move(opening));
  }
  return next;
}

}  // namespace crownhead::server
