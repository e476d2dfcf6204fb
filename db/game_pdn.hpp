// A stored game as a PDN record.
#pragma once

#include "db/ply_codec.hpp"
#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "rules/pdn/record.hpp"

namespace crownhead::db {

/// A game that is played here, finished or not, with its clocks. Its GameId tag is its id.
rules::pdn::Record pdn_of_played(const GameRecord& game, const Score& score);

/// Any stored game. An import has the tags and notes that it came with. Throws `Error` if it is damaged.
rules::pdn::Record load_pdn(Connection& connection, const GameRecord& game, const Score& score);

}  // namespace crownhead::db
