#include "server/live/room_messages.hpp"

#include "protocol/events.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;
using protocol::OfferKind;

JsonWriter begin_game_event(std::string_view type, const Room& room, std::int64_t seq) {
  return protocol::begin_event(type, {room.record().id, seq});
}

void write_clock_fields(JsonWriter& out, const Room& room, Instant now) {
  protocol::write_clock(out.key("clock"), room.time_left(now));
  if (!room.record().clock && !room.record().paired) return;
  out.field("clock_running", room.clock_runs());
  if (room.record().paused_at) out.field("paused", true);
  if (room.record().clock && room.record().clock->delay > Millis{})
    out.field("delay_left", room.delay_left(now).count());
  const auto deadline = room.deadline();
  const bool first_move_is_due = room.record().paired || db::is_correspondence(room.record().clock);
  if (deadline && first_move_is_due && room.record().status == db::Status::playing && !room.clock_runs()) {
    out.field("abort_in", std::max(*deadline - now, Millis{}).count());
  }
}

void write_offers_field(JsonWriter& out, const Room& room) {
  out.key("offers").begin_object();
  for (const OfferKind kind : {OfferKind::draw, OfferKind::takeback, OfferKind::rematch}) {
    out.field(name_of(kind), room.offer(kind));
  }
  out.end_object();
}

void write_ending_fields(JsonWriter& out, const db::GameRecord& record) {
  out.field("result", record.result).field("reason", record.reason);
  if (record.abort_cause) out.field("abort_cause", record.abort_cause).field("aborted_by", record.aborted_by);
}

void write_tournament_field(JsonWriter& out, const db::Origin& origin) {
  if (origin.kind == db::tournament_origin) out.field("tournament", origin.id);
}

void write_origin_fields(JsonWriter& out, const db::Origin& origin) {
  using enum db::Origin::Bar;
  write_tournament_field(out, origin);
  if (origin.draws_from_move > 0) out.field("draws_from_move", origin.draws_from_move);
  if (origin.bars == 0) return;
  out.key("barred").begin_array();
  for (const auto& [bar, name] : {std::pair{no_abort, "abort"}, std::pair{no_takeback, "takeback"},
                                  std::pair{no_rematch, "rematch"}, std::pair{no_claim, "claim"}}) {
    if (origin.has(bar)) out.value(name);
  }
  out.end_array();
}

void write_state_fields(JsonWriter& out, const Room& room, std::string_view viewer, Instant now) {
  const db::GameRecord& record = room.record();
  const rules::Game& game = room.game();
  const auto side = viewer.empty() ? std::nullopt : room.side_of(viewer);

  protocol::write_option_fields(out.field("status", record.status), record);
  side&& record.opponent == db::Opponent::local ? out.field("you", "both") : out.field("you", side);
  write_players_field(out, record);
  out.field("opponent", record.opponent).field("imported", record.opponent == db::Opponent::import);
  out.field("level", record.opponent == db::Opponent::bot ? std::optional{record.level} : std::nullopt);
  out.field("private", record.is_private).field("invite_only", record.invite.has_value());
  if (side && record.invite && record.status == db::Status::waiting) out.field("invite", *record.invite);
  out.field("created_at", protocol::iso_time(record.created_at));
  protocol::write_time_control(out.key("time_control"), record.clock);

  out.field("initial_fen", write_fen(record.variant, game.position_at(0)))
      .field("opening_plies", record.opening_plies);
  out.key("moves").begin_array();
  for (int ply = 0; ply < game.ply(); ++ply) out.value(spell(record.variant, game.path_at(ply)));
  out.end_array().key("captures");
  game.ply() > 0 ? protocol::write_captures(out, record.variant, game.path_at(game.ply() - 1))
                 : void(out.raw("[]"));
  protocol::write_position_fields(out, game, record.status != db::Status::over);
  write_clock_fields(out, room, now);
  write_offers_field(out, room);
  write_ending_fields(out, record);
  out.field("next_game", record.next_game);
  write_origin_fields(out, record.origin);
}

