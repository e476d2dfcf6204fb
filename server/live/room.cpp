// Seats, moves and endings. Clocks are in room_clock.cpp, offers in room_offers.cpp, and rulings in
// room_arbiter.cpp.
#include "server/live/room.hpp"

#include <fmt/core.h>

#include "rules/legal_moves.hpp"
#include "rules/move_finder.hpp"
#include "rules/notation.hpp"
#include "server/runtime/answer.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {

using db::AbortCause;
using db::Status;

using protocol::OfferKind;

using rules::Reason;

namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

Refusal not_a_player() { return {Code::not_a_player, "game.not_a_player"_key}; }
Refusal game_over() { return {Code::game_over, "game.over"_key}; }

Refusal too_early_to_claim(const HouseRules& house, bool has_clock) {
  using namespace std::chrono;
  const std::int64_t gone = house.claim_after / 1s;
  if (has_clock) return not_allowed("claim.too_early"_key, {{"seconds", gone}});
  const Millis wait = house.claim_untimed_after;
  const auto is_whole = [&](Millis unit) { return wait >= 2 * unit && wait % unit == Millis{}; };
  const auto [name, unit] = is_whole(days{1}) ? std::pair{"days", Millis{days{1}}}
                            : is_whole(1h)    ? std::pair{"hours", Millis{1h}}
                                              : std::pair{"seconds", Millis{1s}};
  return not_allowed("claim.too_early_untimed"_key,
                     {{"seconds", gone}, {"wait", wait / unit}, {"unit", name}});
}

}  // namespace

db::Player cpu_player(int level) {
  // The hyphen keeps these ids apart from those of people.
  return {fmt::format("cpu-{}", level), fmt::format("CPU level {}", level), db::PlayerKind::bot};
}

Room::Room(db::GameRecord record, const HouseRules& house)
    : record_(std::move(record)), house_(house), score_(db::replay(record_, house.work_limit)) {}

Room Room::open(db::GameRecord record, const HouseRules& house, Instant now) {
  Room room{std::move(record), house};
  room.now_ = room.record_.turn_started = now;
  if (room.record_.seats[Side::white] && room.record_.seats[Side::black]) room.start();
  room.settle();
  return room;
}

Effects Room::apply(const Actor& actor, const protocol::Action& action, Instant now,
                    std::optional<std::int64_t> seen) {
  // An action that waited for a commit can carry a time from before the turn was announced.
  now_ = std::max(now, record_.turn_started);
  expire();
  effects_.refusal = dispatch(actor, action, seen);
  return settle();
}

Room::Verdict Room::may_amend(const db::Player& host) const {
  if (!side_of(host.id)) return not_a_player();
  if (record_.status == Status::over) return game_over();
  if (record_.status == Status::playing) return not_allowed("game.amend_begun"_key);
  return std::nullopt;
}

Effects Room::amend(const db::Player& host, db::GameRecord wanted, Instant now) {
  now_ = now;
  expire();
  effects_.refusal = may_amend(host);
  if (effects_.refusal) return settle();
  wanted.id = record_.id;
  wanted.created_at = record_.created_at;
  wanted.invite = record_.invite;
  wanted.is_private = record_.is_private;
  wanted.origin = record_.origin;
  wanted.seq = record_.seq;
  *this = open(std::move(wanted), house_, now);
  emit(Event::Kind::terms);
  record_.rewound_at = record_.seq;
  return settle();
}

Effects Room::tick(Instant now) {
  now_ = now;
  expire();
  return settle();
}

Effects Room::settle() {
  record_.ply = game().ply();
  record_.turn = game().turn();
  record_.wake_at = wake_at();
  return std::exchange(effects_, {});
}

std::optional<Side> Room::side_of(std::string_view player) const {
  for (const Side side : {game().turn(), other(game().turn())}) {
    if (record_.seats[side] && record_.seats[side]->player.id == player) return side;
  }
  return std::nullopt;
}

