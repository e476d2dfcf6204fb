// Tells players what happens in their games against people, whichever page they are on.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "server/live/live_game.hpp"

namespace crownhead::server {

class Notices {
 public:
  explicit Notices(Core& core);

  void handle(Client& client, const protocol::FollowNotices& request, const Reply& reply);
  void remove(Client& client);

 private:
  void tell(const LiveGame& game, const News& news) const;

  Core& core_;
  /// The sockets that have asked, by their player's id.
  std::unordered_map<std::string, std::vector<Client*>> followers_;
};

}  // namespace crownhead::server
