// `crownhead pdn check`, `crownhead import` and `crownhead export`
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "db/archive.hpp"
#include "db/game_pdn.hpp"
#include "db/store/migrations.hpp"
#include "protocol/json_writer.hpp"
#include "rules/pdn/writer.hpp"
#include "server/app/cli/commands.hpp"
#include "server/app/cli/pdn_file.hpp"
#include "server/app/operator_link.hpp"
#include "server/features/archive/batch.hpp"
#include "server/features/archive/importing.hpp"
#include "server/features/archive/removals.hpp"
#include "server/features/archive/report.hpp"

namespace crownhead::cli {
namespace {

namespace pdn = rules::pdn;

constexpr std::size_t games_a_call = 1000;
constexpr int games_a_read = 200;

struct FileOptions {
  std::vector<std::string> files;
  pdn::ReadOptions reading;
  bool json = false;
  bool replace = false;
};

/// Prints `{"games":[…]}` as the games come, and adds an `error` if a whole file was at fault.
class JsonReport {
 public:
  explicit JsonReport(bool wanted) : wanted_(wanted) {
    if (wanted_) std::cout << R"({"games":[)";
  }
  JsonReport(const JsonReport&) = delete;
  JsonReport& operator=(const JsonReport&) = delete;
  ~JsonReport() {
    if (wanted_) std::cout << ']' << corrections_ << error_ << "}\n";
  }

  void add(const std::string& game) {
    if (wanted_) std::cout << (std::exchange(first_, false) ? "\n" : ",\n") << game;
  }
  void add(const std::vector<server::Correction>& corrections) {
    if (!corrections.empty()) corrections_ = R"(,"corrections":)" + server::corrections_report(corrections);
  }
  Exit refuse(const std::string& message) {
    error_ = R"(,"error":)" + protocol::JsonWriter{}.value(message).take();
    return fail(message);
  }

 private:
  bool wanted_;
  bool first_ = true;
  std::string corrections_;
  std::string error_;
};

std::string count_of(std::int64_t games) { return std::to_string(games) + (games == 1 ? " game" : " games"); }

Exit check(const FileOptions& options) {
  const std::string& path = options.files.front();
  std::optional<server::PdnFile> file{std::in_place, path, options.reading};
  JsonReport report{options.json};
  while (const auto entry = file->reader().next()) {
    file->note(*entry, !options.json);
    if (options.json) report.add(server::game_report(*entry));
    if (!std::cout) return Exit::bad_input;
  }
  file->tell_guess();
  const auto refusal = file->reader().refusal();
  const std::int64_t games = file->games();
  const std::int64_t failed = file->failed();
  file.reset();
  if (refusal) return report.refuse(path + ": " + *refusal);
  if (!options.json)
    std::cout << count_of(games) << ": " << games - failed << " legal, " << failed << " with an error.\n";
  return failed == 0 ? Exit::done : Exit::bad_input;
}

class Import {
 public:
  Import(const FileOptions& options, server::OperatorLink& link)
      : options_(options), link_(link), report_(options.json) {}

  Exit run() {
    Exit status = Exit::done;
    for (const std::string& path : options_.files) {
      if (const auto refusal = import_file(path)) status = report_.refuse(path + ": " + *refusal);
      if (stopped_) break;
    }
    if (!options_.json) print_counts();
    // Until the end, any earlier version might yet have come as a game of its own.
    auto corrections = stopped_ ? std::vector<server::Correction>{} : tally_.corrections();
    if (options_.replace && replace(corrections) != Exit::done) status = Exit::bad_input;
    if (!options_.replace && !options_.json && !corrections.empty()) offer(corrections);
    report_.add(corrections);
    return failed_ == 0 ? status : Exit::bad_input;
  }

 private:
  void print_counts() const {
    using enum server::Arrival;
    std::cout << "Imported " << count_of(tally_.count(added)) << "; " << tally_.count(known)
              << " already in the archive, " << failed_ << " with an error.\n";
    if (tally_.count(repeated) > 0)
      std::cout << "Left out " << count_of(tally_.count(repeated)) << " that came twice.\n";
  }

  static void offer(const std::vector<server::Correction>& corrections) {
    for (const server::Correction& game : corrections)
      std::cerr << "Game " << game.id << " seems to correct game " << game.earlier << ".\n";
    std::cerr << "Both versions are stored. To keep only the new ones, run this again with --replace.\n";
  }

  /// Each correction is given the id that its game then has.
  Exit replace(std::vector<server::Correction>& corrections) {
    std::int64_t replaced = 0;
    for (std::size_t first = 0; first < corrections.size(); first += server::most_changed_imports) {
      const std::size_t end = std::min(first + server::most_changed_imports, corrections.size());
      server::Arguments words{"replace-imports"};
      for (std::size_t i = first; i < end; ++i)
        words.insert(words.end(), {corrections[i].id, corrections[i].earlier});
      const auto answer = link_.call(words);
      if (!answer) return report_.refuse(answer.error().message + " Run this again to replace the rest.");
      std::istringstream lines{*answer};
      std::string id;
      for (std::size_t i = first; i < end && std::getline(lines, id); ++i) {
        if (id.empty()) continue;
        corrections[i].new_id = id;
        ++replaced;
      }
    }
    if (!options_.json) std::cout << "Replaced " << count_of(replaced) << " with corrected versions.\n";
    return Exit::done;
  }

