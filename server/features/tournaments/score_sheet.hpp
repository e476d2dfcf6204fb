// The moves of a game that was played on wood, as an arbiter types them. Any thread may call this.
#pragma once

#include <string_view>

#include "db/tournament_records.hpp"
#include "rules/game.hpp"
#include "server/runtime/answer.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// One game in PDN, with or without tags. It must fit the tournament's variant and start, and the board's
/// result.
Answer<rules::Game> read_score_sheet(std::string_view pdn, const db::Plan& plan, const db::BoardGame& game,
                                     const Limits& limits);

}  // namespace crownhead::server
