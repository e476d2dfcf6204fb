// Seeks, quick pairing, and the snapshots that followers of the lobby get.
#pragma once

#include <memory>
#include <unordered_set>

#include "server/features/lobby/seek_book.hpp"
#include "server/live/client.hpp"

namespace crownhead::server {

struct Core;

class Lobby {
 public:
  explicit Lobby(Core& core);

  void handle(Client& client, const protocol::FollowLobby& request, const Reply& reply);
  void handle(Client& client, const protocol::Seek& request, const Reply& reply);
  void handle(Client& client, const protocol::CancelSeek& request, const Reply& reply);
  void handle(Client& client, const protocol::AcceptSeek& request, const Reply& reply);

  enum class Seeks { all, but_correspondence };
  /// Ends the seeks of a player who has found a game, and tells their sockets.
  void end_seeks_of(const std::string& player, Seeks which = Seeks::all);
  /// A seek dies with its socket.
  void remove(Client& client);

 private:
  void tick();
  void try_to_pair(const OpenSeek& seek);
  void start_game(const OpenSeek& seek, Client& taker, const std::optional<Reply>& reply);
  void withdraw_all(const Client& client);
  OpenSeek* find(const std::string& id);

  Core& core_;
  SeekBook seeks_;
  std::unordered_set<Client*> followers_;
  /// What the followers hold.
  Message snapshot_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
