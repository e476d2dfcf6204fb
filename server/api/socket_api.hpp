// The WebSocket protocol: one handler for each request.
#pragma once

#include <string_view>

#include "protocol/requests.hpp"
#include "server/api/socket_service.hpp"
#include "server/features/lobby/challenges.hpp"
#include "server/features/lobby/lobby.hpp"
#include "server/features/play/notices.hpp"
#include "server/live/client.hpp"

namespace crownhead::server {

struct Core;

class SocketApi final : public SocketService {
 public:
  explicit SocketApi(Core& core);

  void on_text(Client& client, std::string_view text) override;
  void on_binary(Client& client) override;
  void on_responsiveness(Client& client) override;
  void send_heartbeat(Client& client) override;
  void on_close(Client& client) override;

 private:
  void dispatch(Client& client, const protocol::Envelope& envelope);

  void handle(Client& client, const protocol::Hello& request, const Reply& reply);
  void handle(Client& client, const protocol::Create& request, const Reply& reply);
  void handle(Client& client, const protocol::Amend& request, const Reply& reply);
  void handle(Client& client, const protocol::Watch& request, const Reply& reply);
  void handle(Client& client, const protocol::Leave& request, const Reply& reply);
  void handle(Client& client, const protocol::Chat& request, const Reply& reply);
  void handle(Client& client, const protocol::Act& request, const Reply& reply);

  std::optional<protocol::Refusal> count_new_game(const db::Player& player, const std::string& address);
  std::optional<protocol::Refusal> may_follow(const Client& client, const std::string& game) const;

  Core& core_;
  Lobby lobby_;
  Challenges challenges_;
  Notices notices_;
  Buckets chats_;
  /// By game: each line goes to the whole crowd.
  Buckets spectator_chats_;
  Buckets games_by_player_;
  Buckets games_by_address_;
};

}  // namespace crownhead::server
