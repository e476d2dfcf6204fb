// What the operator does to players.
#pragma once

#include <string>

#include "server/features/accounts/departures.hpp"

namespace crownhead::server {

/// A player as the operator is shown them.
std::string label(const db::Player& player);
/// Logs what the operator has done to a running server, and gives the same sentence.
std::string logged(const Startup& startup, std::string sentence);

/// Each task ends in a sentence that says what was done. `who` is an account's name, or any player's id.
class Sanctions {
 public:
  Sanctions(Api& api, const Settings& settings, Database& database, const Online& online,
            Identities& identities, Departures& departures);

  Task<db::Player> find(std::string who);

  Task<std::string> add_account(std::string name, std::string hash, db::PlayerKind kind);
  Task<std::string> reset_password(std::string who, std::string hash);
  Task<std::string> set_muted(std::string who, bool muted);
  Task<std::string> ban(std::string who);
  Task<std::string> unban(std::string who);
  Task<std::string> rename(std::string who, std::string name);

 private:
  const Startup& startup_;
  const Settings& settings_;
  Database& database_;
  const Online& online_;
  Identities& identities_;
  Departures& departures_;
};

}  // namespace crownhead::server