std::optional<Side> Room::cpu_side() const {
  return record_.opponent == db::Opponent::bot ? side_of(cpu_player(record_.level).id) : std::nullopt;
}

bool Room::cpu_owes_answer() const {
  const auto side = cpu_side();
  return side && record_.status == Status::playing && (game().turn() == side || offer(OfferKind::draw));
}

Room::Verdict Room::dispatch(const Actor& actor, const protocol::Action& action,
                             std::optional<std::int64_t> seen) {
  const bool stale = seen && *seen < record_.rewound_at;
  const auto seat = side_of(actor.player.id);
  if (!holds_alternative<protocol::Join>(action)) {
    if (!seat) return not_a_player();
    if (stale) return Refusal{Code::stale_ply, "game.taken_back"_key};
  }
  const Side side = seat.value_or(Side::white);
  const Millis opponent_away = actor.away[other(side)];
  return std::visit(
      Overloaded{[&](const protocol::Join& request) { return join(actor.player, request, stale); },
                 [&](const protocol::Play& request) { return play(side, request, actor.lag); },
                 [&](const protocol::Offer& request) { return handle(side, request, opponent_away); },
                 [&](protocol::Resign) { return resign(side); }, [&](protocol::Abort) { return abort(side); },
                 [&](protocol::Claim) { return claim(side, opponent_away); },
                 [&](protocol::Abandon) { return abandon(); },
                 [&](protocol::SetLevel request) { return set_level(request.level); }},
      action);
}

Room::Verdict Room::require_play() const {
  if (record_.status == Status::over) return game_over();
  if (record_.status == Status::waiting) return not_allowed("game.not_started"_key);
  return std::nullopt;
}

Room::Verdict Room::join(const db::Player& player, const protocol::Join& request, bool stale) {
  if (side_of(player.id)) return std::nullopt;
  if (record_.seats[Side::white] && record_.seats[Side::black]) {
    return Refusal{Code::game_full, "game.full"_key};
  }
  if (record_.status == Status::over) return game_over();
  if (record_.invite && !same_secret(*record_.invite, request.invite.value_or(""))) {
    return not_allowed("game.invite_only"_key);
  }
  if (stale) return Refusal{Code::stale_ply, "game.amended"_key};
  if (record_.rated && player.kind == db::PlayerKind::guest) {
    return not_allowed("game.join_rated"_key);
  }
  record_.seats[record_.seats[Side::white] ? Side::black : Side::white] = db::Seat{player, std::nullopt};
  start();
  emit(Event::Kind::state);
  return std::nullopt;
}

void Room::start() {
  record_.status = Status::playing;
  record_.turn_started = now_;
  if (const auto& outcome = game().outcome()) conclude(*outcome);
}

bool Room::was_played(Side side, const protocol::Play& request) const {
  if (request.ply >= game().ply()) return false;
  const rules::Position& before = game().position_at(request.ply);
  if (before.turn != side && record_.opponent != db::Opponent::local) return false;
  const auto written = read_route(game().variant(), request.move);
  std::vector<rules::Path> legal;
  if (!written || !list_paths(game().variant(), before, legal, house_.work_limit)) return false;
  const auto matches = matching_paths(legal, *written);
  return matches.size() == 1 && matches.front().move == game().path_at(request.ply).move;
}

