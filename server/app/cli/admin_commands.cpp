// `crownhead admin …`
#include <charconv>
#include <cmath>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>

#include "protocol/json_writer.hpp"
#include "rules/quote.hpp"
#include "server/app/cli/commands.hpp"
#include "server/app/operator_link.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::cli {
namespace {

using server::Arguments;

constexpr const char* player_help = "An account's name, or any player's id";
constexpr const char* role_help = "admin, organiser, moderator or member";
const CLI::IsMember is_role{{"admin", "organiser", "moderator", "member"}};
constexpr std::size_t made_password_length = 12;

Exit call(const SettingFlags& flags, const Arguments& words, std::ostream& answer_to = std::cout) {
  return flags.with_settings([&](const server::Settings& settings) {
    // A mistyped name must not make an empty database.
    if (std::error_code unknown; !std::filesystem::exists(settings.db, unknown) && !unknown)
      return fail("There is no database " + settings.db + ". Name it with --db.");
    const auto link = server::OperatorLink::open(settings);
    if (!link) return fail(link.error());
    const auto answer = (*link)->call(words);
    if (!answer) return fail(answer.error().message);
    answer_to << *answer << '\n';
    return Exit::done;
  });
}

struct Parameter {
  const char* name;
  const char* help;
};

/// The command's name, then a word for each parameter once the command line is read.
std::shared_ptr<Arguments> add_parameters(CLI::App& command, std::initializer_list<Parameter> parameters) {
  auto words = std::make_shared<Arguments>(parameters.size() + 1, command.get_name());
  auto word = words->begin();
  for (const auto& [name, help] : parameters) command.add_option(name, *++word, help)->required();
  return words;
}

void add_plain(CLI::App& admin, const char* name, const char* help,
               std::initializer_list<Parameter> parameters = {{"PLAYER", player_help}}) {
  CLI::App& command = *admin.add_subcommand(name, help);
  const SettingFlags flags{command};
  on_run(command, [flags, words = add_parameters(command, parameters)] { return call(flags, *words); });
}

/// Sends the hash of a password as the word after the player.
Exit call_with_password(const SettingFlags& flags, Arguments words, bool from_input) {
  std::string password = from_input ? "" : server::random_id(made_password_length);
  if (from_input) std::getline(std::cin, password);
  if (password.ends_with('\r')) password.pop_back();
  if (const auto fault = server::password_fault(password)) return fail(fault->message);
  const auto hash = server::hash_password(password);
  if (!hash) return fail("There is not enough memory to hash the password.");
  words.insert(words.begin() + 2, *hash);
  const Exit status = call(flags, words, std::cerr);
  if (status == Exit::done && !from_input) std::cout << password << '\n';
  return status;
}

void add_reset_password(CLI::App& admin) {
  CLI::App& command = *admin.add_subcommand(
      "reset-password", "Give an account a new random password, print it, and sign the account out");
  const SettingFlags flags{command};
  const auto words = add_parameters(command, {{"PLAYER", player_help}});
  const auto from_input = std::make_shared<bool>(false);
  command.add_flag("--stdin", *from_input, "Read the new password from the first line of standard input");
  on_run(command, [=] { return call_with_password(flags, *words, *from_input); });
}

void add_add_account(CLI::App& admin) {
  CLI::App& command = *admin.add_subcommand(
      "add-account", "Make an account with a random password and print that, also if registration is closed");
  const SettingFlags flags{command};
  const auto words = add_parameters(command, {{"NAME", "The account's name"}});
  const CLI::Option* from_input =
      command.add_flag("--stdin")->description("Read the password from the first line of standard input");
  const CLI::Option* bot =
      command.add_flag("--bot")->description("The account is for a program, and is labelled so");
  const auto role = std::make_shared<std::string>("member");
  command.add_option("--role", *role, role_help)->type_name("ROLE")->check(is_role);
  on_run(command, [=] {
    words->insert(words->end(), {*bot ? "bot" : "account", *role});
    return call_with_password(flags, *words, from_input->count() > 0);
  });
}

struct SeatOptions {
  rules::Variant variant = rules::Variant::international;
  /// As JSON.
  std::string clock = "null";
  bool rated = false;
  /// Absent for the server's default.
  std::optional<bool> is_private;
};

/// From `MINUTES` or `MINUTES+SECONDS`.
std::string clock_json(const std::string& text) {
  const auto number = [&](std::string_view part) {
    double value = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), value);
    if (error != std::errc{} || end != part.data() + part.size() || !(std::abs(value) < 1e9))
      throw CLI::ValidationError{"--clock takes minutes+seconds, such as 5+3, not " + rules::quote(text)};
    return value;
  };
  const std::size_t plus = text.find('+');
  const double increment = plus == std::string::npos ? 0 : number(text.substr(plus + 1));
  return R"({"initial":)" + std::to_string(60 * number(text.substr(0, plus))) + R"(,"increment":)" +
         std::to_string(increment) + "}";
}

