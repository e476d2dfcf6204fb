// The local socket over which the operator's commands reach a running server.
#pragma once

#include <filesystem>
#include <memory>

#include "server/api/commands.hpp"
#include "server/net/asio_loop.hpp"

namespace crownhead::server {

/// Listens beside the database, on a socket that only the server's own user can open. Removes it at the end.
class ControlListener {
 public:
  /// The caller must hold the database's lock. Throws `std::exception`.
  ControlListener(AsioLoop& loop, const std::filesystem::path& database, const Commands& commands);
  ~ControlListener();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace crownhead::server
