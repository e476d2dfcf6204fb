#include <algorithm>
#include <iostream>

#include <CLI/CLI.hpp>
#include <unistd.h>

#include "server/app/cli/commands.hpp"
#include "server/app/cli/installation.hpp"
#include "server/app/cli/self_description.hpp"
#include "server/runtime/setting_names.hpp"

namespace crownhead::cli {

void on_run(CLI::App& command, std::function<Exit()> run) {
  command.callback([run = std::move(run)] {
    const Exit status = run();
    if (!std::cout.flush())
      throw CLI::RuntimeError{static_cast<int>(fail("Cannot write to standard output."))};
    if (status != Exit::done) throw CLI::RuntimeError{static_cast<int>(status)};
  });
}

Exit fail(const std::string& message, Exit status) {
  std::cerr << "crownhead: " << message << '\n';
  return status;
}

void add_variant_option(CLI::App& command, std::function<void(rules::Variant)> take,
                        const std::string& help) {
  std::string ids;
  for (const rules::Variant variant : rules::all_variants)
    ids.append(ids.empty() ? "" : ", ").append(rules_of(variant).id);
  const auto read = [take = std::move(take)](const std::string& id) {
    const auto variant = rules::find_variant(id);
    if (!variant) throw CLI::ValidationError{rules::unknown_variant_message(id)};
    take(*variant);
  };
  command.add_option_function<std::string>("--variant", read, help + ". One of: " + ids)->type_name("ID");
}

SettingFlags::SettingFlags(CLI::App& command)
    : command_(&command), sources_(std::make_shared<server::SettingSources>()) {
  sources_->environment = server::process_environment;
  command
      .add_option_function<std::string>(
          "--config", [sources = sources_](const std::string& file) { sources->file = file; },
          "The settings file (default: the installed one, or else config/crownhead.toml)")
      ->type_name("FILE");
  add("db", "FILE", "The database (default: the one in the settings, or else crownhead.db)");
}

void SettingFlags::add(const std::string& key, const std::string& value_name, const std::string& help) {
  command_
      ->add_option_function<std::string>(
          server::flag_of(key),
          [sources = sources_, key](const std::string& value) { sources->flags.emplace_back(key, value); },
          help)
      ->type_name(value_name)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

Exit SettingFlags::with_settings(const std::function<Exit(const server::Settings&)>& run,
                                 const std::function<void(const std::string&)>& warn) const {
  const auto doubt = [&](const std::string& sentence) { warn ? warn(sentence) : void(fail(sentence)); };
  for (const server::StrayVariable& variable : server::stray_variables()) {
    if (variable.misspelt) doubt(variable.sentence);
  }

  server::SettingSources sources = *sources_;
  const auto installed =
      sources.file || sources.environment("CROWNHEAD_CONFIG") ? std::nullopt : installed_settings_file();
  if (installed && access(installed->c_str(), R_OK) != 0 && errno == EACCES) {
    // It is closed to ordinary users, who may yet work on a database of their own.
    const bool own_database =
        sources.environment("CROWNHEAD_DB") ||
        std::ranges::any_of(sources.flags, [](const auto& flag) { return flag.first == "db"; });
    if (!own_database) {
      return fail("Cannot read the settings file " + *installed +
                  ": Permission denied. Try again with sudo, or name your own files with --db or --config.");
    }
    doubt("The settings in " + *installed + " are not used, as this user may not read them.");
  } else if (installed) {
    sources.file = installed;
  }

  const auto settings = server::load_settings(sources);
  if (settings) return run(*settings);
  return fail(settings.error(), settings.error().starts_with("--") ? Exit::wrong_call : Exit::bad_input);
}

namespace {

int run(int argc, char** argv) {
  CLI::App app{"Crownhead, a draughts server.", "crownhead"};
  app.set_version_flag("--version", "crownhead " CROWNHEAD_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Run `crownhead COMMAND --help` for a command's options.\n"
      "Exit status: 0 done, 1 the input was at fault, 2 a wrong call.");
  add_serve_command(app);
  add_rules_commands(app);
  add_engine_commands(app);
  add_archive_commands(app);
  add_admin_commands(app);
  add_data_commands(app);

  // For the build and for shells, not for people, so these two are in no list of commands.
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  if (!words.empty() && (words[0] == "--man-page" || words[0] == "--complete")) {
    std::cout << (words[0] == "--man-page" ? man_page(app) : completions(app, std::span{words}.subspan(1)));
    return static_cast<int>(std::cout.flush() ? Exit::done : Exit::bad_input);
  }

  try {
    app.parse(argc, argv);
    if (!app.get_subcommands().empty()) return 0;
    std::cerr << app.help();
    return static_cast<int>(Exit::wrong_call);
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return static_cast<int>(fail(std::string{error.what()} + " (see --help)", Exit::wrong_call));
  }
}

}  // namespace
}  // namespace crownhead::cli

int main(int argc, char** argv) try {
  return crownhead::cli::run(argc, argv);
} catch (const std::exception& error) {
  return static_cast<int>(crownhead::cli::fail(error.what()));
}
