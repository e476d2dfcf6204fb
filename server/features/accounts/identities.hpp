// From a token to a player, and from a revoked token or a sanction to the sockets that it bears on.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "db/records.hpp"
#include "protocol/requests.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

class Client;
struct Core;

struct Identity {
  db::Player player;
  std::string token;
  /// The id of an account's session. Empty for a guest.
  std::string session;
  bool muted = false;
};

/// What a banned player is told.
protocol::Refusal banned_refusal();
/// What a visitor without an account is told, if `members_only` is set.
protocol::Refusal members_only_refusal();

class Identities {
 public:
  using Done = std::function<void(const protocol::Answer<Identity>&)>;

  Identities(Core& core, std::string token_key);

  /// Finds the token's player, or makes a guest if there is no token. A guest takes the name that they give.
  void greet(const protocol::Hello& hello, const std::string& address, const Done& done);

  /// Finds the token's player.
  void resolve(const std::string& token, const Done& done);

  /// A socket has said hello, or has gone.
  void admit(const Client& client, const Identity& identity);
  void forget(const Client& client);
  bool is_muted(const Client& client) const;

  // Each brings the open sockets in line with a change that is on disk.
  void on_registered(const Identity& account);
  void on_renamed(const db::Player& player);
  void on_revoked(const std::string& player, const std::vector<std::string>& sessions);
  void on_muted(const std::string& player, bool muted);
  void on_banned(const std::string& player);
  /// None of the player's tokens works any more.
  void on_gone(const std::string& player);

 private:
  struct Admission {
    std::string session;
    bool muted = false;
  };

  void rename_guest(const Identity& guest, const std::string& name, const Done& done);
  Identity identity_of_guest(const db::Player& guest) const;

  Core& core_;
  std::string token_key_;
  Buckets new_guests_;
  std::unordered_map<const Client*, Admission> admitted_;
  /// Counts the changes above. A look-up that one of them overtook is made again.
  std::uint64_t changes_ = 0;
};

}  // namespace crownhead::server