Room::Verdict Room::play(Side side, const protocol::Play& request, Millis lag) {
  if (was_played(side, request)) return std::nullopt;
  if (auto refusal = require_play()) return refusal;
  if (record_.paused_at) return not_allowed("game.paused"_key);
  if (request.ply != game().ply()) {
    return Refusal{Code::stale_ply, "game.stale_ply"_key, {{"given", request.ply}, {"ply", game().ply()}}};
  }
  if (side != game().turn()) return Refusal{Code::not_your_turn, "game.not_your_turn"_key};

  const bool timed = clock_runs();
  const Millis untimed_clock = record_.clock ? time_at_turn_start(side) : Millis{};
  if (const auto fault = score_.game.play(request.move)) return protocol::refuse_move(*fault);
  if (record_.clock) {
    score_.clocks.push_back((timed ? time_after_move(side, lag) : untimed_clock) +
                            record_.clock->period_time(request.ply / 2 + 1));
  }
  append_ply(record_.moves, score_, request.ply);
  record_.turn_started = now_;
  lag_[side].last_lag = lag;

  if (offer(OfferKind::draw) == other(side)) set_offer(OfferKind::draw, other(side), false);
  if (const auto asker = offer(OfferKind::takeback)) set_offer(OfferKind::takeback, *asker, false);
  emit(Event::Kind::move);
  if (const auto& outcome = game().outcome()) finish(*outcome);
  return std::nullopt;
}

Room::Verdict Room::resign(Side side) {
  if (auto refusal = require_play()) return refusal;
  finish({win_for(other(side)), Reason::resign});
  return std::nullopt;
}

Room::Verdict Room::abort(Side side) {
  if (record_.status == Status::over) return game_over();
  if (record_.origin.has(db::Origin::no_abort)) return not_allowed("game.abort_barred"_key);
  if (both_have_moved()) return not_allowed("game.abort_too_late"_key);
  call_off(AbortCause::request, side);
  return std::nullopt;
}

Room::Verdict Room::abandon() {
  if (auto refusal = require_play()) return refusal;
  if (record_.opponent == db::Opponent::person) return not_allowed("game.abandon_person"_key);
  call_off(AbortCause::unfinished, std::nullopt);
  return std::nullopt;
}

Room::Verdict Room::set_level(int level) {
  if (auto refusal = require_play()) return refusal;
  const auto side = cpu_side();
  if (!side) return not_allowed("game.no_level"_key);
  if (level == record_.level) return std::nullopt;
  record_.level = level;
  record_.seats[*side] = db::Seat{cpu_player(level), std::nullopt};
  emit(Event::Kind::terms);
  return std::nullopt;
}

Room::Verdict Room::claim(Side side, Millis opponent_away) {
  if (auto refusal = require_play()) return refusal;

  if (record_.opponent != db::Opponent::person) return not_allowed("claim.no_person"_key);
  if (record_.origin.has(db::Origin::no_claim)) return not_allowed("claim.barred"_key);
  if (db::is_correspondence(record_.clock)) return not_allowed("claim.correspondence"_key);
  if (claim_in(other(side), opponent_away, now_) != Millis{})
    return too_early_to_claim(house_, record_.clock.has_value());
  both_have_moved() ? finish({win_for(side), Reason::abandoned}) : call_off(AbortCause::absence, other(side));
  return std::nullopt;
}

void Room::expire() {
  const auto due = deadline();
  if (!due || now_ < *due) return;
  if (clock_runs()) return finish({win_for(other(game().turn())), Reason::timeout});
  if (record_.status == Status::waiting) return call_off(AbortCause::no_opponent, std::nullopt);
  if (record_.opponent != db::Opponent::person) return call_off(AbortCause::unfinished, std::nullopt);
  call_off(AbortCause::no_first_move, game().turn());
}

void Room::call_off(AbortCause cause, std::optional<Side> by) {
  record_.abort_cause = cause;
  record_.aborted_by = by;
  finish({rules::Result::aborted, Reason::aborted});
}

void Room::conclude(rules::Outcome outcome) {
  end_pause();
  record_.status = Status::over;
  record_.result = outcome.result;
  record_.reason = outcome.reason;
  record_.ended_at = now_;
  record_.offers = {};
}

void Room::finish(rules::Outcome outcome) {
  conclude(outcome);
  emit(Event::Kind::end);
}

void Room::emit(Event::Kind kind) { effects_.events.push_back({kind, ++record_.seq}); }

}  // namespace crownhead::server
