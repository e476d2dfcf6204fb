// `crownhead match`
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "engine/match/match.hpp"
#include "engine/search/search.hpp"
#include "rules/pdn/writer.hpp"
#include "server/app/cli/commands.hpp"

namespace crownhead::cli {
namespace {

struct MatchFlags {
  engine::MatchPlan plan;
  std::string a;
  std::string b;
  std::optional<std::string> pdn;
  bool json = false;
  bool sprt = false;
  std::optional<std::pair<double, double>> sprt_elo;
};

double ms_a_move(const engine::Standing& standing, int who) {
  return 1000 * standing.time[who].count() / std::max(standing.choices[who], 1);
}

std::string as_text(const engine::Standing& standing, const std::optional<engine::Sprt>& sprt) {
  const engine::Tally& tally = standing.tally;
  const engine::Elo elo = tally.elo();
  std::ostringstream out;
  out << std::fixed << std::setprecision(1) << '+' << tally.a_wins << " =" << tally.draws << " -"
      << tally.b_wins << " (" << 100 * tally.share() << "%), Elo " << std::showpos
      << std::lround(elo.estimate) << " (" << std::lround(elo.low) << " to " << std::lround(elo.high)
      << std::noshowpos << "), " << ms_a_move(standing, 0) << " and " << ms_a_move(standing, 1)
      << " ms a move";
  if (sprt)
    out << ", sequential test " << name_of(sprt->finding(tally)) << std::setprecision(2) << " ("
        << sprt->evidence(tally) << ')';
  return out.str();
}

std::string as_json(const engine::Standing& standing, const std::optional<engine::Sprt>& sprt) {
  const engine::Tally& tally = standing.tally;
  const engine::Elo elo = tally.elo();
  std::ostringstream out;
  out << std::fixed << std::setprecision(1) << R"({"a_wins":)" << tally.a_wins << R"(,"draws":)"
      << tally.draws << R"(,"b_wins":)" << tally.b_wins << R"(,"elo":)" << elo.estimate << R"(,"elo_low":)"
      << elo.low << R"(,"elo_high":)" << elo.high << std::setprecision(3) << R"(,"a_move_ms":)"
      << ms_a_move(standing, 0) << R"(,"b_move_ms":)" << ms_a_move(standing, 1);
  if (sprt) out << R"(,"sprt":")" << name_of(sprt->finding(tally)) << R"(","llr":)" << sprt->evidence(tally);
  return out.str() + '}';
}

std::string as_pdn(const engine::MatchGame& played, int round) {
  const rules::Game& game = played.game;
  rules::pdn::Record record{.variant = game.variant(),
                            .start = game.position_at(0),
                            .result = played.result,
                            .tags = {{"Event", "Crownhead match"},
                                     {"Round", std::to_string(round)},
                                     {"White", played.names[rules::Side::white]},
                                     {"Black", played.names[rules::Side::black]}}};
  for (int ply = 0; ply < game.ply(); ++ply) record.moves.push_back(game.path_at(ply));
  if (played.forfeit) record.notes.push_back({game.ply(), rules::pdn::Note::Kind::comment, *played.forfeit});
  return rules::pdn::write_game(record);
}

Exit run_match(MatchFlags& options) {
  engine::MatchPlan& plan = options.plan;
  plan.terms.tell = [](const std::string& sentence) { std::cerr << sentence << '\n'; };
  if (options.sprt_elo) {
    plan.sprt = {options.sprt_elo->first, options.sprt_elo->second};
    if (!(plan.sprt->low < plan.sprt->high))
      return fail("--sprt-elo: the first lead must be the lower.", Exit::wrong_call);
  } else if (options.sprt) {
    plan.sprt.emplace();
  }
  const auto is_outsider = [](std::string_view player) {
    return player.starts_with("hub") || player.starts_with("dxp");
  };
  // Level 10 by itself would think for less time than its opponent is given.
  if (!plan.terms.move_time && (is_outsider(options.a) || is_outsider(options.b))) {
    plan.terms.move_time = engine::Terms::usual_move_time;
  }
  const auto a = engine::make_contestant(options.a, plan.terms);
  if (!a) return fail("--a: " + a.error(), Exit::wrong_call);
  const auto b = engine::make_contestant(options.b, plan.terms);
  if (!b) return fail("--b: " + b.error(), Exit::wrong_call);
  std::ofstream pdn;
  if (options.pdn) pdn.open(*options.pdn, std::ios::app);
  if (!pdn) return fail("Cannot write " + *options.pdn + ".");

  auto last_progress = std::chrono::steady_clock::now();
  const auto report = [&](const engine::MatchGame& played, const engine::Standing& standing) {
    const int games = standing.tally.games();
    if (options.pdn) pdn << as_pdn(played, games) << std::flush;
    if (played.forfeit) std::cerr << "Game " << games << " is lost: " << *played.forfeit << '\n';
    const auto now = std::chrono::steady_clock::now();
    if (now - last_progress < std::chrono::seconds{1} && games < plan.games) return;
    last_progress = now;
    std::cerr << games << " of " << plan.games << " games: " << as_text(standing, plan.sprt) << '\n';
  };
  const engine::Standing standing = engine::play_match(plan, **a, **b, report);

  if (standing.tally.games() > 0)
    std::cout << (options.json ? as_json(standing, plan.sprt) : as_text(standing, plan.sprt)) << '\n';
  if (standing.broken_off) return fail(*standing.broken_off);
  return pdn ? Exit::done : fail("Cannot write " + *options.pdn + ".");
}

}  // namespace

void add_match_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("match", "Play a match between levels or other engines");
  command.footer(
      "A player is random, level:1 to level:10, material:LEVEL (that level with no patterns), hub:COMMAND,\n"
      "dxp:HOST:PORT, or dxp-listen:PORT, which waits on 127.0.0.1. Results are A's.");
  auto options = std::make_shared<MatchFlags>();
  engine::MatchPlan& plan = options->plan;
  const auto add_time = [&](const std::string& flag, auto& time, const std::string& help) {
    command.add_option_function<int>(
               flag, [&time](int ms) { time = rules::Millis{ms}; }, help)
        ->check(CLI::Range(1, 86'400'000));
  };

