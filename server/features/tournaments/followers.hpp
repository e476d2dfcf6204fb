// The topic `tournament`.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/api/api.hpp"
#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

class TournamentFollowers {
 public:
  TournamentFollowers(Api& api, Loop& loop, Online& online, Topics& topics, Registry& registry);

  Task<> follow(Caller by, std::string id, bool on);
  /// Tells the followers soon, unless they know this version or a later one.
  void publish(const View& view);
  void tell_removed(const std::string& id);

 private:
  struct Gathering {
    explicit Gathering(const std::string& id) : crowd("tournament." + id) {}

    Crowd crowd;
    /// The newest message, and the version that it shows.
    Snapshot latest;
    std::int64_t version = -1;
    bool is_told = true;
    /// The group that alone may see it, if any.
    std::optional<std::string> group;
    /// Those whom the telling in hand has not reached.
    std::vector<ClientLink> line;
    /// Set while they are being told, and for a rest after that.
    std::unique_ptr<Timer> timer;
  };

  void leave(Client& client, const std::string& id);
  /// Takes all out of it, and gives them.
  std::vector<Client*> disband(const std::string& id);
  void begin_telling(Gathering& gathering);
  void tell_some(Gathering& gathering, const Message& message);

  Loop& loop_;
  Registry& registry_;
  std::map<std::string, Gathering> gatherings_;
  /// With those that a socket has asked for, and has no answer about yet.
  std::unordered_map<Client*, std::set<std::string>> followed_;
};

}  // namespace crownhead::server