  /// Gives the reason why the file, or the rest of it, was not imported.
  std::optional<std::string> import_file(const std::string& path) {
    server::PdnFile file{path, options_.reading};
    while (true) {
      server::Batch batch{file.reader(), games_a_call, [&](const pdn::Entry& entry) {
                            file.note(entry, !options_.json);
                            if (entry.error) ++failed_;
                          }};
      if (batch.empty()) {
        file.tell_guess();
        return file.reader().refusal();
      }
      const auto answer = link_.call(server::import_call(batch.games()));
      if (!answer) {
        stopped_ = true;
        return answer.error().message + " Import it again to add the rest: no game is stored twice.";
      }
      const auto stored = server::read_import_answer(*answer);
      for (const std::string& game : batch.take_reports(stored, tally_)) report_.add(game);
    }
  }

  const FileOptions& options_;
  server::OperatorLink& link_;
  JsonReport report_;
  server::ImportTally tally_;
  std::int64_t failed_ = 0;
  bool stopped_ = false;
};

Exit import_files(FileOptions options, const server::Settings& settings) {
  // A mistyped name stops the command before it stores anything. Opening a pipe twice would drain it.
  for (const std::string& path : options.files) {
    std::error_code unknown;
    if (!std::filesystem::is_fifo(path, unknown)) const server::PdnFile readable{path, {}};
  }
  options.reading.variation_depth = settings.limits.variation_depth;
  const auto link = server::OperatorLink::open(settings);
  return link ? Import{options, **link}.run() : fail(link.error());
}

Exit export_games(const std::string& database, bool only_public) try {
  db::Connection connection{database, db::Connection::Access::read};
  const int format = db::format_of(connection);
  if (format == 0) return Exit::done;
  if (format < static_cast<int>(db::migrations().size())) {
    return fail(database +
                " is of an older format. Run `crownhead serve` on it once, to bring it up to date.");
  }
  server::Progress progress;
  Exit status = Exit::done;
  std::int64_t written = 0;
  for (std::int64_t after = 0; std::cout;) {
    // Each read is short, so that a slow reader of the output does not keep a server's log from being folded
    // in.
    const auto games = db::games_in_order(connection, after, only_public, games_a_read);
    if (games.empty()) break;
    for (const db::GameRecord& game : games) {
      try {
        std::cout << write_game(load_pdn(connection, game, replay(game)));
      } catch (const db::Error& error) {
        if (error.of_the_file()) throw;
        progress.clear();
        status = fail("Game " + game.id + " is left out: " + error.what());
      }
    }
    written += std::ssize(games);
    if (progress.due()) progress.show(count_of(written));
  }
  return status;
} catch (const db::Error& error) {
  return fail("Cannot read the database " + database + ": " + error.what() + ".");
}

std::shared_ptr<FileOptions> add_reading_options(CLI::App& command) {
  auto options = std::make_shared<FileOptions>();
  add_variant_option(
      command, [options](rules::Variant variant) { options->reading.variant = variant; },
      "The rules of games that name none (default: found by replaying)");
  const auto take_encoding = [options](const std::string& name) {
    if (!pdn::is_encoding(name)) throw CLI::ValidationError{pdn::unknown_encoding_message(name)};
    options->reading.encoding_name = name;
  };
  command
      .add_option_function<std::string>(
          "--encoding", take_encoding,
          "Any name that iconv knows, such as utf-8, latin-1 or cp1251 (default: guessed)")
      ->type_name("NAME");
  command.add_flag("--json", options->json, "Print a report of every game as JSON");
  return options;
}

void add_pdn_command(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("pdn", "Work with PDN game files")
           ->require_subcommand(1)
           ->add_subcommand("check", "Replay every game of a PDN file, and report what is wrong");
  const auto options = add_reading_options(command);
  command.add_option("FILE", options->files, "The PDN file, or - for standard input")
      ->required()
      ->expected(1)
      ->allow_extra_args(false);
  command.add_option("--variation-depth", options->reading.variation_depth, "How deep variations may nest")
      ->capture_default_str()
      ->check(CLI::PositiveNumber);
  command.footer(
      "The exit status is 1 if any game has an error.\n\nExample:\n  crownhead pdn check games.pdn --variant "
      "russian");
  on_run(command, [options] { return check(*options); });
}

void add_import_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("import", "Add the games of PDN files to the public archive");
  const SettingFlags flags{command};
  const auto options = add_reading_options(command);
  command.add_flag("--replace", options->replace,
                   "Let corrected games take the place of their earlier versions");
  command.add_option("FILE", options->files, "PDN files, or - for standard input")->required();
  command.footer(
      "A server may be running on the database. Legal games are stored even if others have an error, and a\n"
      "game that is in the archive is not stored again.\n\nExample:\n  crownhead import --db club.db *.pdn");
  on_run(command, [flags, options] {
    return flags.with_settings(
        [&](const server::Settings& settings) { return import_files(*options, settings); });
  });
}

void add_export_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("export", "Write the archive's games to standard output as PDN");
  const SettingFlags flags{command};
  const auto only_public = std::make_shared<bool>(false);
  command.add_flag("--public", *only_public, "Leave out private games, local games and uploads");
  command.footer(
      "A server may be running on the database.\n\nExample:\n  crownhead export --db club.db > club.pdn");
  on_run(command, [flags, only_public] {
    return flags.with_settings(
        [&](const server::Settings& settings) { return export_games(settings.db, *only_public); });
  });
}

}  // namespace

void add_archive_commands(CLI::App& app) {
  add_pdn_command(app);
  add_import_command(app);
  add_export_command(app);
}

}  // namespace crownhead::cli
