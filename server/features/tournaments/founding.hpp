// Storing a new tournament. Call these in a transaction.
#pragma once

#include <string>

#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

/// With a simul's host as its first entrant. The host and the group must exist.
db::Tournament found_tournament(db::Connection& connection, const Caller& by, const std::string& organiser,
                                db::Plan plan);

/// Makes the repeat of `tournament`, with its teams and without its players. The one before it is finished if
/// it never began, so that a series that nobody plays does not pile up.
std::optional<Refusal> found_repeat(db::Connection& connection, db::Tournament& tournament);

/// Makes `tournament` the last of its series, in place of its repeat.
std::optional<Refusal> end_series(db::Connection& connection, db::Tournament& tournament);

}  // namespace crownhead::server
