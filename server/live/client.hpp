// One connected socket, as the game code sees it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "db/records.hpp"
#include "protocol/events.hpp"
#include "server/runtime/answer.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

class LiveGame;

/// An encoded event, shared by everyone who gets it.
using Message = std::shared_ptr<const std::string>;

inline Message share(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

/// A topic's `seq` after one of its events.
struct Mark {
  const std::string& topic;
  std::int64_t seq;
};

class Client;

/// Carries a topic's events to its followers on other machines, once for all of them.
class Relay {
 public:
  virtual ~Relay() = default;
  virtual void tell(Mark mark, const Message& message, const Client* except) = 0;
};

/// A game's player hears it directly, and its spectators as a crowd.
enum class Following { no, directly, in_crowd };

class Client : public std::enable_shared_from_this<Client> {
 public:
  virtual ~Client() = default;

  /// Neither calls back into the game code, so both are safe while walking a list of clients.
  virtual void send(const Message& message) = 0;
  /// Sends what is queued, then closes with a WebSocket close code.
  virtual void close(int code, std::string_view reason) = 0;

  // A gateway never reads what it passes on, so it has to be told more.

  /// Sends an event of a topic.
  virtual void tell(Mark /*mark*/, const Message& message) { send(message); }
  /// Sends the answer to the request with this `id`.
  virtual void answer(std::string_view /*id*/, bool /*ok*/, const Message& message) { send(message); }
  /// If not null, what this client hears in a crowd goes there.
  virtual Relay* relay() { return nullptr; }
  virtual void on_greeted(const std::string& /*token*/) {}
  virtual void on_following(const std::string& /*topic*/, Following /*how*/) {}
  /// The event that ends something of the client's, should this process be lost. Null takes it back.
  virtual void set_farewell(const std::string& /*about*/, const Message& /*event*/) {}

  // Kept by the transport.
  std::string address;
  /// The round trip, from pings.
  Millis lag{};
  /// False while the socket has been silent for too long.
  bool responsive = true;
  /// False once the socket is gone. Work that was under way may still hold the client.
  bool connected = true;

  /// These are set by `hello`, and follow any change. A guest has no session.
  std::optional<db::Player> player;
  std::string session;
  db::Role role = db::Role::member;
  bool muted = false;
  std::optional<std::int64_t> muted_until;

  std::unordered_map<std::string, std::shared_ptr<LiveGame>> games;
  Bucket message_rate;
  /// Set while a `hello` is being checked: the messages that came after it.
  std::optional<std::vector<std::string>> held_back;
};

/// A client, for work that may outlast it.
class ClientLink {
 public:
  ClientLink() = default;
  ClientLink(Client& client) : client_(client.weak_from_this()) {}

  /// Null if it has gone. The pointer is good until the next wait.
  Client* get() const {
    const auto client = client_.lock();
    return client && client->connected ? client.get() : nullptr;
  }
  /// For `co_await`, which then ends the work of a client that has gone.
  Answer<Client*> need() const {
    if (Client* client = get()) return client;
    return Refusal{Code::unavailable, "socket.closed"_key};
  }

 private:
  std::weak_ptr<Client> client_;
};

}  // namespace crownhead::server
