// `crownhead backup`, `crownhead restore` and `crownhead db check`
#include <csignal>
#include <iostream>

#include <CLI/CLI.hpp>

#include "db/store/backup.hpp"
#include "db/store/check.hpp"
#include "db/store/file_lock.hpp"
#include "server/app/cli/commands.hpp"
#include "server/app/cli/pdn_file.hpp"

namespace crownhead::cli {
namespace {

std::string count_of(std::int64_t count, const std::string& thing) {
  return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

/// As the end of a sentence.
std::string cause_of(const db::Error& error) {
  const std::string cause = error.what();
  return cause + (cause.find("Permission denied") == std::string::npos ? "." : ". Try again with sudo.");
}

db::Findings check_aloud(db::Connection& connection, std::ostream& out) {
  server::Progress progress;
  return db::check(
      connection,
      [&](const std::string& fault) {
        progress.clear();
        out << fault << '\n';
      },
      [&](std::int64_t games) {
        if (progress.due()) progress.show(count_of(games, "game"));
      });
}

Exit check(const std::string& database) try {
  db::Connection connection = db::open_to_read(database);
  const db::Findings findings = check_aloud(connection, std::cout);
  std::cout << "Replayed " << count_of(findings.games, "game") << ". ";
  if (findings.file_damaged) {
    std::cout << "The file itself is damaged: restore a backup.\n";
  } else if (findings.damaged_records > 0) {
    std::cout << "Found " << count_of(findings.damaged_records, "fault")
              << ". Restore a backup, or delete each damaged game with `crownhead admin remove-game ID`.\n";
  } else {
    std::cout << "The database is sound.\n";
  }
  return findings.sound() ? Exit::done : Exit::bad_input;
} catch (const db::Error& error) {
  return fail("Cannot check " + database + ": " + cause_of(error));
}

Exit back_up(const std::string& database, const std::string& to) try {
  std::cout << db::back_up(database, to).string() << '\n';
  return Exit::done;
} catch (const db::Error& error) {
  return fail("Cannot back up " + database + ": " + cause_of(error));
}

Exit restore(const std::string& database, const std::string& from, bool allow_damaged_games) try {
  db::Findings findings;
  const auto kept = db::restore(database, from, [&](db::Connection& backup) {
    findings = check_aloud(backup, std::cerr);
    if (findings.file_damaged) throw db::Error{"it is damaged, so nothing was changed"};
    if (!findings.sound() && !allow_damaged_games)
      throw db::Error{
          "it has damaged games, so nothing was changed. --allow-damaged-games takes it as it is"};
  });
  std::cout << "Restored " << count_of(findings.games, "game") << " to " << database << ".\n";
  if (kept) std::cout << "The database that was there is kept as " << kept->string() << '\n';
  return Exit::done;
} catch (const db::InUse& in_use) {
  return fail("Cannot replace " + database + ": " + in_use.what() + ". Stop the server first.");
} catch (const db::Error& error) {
  return fail("Cannot restore " + from + " to " + database + ": " + cause_of(error));
}

/// `run` gets the database's name.
void on_run_with_database(CLI::App& command, std::function<Exit(const std::string&)> run) {
  on_run(command, [flags = SettingFlags{command}, run = std::move(run)] {
    // A limit on the size of files is then an error like a full disk, after which we clear up.
    std::signal(SIGXFSZ, SIG_IGN);
    return flags.with_settings([&](const server::Settings& settings) { return run(settings.db); });
  });
}

std::shared_ptr<std::string> add_file(CLI::App& command, const char* name, const char* help, bool required) {
  auto file = std::make_shared<std::string>();
  command.add_option(name, *file, help)->required(required)->check([](const std::string& text) {
    return text.empty() || text == "-" ? "the name of a file is needed" : "";
  });
  return file;
}

void add_backup_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("backup", "Copy the database, also while games go on");
  const auto to = add_file(command, "TO", "The copy, or a folder in which it is named after the time", true);
  command.footer(
      "The copy is one file, readable by you alone, and its name is printed. It replaces an earlier backup\n"
      "of that name once it is whole, and never any other file.\n\n"
      "Example:\n  crownhead backup --db club.db /var/backups/club.db");
  on_run_with_database(command, [to](const std::string& database) { return back_up(database, *to); });
}

void add_restore_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("restore", "Check a backup, and make it the database");
  const auto from = add_file(command, "FROM", "The backup, which is only read", true);
  const auto allow = std::make_shared<bool>(false);
  command.add_flag("--allow-damaged-games", *allow, "Take a backup in which some games fail the check");
  command.footer(
      "Stop the server first. The database that is replaced is kept beside the new one.\n\n"
      "Example:\n  crownhead restore --db club.db /var/backups/club.db");
  on_run_with_database(command,
                       [=](const std::string& database) { return restore(database, *from, *allow); });
}

void add_check_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("db", "Look after the database")
                           ->require_subcommand(1)
                           ->add_subcommand("check", "Check the file, and replay every stored game");
  const auto file = add_file(command, "FILE", "A backup to check instead of the database", false);
  command.footer(
      "It changes nothing, and a server may be running. The exit status is 1 if anything is damaged.\n\n"
      "Example:\n  crownhead db check --db club.db");
  on_run_with_database(
      command, [file](const std::string& database) { return check(file->empty() ? database : *file); });
}

}  // namespace

void add_data_commands(CLI::App& app) {
  add_backup_command(app);
  add_restore_command(app);
  add_check_command(app);
}

}  // namespace crownhead::cli
