// The stored form of a game's moves.
//
// Each ply is the numbers of the squares on its route, a byte each, with the top bit set on the last. In a
// game with a clock there follows how the mover's time differs from after their previous ply (from 0, at
// first), in milliseconds, as a zigzag LEB128 number. A plain move with its clock takes four or five bytes.
#pragma once

#include <string>
#include <vector>

#include "db/records.hpp"
#include "rules/game.hpp"

namespace crownhead::db {

/// A game's moves, with the mover's time after each if it has a clock.
struct Score {
  rules::Game game;
  std::vector<rules::Millis> clocks;
};

/// Adds a ply of a game without a clock.
void append_route(std::string& moves, rules::Variant variant, const rules::Route& route);
/// Adds ply number `ply` of `score` to `moves`, which holds those before it.
void append_ply(std::string& moves, const Score& score, int ply);
std::string encode_plies(const Score& score);

/// Replays a record under its own revision of the rules. Throws `Error` if its moves do not make a legal
/// game. `work_limit` holds for later moves; what was stored under a higher one still replays.
Score replay(const GameRecord& record, int work_limit = rules::default_work_limit);

}  // namespace crownhead::db
