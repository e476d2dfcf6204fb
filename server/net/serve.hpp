// Running the server.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/net/role.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

struct SiteUrls {
  /// For a browser on this machine.
  std::string here;
  /// For others: the public URL, or else this machine's on each network that it serves.
  std::vector<std::string> to_share;
  /// The link that makes the first admin, if there is none.
  std::string setup;
};

/// Serves until SIGTERM or SIGINT, and then returns, or ends the process, within 2 s. Returns one line if the
/// server could not start. The caller sets the log up.
std::optional<std::string> serve(const Settings& settings, const StartRole& start_role,
                                 const std::function<void(const SiteUrls&)>& on_ready);

}  // namespace crownhead::server
