// The settings in force, as the operator is shown them.
#pragma once

#include <string>
#include <vector>

#include "server/runtime/setting_table.hpp"

namespace crownhead::server {

/// A settings file that reads back to the values in `table`, but for the secret ones, which are left out.
/// Beside each value that differs from its twin in `defaults` stands where it came from.
std::string as_toml(const std::vector<Setting>& table, const std::vector<Setting>& defaults,
                    const Settings::Origins& origins);
std::string as_toml(Settings settings);

}  // namespace crownhead::server
