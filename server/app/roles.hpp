// The roles that a process can have: a whole server or a core, a gateway, and a worker.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/api/page.hpp"
#include "server/net/role.hpp"

namespace crownhead::server {

/// Opens the database, NATS or both, as `settings.role` needs. The error is one line. `settings` must outlive
/// the role.
rules::Checked<std::unique_ptr<Role>, std::string> start_role(AsioLoop& loop, const Settings& settings,
                                                              std::span<const PageFile> page);

}  // namespace crownhead::server
