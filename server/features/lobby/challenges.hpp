// Challenges to a named player.
#pragma once

#include <map>
#include <string>

#include "db/challenges.hpp"
#include "server/live/client.hpp"

namespace crownhead::server {

struct Core;
class Lobby;

/// A challenge to somebody who is offline, or to a correspondence game, is kept: it lives in the database
/// alone. Any other is passing: it lives in memory, for as long as the challenger's socket.
class Challenges {
 public:
  Challenges(Core& core, Lobby& lobby);

  void handle(Client& client, const protocol::Challenge& request, const Reply& reply);
  void handle(Client& client, const protocol::AnswerChallenge& request, const Reply& reply);

  /// Tells a client that has just said hello of its player's open challenges.
  void greet(Client& client) const;
  void remove(Client& client);

 private:
  struct Passing {
    db::Challenge challenge;
    Client* from;
  };
  using Action = protocol::AnswerChallenge::Action;

  void issue(db::Challenge challenge, const std::vector<db::Challenge>& kept, const Reply& reply);
  void answer(const db::Challenge& challenge, bool kept, Action action, const Reply& reply);
  void accept_passing(const std::string& id, const Reply& reply);
  void accept_kept(const db::Challenge& challenge, const Reply& reply);
  void close_passing(const std::string& id, std::string_view status);
  void close_kept(const db::Challenge& challenge, std::string_view status, const std::optional<Reply>& reply);
  /// Withdraws the player's challenges, but for those to correspondence games.
  void withdraw_urgent(const db::Player& player);
  void announce(const db::Challenge& challenge, bool kept, std::string_view status) const;
  std::vector<db::Challenge> passing_of(const std::string& player) const;
  /// Kept challenges from before this have expired.
  std::int64_t since() const;

  Core& core_;
  Lobby& lobby_;
  std::map<std::string, Passing> passing_;
  /// Each passing challenge, under both its players' ids.
  std::multimap<std::string, const Passing*> by_player_;
};

}  // namespace crownhead::server
