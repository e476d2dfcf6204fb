// `crownhead config`, and the flags that it shares with `crownhead serve`.
#pragma once

#include "server/app/cli/commands.hpp"

namespace crownhead::cli {

void add_config_command(CLI::App& app);

SettingFlags add_serve_flags(CLI::App& command);

}  // namespace crownhead::cli
