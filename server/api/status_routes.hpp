// The routes outside /api/, which a process of any role may serve.
#pragma once

#include <functional>
#include <optional>

#include "server/api/router.hpp"

namespace crownhead::server {

/// How a process is doing.
struct ProcessStatus {
  /// Why it cannot serve, if it cannot.
  std::function<std::optional<Refusal>()> trouble;
  /// Brings its levels in `metrics` up to date.
  std::function<void()> measure;
};

/// /healthz and /metrics.
void add_status_routes(Router& router, const Settings& settings, const ProcessStatus& status);
/// What a plain request for /ws gets.
void add_socket_route(Router& router);

}  // namespace crownhead::server
