// What a WebSocket is connected to: the games themselves, or a gateway's link to them.
#pragma once

#include <string_view>

#include "protocol/requests.hpp"
#include "server/live/client.hpp"

namespace crownhead::server {

struct Settings;

/// The transport calls these as things happen to a client, which it must hold by `shared_ptr`.
class SocketService {
 public:
  virtual ~SocketService() = default;

  virtual void on_text(Client& client, std::string_view text) = 0;
  virtual void on_binary(Client& client) = 0;
  /// `client.responsive` has changed.
  virtual void on_responsiveness(Client& client) = 0;
  /// Every few seconds.
  virtual void send_heartbeat(Client& client) = 0;
  virtual void on_close(Client& client) = 0;
};

/// Parses a message, and counts it against its socket's rate.
protocol::Envelope read_request(Client& client, std::string_view text, const Settings& settings, Millis now);
/// A binary message counts too.
protocol::Refusal refuse_binary(Client& client, const Settings& settings, Millis now);

}  // namespace crownhead::server
