// Challenges to a named player.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/challenges.hpp"
#include "server/features/lobby/lobby.hpp"

namespace crownhead::server {

/// A challenge to somebody who is offline, or to a correspondence game, is kept: it lives in the database
/// alone. Any other is passing: it lives in memory, for as long as the challenger's socket.
class Challenges {
 public:
  enum class Action { accept, decline, cancel };

  Challenges(Api& api, const Settings& settings, Database& database, Online& online, LiveGames& games,
             Lobby& lobby);

  /// `whom` is an account's name, or any player's id. It ends in the challenge's id.
  Task<std::string> issue(Caller caller, std::string whom, protocol::Terms terms, std::optional<Side> color);
  /// It ends in the game's id if it accepts.
  Task<std::optional<std::string>> answer(Caller caller, std::string id, Action action);

  /// Withdraws or declines those between the two, as `player` has blocked the other.
  Task<> end_between(std::string player, std::string other);

  /// Kept challenges from before this have expired. Any thread may ask.
  std::int64_t since() const;

 private:
  struct Passing {
    db::Challenge challenge;
    Client* from;
  };

  void add_requests(SocketApi& requests);
  Task<std::string> accept_passing(Caller caller, std::string id);
  Task<std::string> accept_kept(Caller caller, db::Challenge challenge);
  void close_passing(const std::string& id, std::string_view status);
  Task<> close_kept(db::Challenge challenge, std::string_view status);
  /// These withdraw what a player has asked for, but for games that start no clock at once.
  void withdraw_passing(const db::Player& player);
  Task<> withdraw_kept(db::Player player);
  /// Tells a client that has just said hello of its player's open challenges.
  Task<> greet(ClientLink socket, std::string player);
  void announce(const db::Challenge& challenge, bool kept, std::string_view status) const;
  std::vector<db::Challenge> passing_of(const std::string& player) const;

  const Settings& settings_;
  Database& database_;
  const Online& online_;
  LiveGames& games_;
  Lobby& lobby_;
  std::map<std::string, Passing> passing_;
  /// Each passing challenge, under both its players' ids.
  std::multimap<std::string, const Passing*> by_player_;
};

}  // namespace crownhead::server
