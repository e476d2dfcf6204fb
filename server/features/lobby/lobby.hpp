// Seeks, quick pairing, and the topic `lobby`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/api/api.hpp"
#include "server/features/lobby/seek_book.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

/// A seek dies with its socket.
class Lobby {
 public:
  Lobby(Api& api, const Settings& settings, Loop& loop, Database& database, Online& online, Topics& topics,
        LiveGames& games);

  Task<> follow(Caller caller, bool on);
  /// Ends in the seek's id.
  Task<std::string> seek(Caller caller, protocol::Terms terms);
  /// Without an id, all of the socket's seeks.
  Task<> cancel(Caller caller, std::optional<std::string> id);
  /// Ends in the game's id.
  Task<std::string> accept(Caller caller, std::string id);

  /// Brings the player's open seeks in line with a block that is on disk, or with its end.
  void on_block(const std::string& player, const std::string& other, bool blocked);

  enum class Seeks { all, but_correspondence };
  /// Ends the seeks of a player who has found a game, and tells their sockets.
  void end_seeks_of(const std::string& player, Seeks which = Seeks::all);

 private:
  void add_requests(SocketApi& requests);
  void tick();
  void try_to_pair(std::uint64_t number);
  /// The two players' seeks end at once, and the game starts with the task.
  Task<std::string> take(const OpenSeek& seek, Client& taker);
  void end_unoffered_seeks();
  /// Removes it, and tells its socket.
  void end(const OpenSeek& seek);
  void remove(std::uint64_t number);
  void withdraw_all(const Client& client);
  OpenSeek* find(const std::string& id);

  const Settings& settings_;
  Loop& loop_;
  Database& database_;
  const Online& online_;
  LiveGames& games_;
  SeekBook seeks_;
  Crowd followers_{"lobby"};
  /// What the followers hold.
  Snapshot snapshot_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
