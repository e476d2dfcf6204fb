// The operator's commands on players. They call the same services as an admin's page.
#pragma once

#include <string>

#include "server/features/accounts/sanctions.hpp"
#include "server/features/accounts/staff.hpp"

namespace crownhead::server {

/// Logs what the operator has done to a running server, and gives the same sentence.
std::string logged(const Startup& startup, std::string sentence);

void add_account_commands(Api& api, Staff& staff, Sanctions& sanctions);

}  // namespace crownhead::server