std::string create_request(const SeatOptions& options) {
  protocol::JsonWriter out;
  out.begin_object().field("type", "create").field("variant", rules_of(options.variant).id);
  out.field("rated", options.rated).field("private", options.is_private).key("clock").raw(options.clock);
  return out.end_object().take();
}

void add_seat(CLI::App& admin) {
  CLI::App& command =
      *admin.add_subcommand("seat", "Start a game between two players, and print its id and path");
  const SettingFlags flags{command};
  const auto words = add_parameters(command, {{"WHITE", player_help}, {"BLACK", player_help}});
  const auto options = std::make_shared<SeatOptions>();
  add_variant_option(command, [options](rules::Variant variant) { options->variant = variant; });
  CLI::Option* clock = command.add_option_function<std::string>(
      "--clock", [options](const std::string& text) { options->clock = clock_json(text); },
      "Minutes a side and seconds a move, such as 90+30 (default: no clock)");
  clock->type_name("M+S");
  command
      .add_option_function<int>(
          "--days", [options](int days) { options->clock = R"({"days":)" + std::to_string(days) + "}"; },
          "Days for each move")
      ->excludes(clock);
  command.add_flag("--rated", options->rated, "Rate the game; both players need an account");
  CLI::Option* unlisted = command.add_flag_callback(
      "--private", [options] { options->is_private = true; }, "Keep the game out of public lists");
  command
      .add_flag_callback(
          "--public", [options] { options->is_private = false; },
          "List the game, though private_games is set")
      ->excludes(unlisted);
  on_run(command, [=] {
    words->push_back(create_request(*options));
    return call(flags, *words);
  });
}

}  // namespace

void add_admin_commands(CLI::App& app) {
  CLI::App& admin = *app.add_subcommand("admin", "Look after players and games")->require_subcommand(1);
  add_add_account(admin);
  add_reset_password(admin);
  add_plain(admin, "role", "Give an account a role, or take it away with `member`",
            {{"NAME", "The account's name"}, {"ROLE", role_help}});
  admin.get_subcommand("role")->get_option("ROLE")->check(is_role);
  add_plain(admin, "mute", "Stop a player from chatting");
  add_plain(admin, "unmute", "Let a player chat again");
  add_plain(admin, "ban", "Close a player's connections, and keep them out");
  add_plain(admin, "unban", "Let a player in again");
  add_plain(admin, "rename", "Give a player another name",
            {{"PLAYER", player_help}, {"NAME", "The new name"}});
  add_plain(admin, "remove-game", "Delete a game for good, and take back its rating points",
            {{"GAME", "The game's id, as in /game/ID"}});
  add_seat(admin);
  admin.footer(
      "Each works with or without a running server, and takes effect at once.\n\nExample:\n"
      "  crownhead admin seat --db club.db alice bob --variant russian --clock 15+10 --rated");
}

}  // namespace crownhead::cli
