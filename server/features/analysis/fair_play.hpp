// What the engine keeps quiet about, so that it helps nobody against a person.
#pragma once

#include <optional>

#include "db/records.hpp"
#include "protocol/refusal.hpp"
#include "rules/game.hpp"

namespace crownhead::server {

class LiveGames;

/// Up to this many plies from the start, a position belongs to every game.
inline constexpr int shared_opening_plies = 6;

/// Refuses a game between people that is not over.
std::optional<protocol::Refusal> refuse_live_game(const db::GameRecord& record);

/// Refuses the current position of `line` if two people have it on their board, in a game that is in memory.
std::optional<protocol::Refusal> refuse_live_position(const LiveGames& games, const rules::Game& line);

}  // namespace crownhead::server
