// Making a game, following it and playing it.
#pragma once

#include <optional>
#include <string>

#include "server/api/api.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

class GameRequests {
 public:
  GameRequests(Api& api, const Settings& settings, Database& database, const Online& online, LiveGames& games,
               Identities& identities);

  Task<const LiveGame*> create(Caller caller, protocol::Create wanted);
  /// New terms for a game that still waits for an opponent.
  Task<> amend(Caller caller, std::string id, protocol::Create wanted);
  Task<> watch(Caller caller, std::string id);
  Task<> leave(Caller caller, std::string id);
  /// Any action. It stands even if its socket closes while it waits.
  Task<> act(Caller caller, protocol::Act request);
  /// Staff's way to start a game between two others. It ends in the game's id.
  Task<std::string> seat(Caller by, std::string white, std::string black, protocol::Create wanted);

 private:
  void add_requests(SocketApi& requests);
  std::optional<Refusal> may_follow(const Client& client, const std::string& game) const;
  /// The path of a move, which a callback keeps short.
  void apply(const Client& client, protocol::Act request, LiveGame::Done done);
  Task<> join(Caller caller, protocol::Act request);
  Task<db::Player> find_unbanned(Caller by, std::string who);

  const Startup& startup_;
  const Settings& settings_;
  Database& database_;
  const Online& online_;
  LiveGames& games_;
  Identities& identities_;
};

}  // namespace crownhead::server
