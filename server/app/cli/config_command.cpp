#include "server/app/cli/config_command.hpp"

#include <iostream>

#include <CLI/CLI.hpp>

#include "server/runtime/log.hpp"
#include "server/runtime/setting_names.hpp"
#include "server/runtime/setting_report.hpp"

namespace crownhead::cli {

SettingFlags add_serve_flags(CLI::App& command) {
  SettingFlags flags{command};
  flags.add("host", "HOST", "The address to listen on; 0.0.0.0 serves the network (default: 127.0.0.1)");
  flags.add("port", "N", "The port; 0 picks a free one (default: 8080)");
  flags.add("public_url", "URL", "The address for invite links (default: the one in the player's browser)");
  flags.add("rate_limits", "on|off",
            "Off lifts the limits on rates and counts, for load tests (default: on)");
  flags.add("variants", "IDS", "The variants to offer, with commas between (default: as an admin chooses)");
  flags.add("log_level", "LEVEL", "debug, info, warn, error or off (default: info)");
  flags.add("log_format", "text|json", "How the log is written to standard error (default: text)");
  flags.add("role", "ROLE", "core, gateway or bots, for one part of a cluster (default: all)");
  flags.add("nats", "URL", "The NATS server that joins the parts of a cluster");
  return flags;
}

void add_config_command(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("config", "Check the settings, and print those in force with where each came from");
  const SettingFlags flags = add_serve_flags(command);
  command.footer(
      "It takes the flags of `serve`, and prints a settings file without its secrets.\n\n"
      "Example:\n  crownhead config --config club.toml");

  on_run(command, [flags] {
    return flags.with_settings([](const server::Settings& settings) {
      std::cout << as_toml(settings);
      for (const server::StrayVariable& variable : server::stray_variables()) {
        if (!variable.misspelt) std::cout << "\n# " << server::log::one_line(variable.sentence) << '\n';
      }
      const auto problem = unfit_to_serve(settings);
      return problem ? fail(*problem) : Exit::done;
    });
  });
}

}  // namespace crownhead::cli
