// `crownhead engine`, `crownhead bench` and `crownhead train`
#include <chrono>
#include <iomanip>
#include <iostream>

#include <CLI/CLI.hpp>

#include "engine/protocols/hub_session.hpp"
#include "engine/score.hpp"
#include "engine/search/bench.hpp"
#include "engine/training/trainer.hpp"
#include "server/app/cli/commands.hpp"

namespace crownhead::cli {
namespace {

void add_hub_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("engine", "Speak the Hub 2 protocol on standard input and output");
  on_run(command, [] {
    engine::hub::serve(std::cin, std::cout, CROWNHEAD_VERSION);
    return Exit::done;
  });
  // Draughts programs start an engine with this one word.
  command.alias("hub");
}

struct BenchOptions {
  std::vector<rules::Variant> variants{rules::all_variants.begin(), rules::all_variants.end()};
  int depth = engine::default_bench_depth;
};

Exit run_bench(const BenchOptions& options) {
  std::uint64_t nodes = 0;
  for (const rules::Variant variant : options.variants) {
    const engine::BenchResult result = engine::bench(variant, options.depth);
    nodes += result.nodes;
    std::cerr << std::left << std::setw(14) << rules_of(variant).id << std::right << std::setw(11)
              << result.nodes << " nodes, " << std::fixed << std::setprecision(2) << result.time.count()
              << " s, " << std::setprecision(1)
              << static_cast<double>(result.nodes) / result.time.count() / 1e6 << " million a second\n";
  }
  std::cout << nodes << '\n';
  return Exit::done;
}

void add_bench_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand(
      "bench", "Time fixed searches, and print a node count that every machine agrees on");
  auto options = std::make_shared<BenchOptions>();
  add_variant_option(
      command, [options](rules::Variant variant) { options->variants = {variant}; },
      "The rules to use (default: each in turn)");
  command.add_option("--depth", options->depth, "Plies to search")
      ->check(CLI::Range(1, engine::max_depth))
      ->capture_default_str();
  on_run(command, [options] { return run_bench(*options); });
}

Exit run_training(const engine::Training& training) {
  const auto start = std::chrono::steady_clock::now();
  const auto weights = engine::train(training, [&](const engine::TrainingProgress& progress) {
    const auto time = std::chrono::round<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
    std::cerr << "round " << progress.round << ": " << progress.games << " of " << training.games
              << " games, " << progress.lessons << " positions fitted, error on new games " << std::fixed
              << std::setprecision(4) << progress.error << ", " << time.count() << " s\n";
  });
  if (!weights) return fail(weights.error());
  std::cout << engine::weights_file(training).string() << '\n';
  return Exit::done;
}

void add_train_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("train", "Train a variant's evaluation on the engine's own games");
  auto training = std::make_shared<engine::Training>();
  add_variant_option(command, [training](rules::Variant variant) { training->variant = variant; });
  command
      .add_option_function<std::string>(
          "--dir", [training](const std::string& folder) { training->folder = folder; },
          "Where the games and the weights are kept. A run goes on from the games that are there")
      ->type_name("FOLDER")
      ->required();
  command.add_option("--games", training->games, "Games to play in all")
      ->check(CLI::Range(1, 1'000'000'000))
      ->capture_default_str();
  command.add_option("--nodes", training->nodes, "A search starts no new depth after so many nodes")
      ->check(CLI::Range(1, 100'000'000))
      ->capture_default_str();
  command.add_option("--seed", training->seed, "The same seed gives the same weights")->capture_default_str();
  command.add_option("--threads", training->threads, "Games to play at once; the result stays the same")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  on_run(command, [training] { return run_training(*training); });
}

}  // namespace

void add_engine_commands(CLI::App& app) {
  add_hub_command(app);
  add_match_command(app);
  add_bench_command(app);
  add_train_command(app);
  add_tables_command(app);
}

}  // namespace crownhead::cli
