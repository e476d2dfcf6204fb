// A stored game as a PDN record.
#pragma once

#include "db/ply_codec.hpp"
#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "rules/pdn/record.hpp"

namespace crownhead::db {

/// A game that is played here, finished or not, with its clocks. Its GameId tag is its id.
rules::pdn::Record pdn_of_played(const GameRecord& game, const Score& score);

struct Tournament;
struct BoardGame;
/// Fills in Event and Round, and adds Board. In a team match that is the match, a dot, and the board in it.
void set_event_tags(rules::pdn::Record& record, const Tournament& tournament, const BoardGame& game);

/// Any stored game. An import has the tags and notes that it came with. Throws `Error` if it is damaged.
rules::pdn::Record load_pdn(Connection& connection, const GameRecord& game, const Score& score);

}  // namespace crownhead::db
