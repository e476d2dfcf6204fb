// From a token to a player, and from a revoked token or a sanction to the sockets that it bears on.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "server/api/api.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

/// What a banned player is told.
Refusal banned_refusal(std::optional<std::int64_t> until);
Refusal no_such_player(const std::string& name);

class Identities {
 public:
  Identities(Api& api, const Settings& settings, const Loop& loop, Database& database, Online& online,
             LiveGames& games);

  Task<Identity> resolve(std::string token);
  /// By an account's name or any player's id. A guest who is online is found even if they are not stored.
  Task<db::Player> find(Caller by, std::string who);

  // Each brings the open sockets in line with a change that is on disk.
  void on_registered(const Identity& account);
  void on_renamed(const db::Player& player);
  void on_revoked(const std::string& player, const std::vector<std::string>& sessions);
  void on_muted(const std::string& player, bool muted, std::optional<std::int64_t> until);
  void on_banned(const std::string& player);
  void on_role(const std::string& player, db::Role role);
  /// None of the player's tokens works any more.
  void on_gone(const std::string& player);

  /// Called when an account has been deleted, with the rows that go with it.
  std::vector<std::function<void()>> on_deletion;

 private:
  /// Finds the token's player, or makes a guest if there is no token. A guest takes the name that they give.
  Task<Identity> recognise(protocol::Hello hello, std::string address);
  Task<Identity> greet(Caller caller, protocol::Hello hello);
  void show_player_as(const db::Player& player);

  const Settings& settings_;
  Database& database_;
  Online& online_;
  LiveGames& games_;
  Quota new_guests_;
  /// Counts the changes above. A look-up that one of them overtook is made again.
  std::uint64_t changes_ = 0;
};

}  // namespace crownhead::server
