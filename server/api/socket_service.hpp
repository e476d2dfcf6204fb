// What a WebSocket is connected to: the games themselves, or a gateway's link to them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/live/client.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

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

/// Counts a message against its socket's rate.
std::optional<Refusal> count_message(Client& client, const Settings& settings, Millis now);
/// A binary message counts too.
void refuse_binary(Client& client, const Settings& settings, Millis now);

/// The way to answer one request, for as long as its client is there.
struct Reply {
  void ok(const protocol::ExtraFields& extra = nullptr) const;
  void refuse(const Refusal& refusal) const;

  ClientLink client;
  /// JSON text, as in `protocol::Envelope`. Without one, only a refusal is sent.
  std::string id;
};

}  // namespace crownhead::server
