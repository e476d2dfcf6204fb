// What a leader may do in a group. Call these on a database thread.
#pragma once

#include <optional>
#include <string>

#include "db/groups.hpp"
#include "server/api/access.hpp"

namespace crownhead::server {

/// The group, if the caller leads it or is an admin.
Answer<db::Group> led_group(db::Connection& connection, const Caller& by, const std::string& group);

/// Refuses unless the player is in that group and in the caller's care. A leader's care leaves out anybody
/// with a role or a group of their own, as a reset password would give the leader those too.
std::optional<Refusal> refuse_out_of_care(db::Connection& connection, const Caller& by,
                                          const std::string& group, const std::string& player);

}  // namespace crownhead::server
