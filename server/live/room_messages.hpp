// A room as the protocol tells it.
#pragma once

#include <string>

#include "protocol/json_writer.hpp"
#include "server/live/room.hpp"

namespace crownhead::server {

/// `{"id","name","kind"}`
void write_player(protocol::JsonWriter& out, const db::Player& player);
/// A player with their `rating`, `provisional` and `rating_change` where they have them.
void write_seat(protocol::JsonWriter& out, const db::Seat& seat);
/// The field `players`.
void write_players_field(protocol::JsonWriter& out, const db::GameRecord& record);

/// The `state` event, as the player with the id `viewer` sees it. An empty id is a spectator.
std::string state_message(const Room& room, std::string_view viewer, Instant now);

/// A `move`, `end` or `offer` event. Call it before the room changes again.
std::string event_message(const Room& room, const Event& event, Instant now);

/// The `clock` event.
std::string clock_message(const Room& room, Instant now);

/// A game as it is listed to the player of `side`, whose opponent has written `chat_lines` stored lines.
void write_own_game(protocol::JsonWriter& out, const Room& room, Side side, int chat_lines, Instant now);

/// An object that is left open, with the game's id and the fields of `state`.
protocol::JsonWriter begin_game_document(const Room& room, std::string_view viewer, Instant now);

/// The fields of `state`, with every ply for replay.
std::string game_document(const Room& room, std::string_view viewer, Instant now);

}  // namespace crownhead::server
