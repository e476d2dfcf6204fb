// Who asks, and who may. Every request and route declares its `Access`, and only this file judges it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "db/players.hpp"
#include "server/live/client.hpp"
#include "server/runtime/settings.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

enum class Access {
  /// Anybody at all, even on a server for members only. It is for the ways in. A token is not looked at.
  outsider,
  /// Anybody whom the server admits. A token is looked at only if that is members alone.
  anyone,
  /// The same, but a token must be good, and the handler learns whose it is.
  viewer,
  /// A guest or an account.
  player,
  account,
  /// An account with this role, or an admin.
  moderator,
  organiser,
  admin,
};

struct Identity {
  db::Player player;
  std::string token;
  /// The id of an account's session. Empty for a guest.
  std::string session;
  db::Standing standing;
};

struct Caller {
  /// It is there from `Access::player` on.
  std::optional<db::Player> player;
  std::string session;
  std::string address;
  /// Over HTTP there is none.
  ClientLink socket;
  db::Role role = db::Role::member;
};

/// Whoever gives a command on the server's machine.
inline Caller the_operator() { return {.role = db::Role::admin}; }

/// What a visitor without an account is told, if `members_only` is set.
Refusal members_only_refusal();

class Gate {
 public:
  explicit Gate(const Settings& settings) : settings_(settings) {}

  std::optional<Refusal> judge(Access access, const Caller& caller) const;
  /// Finds out who has sent `token`, as far as `access` needs that, and judges them.
  Task<Caller> admit(Access access, std::optional<std::string> token, std::string address) const;

  /// The accounts set this.
  std::function<Task<Identity>(std::string token)> identify;

 private:
  const Settings& settings_;
};

}  // namespace crownhead::server
