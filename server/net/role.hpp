// What stands behind the port: a whole server, or one part of a cluster.
#pragma once

#include <memory>

#include "rules/checked.hpp"
#include "server/api/router.hpp"
#include "server/api/socket_service.hpp"

namespace crownhead::server {

class AsioLoop;

/// Destroy it only once the loop has stopped.
class Role {
 public:
  virtual ~Role() = default;

  virtual const Router& router() const = 0;
  /// Null if it takes no WebSockets.
  virtual SocketService* sockets() = 0;
  /// Where the first admin is made. Empty if there is one, or if that is another process's business.
  virtual std::string setup_path() const { return {}; }

  /// The first step of stopping. Calls `done` once the work under way has been stored and answered.
  virtual void finish_work(const std::function<void()>& done) { done(); }
  /// The last step, after the sockets have closed.
  virtual void say_goodbye() = 0;
};

/// Makes the role, or says in one line why it cannot.
using StartRole = std::function<rules::Checked<std::unique_ptr<Role>, std::string>(AsioLoop&)>;

}  // namespace crownhead::server
