// What every connection shares.
#pragma once

#include <deque>
#include <unordered_set>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/api/router.hpp"
#include "server/api/socket_service.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// Naming the executor spares each operation a virtual call and a reference count.
using TcpSocket =
    boost::asio::ip::tcp::socket::rebind_executor<boost::asio::io_context::executor_type>::other;

/// An open WebSocket. It has no timer of its own: one tick serves them all.
class OpenSocket : public Client {
 public:
  /// About once a second: pings, heartbeats and time limits.
  virtual void tick(Millis now) = 0;
  /// Sends what is queued.
  virtual void flush() = 0;
};

struct Site {
  /// Flushes the socket after the work in hand, so that all that the work tells it leaves together.
  void flush_soon(std::shared_ptr<OpenSocket> socket);

  const Settings& settings;
  Loop& loop;
  const Router& router;
  /// Null if no WebSockets are taken.
  SocketService* api;
  std::unordered_set<OpenSocket*> sockets;
  std::deque<std::shared_ptr<OpenSocket>> unflushed;
  bool closing = false;
};

}  // namespace crownhead::server
