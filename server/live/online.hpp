// Who is connected.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/live/client.hpp"

namespace crownhead::server {

/// The clients that have said hello, by their player's id.
class Online {
 public:
  void add(Client& client) { clients_[client.player->id].push_back(&client); }

  void remove(Client& client) {
    const auto found = clients_.find(client.player->id);
    if (found == clients_.end()) return;
    std::erase(found->second, &client);
    if (found->second.empty()) clients_.erase(found);
  }

  std::vector<Client*> clients_of(const std::string& player) const {
    const auto found = clients_.find(player);
    return found == clients_.end() ? std::vector<Client*>{} : found->second;
  }

  std::size_t player_count() const { return clients_.size(); }

 private:
  std::unordered_map<std::string, std::vector<Client*>> clients_;
};

}  // namespace crownhead::server