void write_player_fields(JsonWriter& out, const db::Player& player) {
  player.kind == db::PlayerKind::import ? out.key("id").null() : out.field("id", player.id);
  out.field("name", player.name).field("kind", player.kind);
}

}  // namespace

void write_player(JsonWriter& out, const db::Player& player) { write_seat(out, {player, std::nullopt}); }

void write_seat(JsonWriter& out, const db::Seat& seat) {
  write_player_fields(out.begin_object(), seat.player);
  if (seat.rating) {
    out.field("rating", seat.rating->value).field("provisional", seat.rating->provisional);
    if (seat.rating->change) out.field("rating_change", *seat.rating->change);
  }
  out.end_object();
}

void write_players_field(JsonWriter& out, const db::GameRecord& record) {
  out.key("players").begin_object();
  for (const Side side : rules::both_sides) {
    out.key(name_of(side));
    record.seats[side] ? write_seat(out, *record.seats[side]) : void(out.null());
  }
  out.end_object();
}

std::string state_message(const Room& room, std::string_view viewer, Instant now) {
  JsonWriter out = begin_game_event("state", room, room.record().seq);
  write_state_fields(out, room, viewer, now);
  return out.end_object().take();
}

std::string event_message(const Room& room, const Event& event, Instant now) {
  const db::GameRecord& record = room.record();
  const rules::Game& game = room.game();
  if (event.kind == Event::Kind::move) {
    JsonWriter out = begin_game_event("move", room, event.seq);
    protocol::write_path_fields(out, record.variant, game.path_at(game.ply() - 1));
    protocol::write_position_fields(out, game, record.status == db::Status::playing);
    write_clock_fields(out, room, now);
    return out.end_object().take();
  }
  if (event.kind == Event::Kind::end) {
    JsonWriter out = begin_game_event("end", room, event.seq);
    write_ending_fields(out, record);
    protocol::write_clock(out.key("clock"), room.time_left(now));
    write_players_field(out, record);
    return out.end_object().take();
  }
  JsonWriter out = begin_game_event("offer", room, event.seq);
  out.field("kind", event.offer).field("by", event.by).field("open", event.open);
  if (record.next_game) out.field("next_game", *record.next_game);
  return out.end_object().take();
}

std::string clock_message(const Room& room, Instant now) {
  JsonWriter out = begin_game_event("clock", room, room.record().seq);
  write_clock_fields(out, room, now);
  return out.end_object().take();
}

void write_own_game(JsonWriter& out, const Room& room, Side side, int chat_lines, Instant now) {
  const db::GameRecord& record = room.record();
  out.begin_object().field("id", record.id).field("variant", rules_of(record.variant).id);
  write_players_field(out.field("status", record.status), record);
  out.field("you", side).field("your_turn", room.awaits(side)).field("rated", record.rated);
  out.field("fen", write_fen(record.variant, room.game().position())).field("ply", record.ply);
  protocol::write_time_control(out.key("time_control"), record.clock);
  protocol::write_clock(out.key("clock"), room.time_left(now));
  write_offers_field(out, room);
  write_tournament_field(out, record.origin);
  out.field("chat_lines", chat_lines).end_object();
}

JsonWriter begin_game_document(const Room& room, std::string_view viewer, Instant now) {
  const db::GameRecord& record = room.record();
  JsonWriter out;
  out.begin_object().field("id", record.id).field("game", record.id).field("seq", record.seq);
  write_state_fields(out, room, viewer, now);
  return out;
}

std::string game_document(const Room& room, std::string_view viewer, Instant now) {
  const db::GameRecord& record = room.record();
  JsonWriter out = begin_game_document(room, viewer, now);
  std::optional<rules::BySide<Millis>> left;
  if (record.clock) left = {record.clock->initial(Side::white), record.clock->initial(Side::black)};
  protocol::write_plies_field(out, room.game(), [&](JsonWriter& entry, int ply) {
    if (left) (*left)[room.game().position_at(ply).turn] = room.clocks()[ply];
    protocol::write_clock(entry.key("clock"), left);
  });
  return out.end_object().take();
}

}  // namespace crownhead::server