  add_variant_option(command, [&plan](rules::Variant variant) { plan.terms.variant = variant; });
  command.add_option("--a", options->a, "One player")->type_name("PLAYER")->required();
  command.add_option("--b", options->b, "The other")->type_name("PLAYER")->required();
  command.add_option("--games", plan.games, "Each opening is played with both colours")
      ->check(CLI::Range(1, 10'000'000))
      ->capture_default_str();
  add_time("--move-ms", plan.terms.move_time,
           "Time for a move, for level 10 and other engines (default: 1000 if another engine plays)");
  command.add_flag("--same-time", plan.same_time, "Give A the time that B really takes");
  add_time("--grace-ms", plan.terms.grace,
           "An engine has hung after ten times its time and this (default: 10000)");
  command
      .add_option("--opening-plies", plan.opening_plies,
                  "Random plies, which lose no material, to start with")
      ->check(CLI::Range(0, 40))
      ->capture_default_str();
  command
      .add_option("--draw-after", plan.draw_after,
                  "Call a level ending with kings drawn after so many plies with no capture or crowning")
      ->check(CLI::Range(1, 1000));
  command.add_flag("--sprt", options->sprt,
                   "Stop before --games once it is clear whether A leads by 0 or by 10 Elo");
  command.add_option("--sprt-elo", options->sprt_elo, "The same test for two other leads")
      ->type_name("LOW HIGH");
  command.add_option("--threads", plan.terms.threads, "The threads of level 10")
      ->check(CLI::Range(1, engine::most_threads))
      ->capture_default_str();
  command
      .add_option_function<std::string>(
          "--tables", [&plan](const std::string& folder) { plan.terms.tables = folder; },
          "Endgame tables for level 10")
      ->type_name("FOLDER")
      ->check(CLI::ExistingDirectory);
  command.add_option("--seed", plan.seed, "Picks the openings and the levels' whims")->capture_default_str();
  command.add_option("--pdn", options->pdn, "Add the games to this file")->type_name("FILE");
  command.add_flag("--json", options->json, "Print the result as JSON");
  on_run(command, [options] { return run_match(*options); });
}

}  // namespace crownhead::cli
