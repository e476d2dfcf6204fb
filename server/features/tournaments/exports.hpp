// A tournament as files for other programs. Call these on a database thread.
#pragma once

#include <span>
#include <string>

#include "server/features/tournaments/view.hpp"

namespace crownhead::server {

/// The standings, and under them the players of teams or the teams of an arena.
std::string standings_csv(const View& view);

/// In iCalendar: each round that has a time, or else the start.
Answer<std::string> calendar_of(const View& view);

/// A game on wood whose moves are not known has only its tags.
std::string games_pdn(db::Connection& connection, const View& view,
                      std::span<const db::BoardGame* const> games);

}  // namespace crownhead::server
