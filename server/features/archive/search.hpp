// Searching the archive.
#pragma once

#include <string>

#include "db/archive.hpp"
#include "server/api/router.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {

/// Ends in a page of games, as JSON. The viewer is the caller, unless the query names another.
Task<std::string> search_games(SlowWork& slow_work, Caller caller, db::ArchiveQuery query);

void add_search_route(Router& routes, SlowWork& slow_work);

}  // namespace crownhead::server
