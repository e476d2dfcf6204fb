// A board's results, and the stored games that go with them. Call these in a transaction.
#pragma once

#include <optional>

#include "db/records.hpp"
#include "db/store/connection.hpp"
#include "rules/game.hpp"
#include "server/features/tournaments/names.hpp"

namespace crownhead::server {

db::Origin origin_of(const db::Tournament& tournament);
/// Whether its games are kept out of the public lists.
bool has_private_games(const db::Plan& plan, bool by_default);

/// Gives a game a result, or takes it away. The caller stores it, and then the tournament.
void put_result(const db::Tournament& tournament, db::BoardGame& game, competition::Game result);
/// What a stored game has for that result. A forfeit is no game.
rules::Result stored_result(competition::Game result);

/// The end hook of the tournaments' games. Those who are `missing` have not come to it.
void take_result(db::Connection& connection, const db::GameRecord& game, rules::BySide<bool> missing);

/// Brings a finished game, and the ratings that it gave, in line with its board.
void conform_game(db::Connection& connection, const db::BoardGame& game);
/// Makes a finished game count for nothing.
void void_game(db::Connection& connection, const std::string& id);

/// The record of a game that was played on wood and has a result, without its moves.
db::GameRecord wooden_game(db::Connection& connection, const db::Tournament& tournament,
                           const db::BoardGame& game);
/// Stores a game that was played on wood, with its result. It is rated if the tournament is, and both players
/// have accounts. Without that or `moves`, there is nothing to store. One that is stored already gets the
/// moves.
void store_wooden_game(db::Connection& connection, const db::Tournament& tournament, db::BoardGame& game,
                       const std::optional<rules::Game>& moves, bool private_games);

}  // namespace crownhead::server
