// One connected socket, as the game code sees it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "db/records.hpp"
#include "protocol/events.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

class LiveGame;

/// An encoded event, shared by everyone who gets it.
using Message = std::shared_ptr<const std::string>;

inline Message share(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

class Client;

/// Carries a game's events to the spectators on other machines, once for all of them.
class Relay {
 public:
  virtual ~Relay() = default;
  virtual void tell(const std::string& game, const Message& message, const Client* except) = 0;
};

enum class Following { no, as_player, as_spectator };

class Client : public std::enable_shared_from_this<Client> {
 public:
  virtual ~Client() = default;

  /// Neither calls back into the game code, so both are safe while walking a list of clients.
  virtual void send(const Message& message) = 0;
  /// Sends what is queued, then closes with a WebSocket close code.
  virtual void close(int code, std::string_view reason) = 0;

  // A socket on another machine needs to know more.
  /// Sends the answer to the request with this `id`.
  virtual void answer(std::string_view /*id*/, const Message& message) { send(message); }
  /// If not null, what this client hears as a spectator goes there and not to `send`.
  virtual Relay* relay() { return nullptr; }
  virtual void on_greeted(const std::string& /*token*/) {}
  virtual void on_following(const std::string& /*game*/, Following /*how*/) {}

  // Kept by the transport.
  std::string address;
  /// The round trip, from pings.
  Millis lag{};
  /// False while the socket has been silent for too long.
  bool responsive = true;
  /// False once the socket is gone. Work that was under way may still hold the client.
  bool connected = true;

  /// Set by `hello`.
  std::optional<db::Player> player;
  std::unordered_map<std::string, std::shared_ptr<LiveGame>> games;
  Bucket message_rate;
  /// Set while a `hello` is being checked: the messages that came after it.
  std::optional<std::vector<std::string>> held_back;
};

/// The way to answer one request, for as long as its client is there.
class Reply {
 public:
  /// `id` is JSON text, as in `protocol::Envelope`.
  Reply(Client& client, std::string id) : client_(client.weak_from_this()), id_(std::move(id)) {}

  /// Null if the client has gone.
  std::shared_ptr<Client> client() const {
    auto client = client_.lock();
    return client && client->connected ? client : nullptr;
  }

  void ok(const protocol::ExtraFields& extra = nullptr) const {
    if (const auto to = client(); to && !id_.empty())
      to->answer(id_, share(protocol::ok_message(id_, extra)));
  }
  void refuse(const protocol::Refusal& refusal) const {
    metrics::count_refusal(refusal.code);
    if (const auto to = client()) to->answer(id_, share(protocol::error_message(id_, refusal)));
  }
  void finish(const std::optional<protocol::Refusal>& refusal) const { refusal ? refuse(*refusal) : ok(); }

 private:
  std::weak_ptr<Client> client_;
  std::string id_;
};

}  // namespace crownhead::server
