// Who is connected.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/live/client.hpp"

namespace crownhead::server {

/// Clients that have said hello, by their player's id.
class ClientsByPlayer {
 public:
  void add(Client& client) { clients_[client.player->id].push_back(&client); }
  void remove(Client& client) {
    const auto found = clients_.find(client.player->id);
    if (found == clients_.end()) return;
    std::erase(found->second, &client);
    if (found->second.empty()) clients_.erase(found);
  }
  const std::vector<Client*>& clients_of(const std::string& player) const {
    static const std::vector<Client*> none;
    const auto found = clients_.find(player);
    return found == clients_.end() ? none : found->second;
  }
  const std::unordered_map<std::string, std::vector<Client*>>& all() const { return clients_; }
  std::size_t player_count() const { return clients_.size(); }

 private:
  std::unordered_map<std::string, std::vector<Client*>> clients_;
};

/// All of them.
struct Online : ClientsByPlayer {
  /// A guest who has not played yet is not stored, and so is known only here.
  std::optional<db::Player> player(const std::string& id) const {
    return clients_of(id).empty() ? std::nullopt : clients_of(id).front()->player;
  }

  /// Tells the player's `listeners` that `what` is worth reading again.
  void tell_changed(const std::string& player, std::string_view what) const {
    for (Client* client : listeners.clients_of(player))
      client->send(share(protocol::begin_event("changed").field("what", what).end_object().take()));
  }

  /// Those who follow the topic `notices`.
  ClientsByPlayer listeners;
  /// Each hears of a client once its `hello` is answered, or once it has gone.
  std::vector<std::function<void(Client&)>> on_arrival;
  std::vector<std::function<void(Client&)>> on_departure;
};

}  // namespace crownhead::server
