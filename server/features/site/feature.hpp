// What a club's or a school's settings make of the HTTP routes.
#pragma once

#include "server/api/http.hpp"

namespace crownhead::server {

struct Core;

/// Adds the route that tells the page what this server has turned on. On a server for members only, it also
/// closes to all others every route under /api/ but those needed to get in. So call it after adding the rest.
void add_site_routes(Router& router, Core& core);

}  // namespace crownhead::server
