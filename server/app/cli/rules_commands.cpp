// `crownhead moves` and `crownhead perft`
#include <chrono>
#include <iomanip>
#include <iostream>

#include <CLI/CLI.hpp>

#include "protocol/events.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "rules/perft.hpp"
#include "server/app/cli/commands.hpp"

namespace crownhead::cli {
namespace {

constexpr int deepest_perft = 60;

struct PositionOptions {
  rules::Variant variant = rules::Variant::international;
  std::optional<std::string> fen;
  bool json = false;
  int depth = 0;

  rules::Checked<rules::Position> position(int most_pieces = 0) const {
    return fen && fen->empty() ? read_fen(variant, "") : read_setup(variant, fen.value_or(""), most_pieces);
  }
};

std::shared_ptr<PositionOptions> add_position_options(CLI::App& command) {
  auto options = std::make_shared<PositionOptions>();
  add_variant_option(command, [options](rules::Variant variant) { options->variant = variant; });
  command.add_option("--fen", options->fen, "The position, such as W:W31,32,K46:B1,K2 (default: the start)")
      ->type_name("FEN");
  return options;
}

Exit list_moves(const PositionOptions& options) {
  const auto position = options.position();
  if (!position) return fail(position.error().message);
  const auto game = rules::Game::from(options.variant, *position);
  if (!game) return fail(game.error().message);

  if (options.json) {
    protocol::JsonWriter out;
    protocol::write_paths(out, options.variant, game->legal());
    std::cout << out.take() << '\n';
  } else {
    for (const rules::Path& path : game->legal()) std::cout << spell(options.variant, path) << '\n';
  }
  return Exit::done;
}

/// Published counts also start from more men than a variant has, such as twelve in Thai.
int most_pieces_on_board_of(rules::Variant variant) {
  int most = 0;
  for (const rules::Variant other : rules::all_variants) {
    if (rules_of(other).board.squares() == rules_of(variant).board.squares())
      most = std::max(most, rules_of(other).pieces_a_side());
  }
  return most;
}

Exit count_leaves(const PositionOptions& options) {
  const auto position = options.position(most_pieces_on_board_of(options.variant));
  if (!position) return fail(position.error().message);
  const auto started = std::chrono::steady_clock::now();
  const auto leaves = perft(options.variant, *position, options.depth);
  if (!leaves) return fail(leaves.error().message);

  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - started;
  std::cerr << std::fixed << std::setprecision(2) << time.count() << " s, " << std::setprecision(1)
            << static_cast<double>(*leaves) / time.count() / 1e6 << " million leaves a second\n";
  std::cout << *leaves << '\n';
  return Exit::done;
}

}  // namespace

void add_rules_commands(CLI::App& app) {
  CLI::App& moves =
      *app.add_subcommand("moves", "List every legal move of a position, each way to play it on a line");
  const auto listing = add_position_options(moves);
  moves.add_flag("--json", listing->json, "Print JSON, with the pieces that each move takes");
  moves.footer("Example:\n  crownhead moves --variant international --fen W:W32,45:B5,28 --json");
  on_run(moves, [listing] { return list_moves(*listing); });

  CLI::App& perft = *app.add_subcommand("perft", "Count the positions that lie a number of plies ahead");
  const auto counting = add_position_options(perft);
  perft.add_option("--depth", counting->depth, "How many plies")
      ->required()
      ->check(CLI::Range(0, deepest_perft));
  perft.footer(
      "One thread and no hash table. Draws are ignored, and the paths of one move count once.\n"
      "The count goes to standard output, and the speed to standard error.\n\n"
      "Example:\n  crownhead perft --variant english --depth 10");
  on_run(perft, [counting] { return count_leaves(*counting); });
}

}  // namespace crownhead::cli
