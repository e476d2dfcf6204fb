// One HTTP connection.
#pragma once

#include "server/net/connection_counts.hpp"
#include "server/net/forwarding.hpp"
#include "server/net/site.hpp"

namespace crownhead::server {

/// What is known of where connections come from.
struct Entrance {
  explicit Entrance(const Settings& settings)
      : forwarding(settings),
        requests(
            settings.rate(settings.limits.requests_in_10_seconds_per_address, std::chrono::seconds{10})) {}

  Forwarding forwarding;
  Buckets requests;
  /// The API's answers, by their size, which stands for the work behind them.
  Buckets answers{requests.rate()};
  ConnectionCounts connections;
  /// Those connections that hold a large body.
  ConnectionCounts uploaders;
  /// Each of them holds a copy, so the use count tells how many there are in all.
  std::shared_ptr<void> large_bodies = std::make_shared<char>();
};

/// Serves requests until the connection ends or becomes a WebSocket.
void start_http_session(Site& site, Entrance& entrance, TcpSocket socket);

}  // namespace crownhead::server
