// The parts that the server's messages are made of, and the answers to a request.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json_writer.hpp"
#include "protocol/refusal.hpp"
#include "protocol/requests.hpp"
#include "rules/game.hpp"

namespace crownhead::protocol {

/// Past this many paths, `legal` lists one for each move.
inline constexpr std::size_t most_listed_paths = 500;

/// Adds fields to an object that is being written.
using ExtraFields = std::function<void(JsonWriter&)>;

/// An object that is left open, with its `type`.
JsonWriter begin_event(std::string_view type);

/// `id` is JSON text, as in `Envelope`.
std::string ok_message(std::string_view id, const ExtraFields& extra = nullptr);
std::string error_message(std::string_view id, const Refusal& refusal);
/// The body of an HTTP error.
std::string error_body(const Refusal& refusal);
/// The fields `key` and `args`, from which a client can word a sentence.
void write_wording_fields(JsonWriter& out, std::string_view key, const Arguments& arguments);
/// `games` adds the `seq` of each game, under its id.
std::string heartbeat_message(const ExtraFields& games);

/// `[{"move":"32x23","captures":["28"]}]`
void write_paths(JsonWriter& out, rules::Variant variant, const std::vector<rules::Path>& paths);

/// The fields `move` and `captures`.
void write_path_fields(JsonWriter& out, rules::Variant variant, const rules::Path& path);
void write_captures(JsonWriter& out, rules::Variant variant, const rules::Path& path);

/// The fields `ply`, `fen`, `turn`, `legal`, `draw_in` and `draw_rule`. Nothing is legal unless `in_play`.
void write_position_fields(JsonWriter& out, const rules::Game& game, bool in_play);

/// The field `plies`, for replay. `extra` adds to the entry of each ply, counted from 0.
void write_plies_field(JsonWriter& out, const rules::Game& game,
                       const std::function<void(JsonWriter&, int)>& extra = nullptr);

/// `{"white":…,"black":…}` in milliseconds, or null.
void write_clock(JsonWriter& out, const std::optional<rules::BySide<rules::Millis>>& left);
/// The form in which a request gives a clock, or null.
void write_time_control(JsonWriter& out, const std::optional<rules::TimeControl>& control);
/// The terms that a `state` shows as a request gives them, such as `variant` and `rated`.
void write_option_fields(JsonWriter& out, const Terms& terms);
/// Those, with `clock` and `opening`.
void write_terms_fields(JsonWriter& out, const Terms& terms);

/// The game that an event is about, and its `seq`.
struct Stamp {
  std::string_view game;
  std::int64_t seq;
};
/// Starts an event about a game.
JsonWriter begin_event(std::string_view type, const Stamp& stamp);

}  // namespace crownhead::protocol
