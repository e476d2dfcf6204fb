// `crownhead serve`
#include <iostream>

#include <CLI/CLI.hpp>

#include "server/app/cli/config_command.hpp"
#include "server/app/roles.hpp"
#include "server/net/serve.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::cli {
namespace {

void announce(const std::string& program, const server::Settings& settings, const server::SiteUrls& urls) {
  const bool has_database = settings.role == "all" || settings.role == "core";
  server::log::info("Started " + program + " at " + urls.here +
                    (settings.role == "all" ? "" : " as " + settings.role) +
                    (has_database ? " with the database " + settings.db + " and " : " with ") +
                    (settings.file.empty() ? "no settings file" : "the settings in " + settings.file) + ".");

  std::cout << "Crownhead is ready at " << urls.here << '\n';
  for (const std::string& url : urls.to_share) std::cout << "The address to share is " << url << '\n';
  if (!urls.setup.empty()) std::cout << "To make the first admin, open " << urls.setup << '\n';
  std::cout << std::flush;
}

}  // namespace

void add_serve_command(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("serve", "Serve the page, the WebSocket protocol and the HTTP API on one port");
  const SettingFlags flags = add_serve_flags(command);
  command.footer(
      "A flag wins over the environment (CROWNHEAD_PORT and so on), and that over the settings file.\n"
      "The URL is printed when the server is ready. SIGTERM or Ctrl-C stops it cleanly.\n\n"
      "Example:\n  crownhead serve --host 0.0.0.0 --port 8080 --db club.db");

  on_run(command, [flags, program = app.version()] {
    std::vector<std::string> doubts;
    const auto start = [&](const server::Settings& settings) {
      server::log::set_level(settings.log_level);
      server::log::set_format(settings.log_format);
      // These come first, as one of them may be why the start fails.
      for (const std::string& doubt : doubts) server::log::warn(doubt);
      const auto start_role = [&](server::AsioLoop& loop) {
        return server::start_role(loop, settings, server::built_in_page());
      };
      const auto problem = serve(settings, start_role,
                                 [&](const server::SiteUrls& urls) { announce(program, settings, urls); });
      if (!problem) return Exit::done;
      if (settings.log_format != "json" || settings.log_level == "off") return fail(*problem);
      server::log::error(*problem);
      return Exit::bad_input;
    };
    return flags.with_settings(start, [&](const std::string& doubt) { doubts.push_back(doubt); });
  });
  add_config_command(app);
}

}  // namespace crownhead::cli
