// How a command on the command line changes a database.
#pragma once

#include <memory>

#include "server/api/commands.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

/// If a server is using the database, commands go to it over its control socket and take effect at once.
/// If none is, they run in this process, which holds the database's lock meanwhile. Either way the same code
/// runs.
class OperatorLink {
 public:
  /// Makes the database if there is none. The error is one line.
  static rules::Checked<std::unique_ptr<OperatorLink>, std::string> open(const Settings& settings);

  virtual ~OperatorLink() = default;

  /// `words` is a command's name, then its arguments. Blocks until it is answered.
  virtual protocol::Answer<std::string> call(Arguments words) = 0;
};

}  // namespace crownhead::server
