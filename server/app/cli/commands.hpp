// The command line, a group of commands to a file.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "rules/variant.hpp"
#include "server/runtime/settings.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace crownhead::cli {

enum class Exit { done = 0, bad_input = 1, wrong_call = 2 };

/// Each adds its commands to the program.
void add_serve_command(CLI::App& app);
void add_rules_commands(CLI::App& app);
void add_engine_commands(CLI::App& app);
void add_match_command(CLI::App& app);
void add_tables_command(CLI::App& app);
void add_archive_commands(CLI::App& app);
void add_admin_commands(CLI::App& app);
void add_data_commands(CLI::App& app);

/// Makes `run` what `command` does, and its result the exit status. Results go to standard output, and
/// messages and progress to standard error.
void on_run(CLI::App& command, std::function<Exit()> run);

/// Prints `crownhead: message` on standard error.
Exit fail(const std::string& message, Exit status = Exit::bad_input);

/// Adds `--variant`. An unknown id is a wrong call.
void add_variant_option(CLI::App& command, std::function<void(rules::Variant)> take,
                        const std::string& help = "The rules to use (default: international)");

/// The flags of a command that stand for settings. `--config` and `--db` are added at once.
class SettingFlags {
 public:
  explicit SettingFlags(CLI::App& command);

  /// Adds the flag for the setting `key`: `rate_limits` becomes `--rate-limits`.
  void add(const std::string& key, const std::string& value_name, const std::string& help);

  /// Loads the settings and runs `run` with them, or says what is wrong with them. Doubts that do not stop
  /// the command, such as a misspelt variable, go to `warn`, or else to standard error.
  Exit with_settings(const std::function<Exit(const server::Settings&)>& run,
                     const std::function<void(const std::string&)>& warn = nullptr) const;

 private:
  CLI::App* command_;
  std::shared_ptr<server::SettingSources> sources_;
};

}  // namespace crownhead::cli
