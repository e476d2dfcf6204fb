// Where a feature registers its ways in.
#pragma once

#include "server/api/commands.hpp"
#include "server/api/router.hpp"
#include "server/api/socket_api.hpp"
#include "server/runtime/startup.hpp"

namespace crownhead::server {

struct Api {
  Api(const Settings& settings, const Loop& loop, Online& online, Startup& start)
      : gate(settings), routes(settings, gate), requests(settings, loop, gate, online), startup(start) {}

  Gate gate;
  Router routes;
  SocketApi requests;
  Commands commands;
  Startup& startup;
};

}  // namespace crownhead::server
