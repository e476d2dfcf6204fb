// The table of WebSocket requests. docs/asyncapi.yaml describes each.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/api/access.hpp"
#include "server/api/socket_service.hpp"
#include "server/live/live_game.hpp"
#include "server/live/online.hpp"

namespace crownhead::server {

/// The fields that a request's `ok` adds, if any.
using Ok = protocol::ExtraFields;
/// For `Task::map`: an `ok` with nothing more, and one with the value as a field.
inline Ok plain_ok(Nothing /*nothing*/) { return nullptr; }
std::function<Ok(std::string)> ok_with(const char* field);

class SocketApi final : public SocketService {
 public:
  /// It reads the fields, and returns a service's task. That is started only if the reading found nothing
  /// wrong.
  using Handler = std::function<Task<Ok>(const Caller&, protocol::Fields&)>;

  SocketApi(const Settings& settings, const Loop& loop, const Gate& gate, Online& online)
      : settings_(settings), loop_(loop), gate_(gate), online_(online) {}

  /// A socket must have said `hello` before any other request, and the next waits until that is answered.
  void add(const std::string& type, Access access, Handler handler) {
    requests_.emplace(type, Entry{access, std::move(handler)});
  }
  /// A `move` in its usual spelling goes here and not through the table: see protocol/plain_move.hpp.
  std::function<void(const Client&, protocol::Act, LiveGame::Done)> on_plain_move;

  void on_text(Client& client, std::string_view text) override;
  void on_binary(Client& client) override { refuse_binary(client, settings_, loop_.now()); }
  void on_responsiveness(Client& client) override;
  void send_heartbeat(Client& client) override;
  void on_close(Client& client) override;

 private:
  struct Entry {
    Access access;
    Handler handler;
  };

  Answer<Task<Ok>> task_for(Client& client, protocol::Envelope& request) const;
  void after_hello(Client& client);

  const Settings& settings_;
  const Loop& loop_;
  const Gate& gate_;
  Online& online_;
  std::unordered_map<std::string, Entry> requests_;
};

}  // namespace crownhead::server
