// From what a player asks for to the record of a new game.
#pragma once

#include "db/records.hpp"
#include "protocol/requests.hpp"
#include "rules/game.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// The game that `creator` asks for, or why they cannot have it.
protocol::Answer<db::GameRecord> requested_game(const protocol::Create& request, const db::Player& creator,
                                                const Settings& settings);

/// A game between two players. `first` has `color`, or a random one.
db::GameRecord game_between(const protocol::Terms& terms, const db::Player& first, const db::Player& second,
                            std::optional<rules::Side> color, bool is_private);

/// Refuses a guest who wants a rated game.
std::optional<protocol::Refusal> may_play(const protocol::Terms& terms, const db::Player& player);

/// Whether it offers a rematch or accepts one.
bool asks_for_rematch(const protocol::Action& action);

/// Gives a new record the moves that it begins with. They cost no time.
void begin_with(db::GameRecord& record, rules::Game history);

}  // namespace crownhead::server
