#include "rules/pdn/replay.hpp"

#include <algorithm>
#include <utility>

#include "rules/fen.hpp"
#include "rules/legal_moves.hpp"
#include "rules/move_finder.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/pdn/short_move.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

std::string_view first_of(std::string_view moves) {
  return moves.substr(0, run_length(moves, [](char c) { return c != ' '; }));
}

void set_up(Replay& game, std::string_view written, std::string_view moves) {
  std::string fen;
  for (written = after_spaces(written); !written.empty();) {
    const std::size_t space = space_length(written);
    fen += space != 0 ? ' ' : written[0];
    written.remove_prefix(space != 0 ? space : 1);
  }
  if (fen.empty() || fen == "?") return;
  const bool turn_unknown = fen[0] == '?';
  if (turn_unknown) fen[0] = 'W';
  auto position = read_fen(game.dialect.fen, fen);
  if (!position) {
    game.problem = problem_at(0, "FEN", position.error());
    return;
  }
  if (turn_unknown) {
    const auto first = game.dialect.moves.read_route(first_of(moves));
    if (first && has(position->pieces[other(position->turn)], first->front()))
      position->turn = other(position->turn);
    if (!first) warn(game, malformed("rules.pdn.turn_unknown"));
  }
  if (const auto fault = find_uncrowned_man(game.dialect.fen, *position)) warn(game, *fault);
  game.start = game.end = *position;
}

/// A depth-first search over the ways to read a game's short captures.
class Readings {
 public:
  /// Plays `moves` on from the end of `game`.
  void play(Replay& game, std::string_view moves) {
    const SquareNames names = game.dialect.moves;
    while (!moves.empty()) {
      const std::string_view text = first_of(moves);
      moves.remove_prefix(text.size() + 1);
      auto written = names.read_route(text);
      if (written && written->size() == 2) {
        if (const auto move = find_plain_move(game.variant, game.end, written->front(), written->back())) {
          step(game, {*move, *written});
          continue;
        }
      }
      if (!list_legal(game)) return;
      if (written) join_hops(game, *written, moves);
      const auto paths = written               ? paths_of(game, *written)
                         : is_short_move(text) ? paths_of_short_move(names, game.end, legal_, text)
                                               : written.error();
      if (!paths || paths->size() > 1) {
        game.problem = problem_at(static_cast<int>(game.moves.size()) + 1, std::string{text},
                                  paths ? ambiguous_move(names, *paths) : paths.error());
        if (paths) settle(game, *paths, moves);
        return;
      }
      step(game, paths->front());
    }
    list_legal(game);
  }

 private:
  Checked<std::vector<Path>> paths_of(const Replay& game, const Route& written) const {
    std::vector<Path> paths = matching_paths(legal_, written);
    if (paths.empty()) return find_path(game.dialect.moves, game.end, legal_, written).error();
    return paths;
  }

  /// Takes the hops that go on with the capture `written` from `moves`. The other side's move cannot be taken
  /// for one, as it never starts where this one ends.
  void join_hops(Replay& game, Route& written, std::string_view& moves) const {
    while (!moves.empty()) {
      const std::string_view text = first_of(moves);
      const auto hop = game.dialect.moves.read_route(text);
      if (!hop || hop->front() != written.back() || written.size() + hop->size() > Route::capacity + 1)
        return;
      Route joined = written;
      for (std::size_t i = 1; i < hop->size(); ++i) joined.push_back((*hop)[i]);
      const auto begins_so = [&](const Path& path) {
        return path.route.size() >= joined.size() &&
               std::equal(joined.begin(), joined.end(), path.route.begin());
      };
      if (std::ranges::none_of(legal_, begins_so)) return;
      written = joined;
      moves.remove_prefix(text.size() + 1);
      game.hops.push_back(static_cast<int>(game.moves.size()));
    }
  }

  /// False, with the problem set, if the position is past the work limit.
  bool list_legal(Replay& game) {
    if (list_paths(game.variant, game.end, legal_)) return true;
    const int ply = static_cast<int>(game.moves.size());
    game.problem = problem_at(ply, ply == 0 ? "FEN" : game.dialect.moves.spell(game.moves.back()),
                              too_complex(default_work_limit));
    readings_left_ = 0;
    return false;
  }

  static void step(Replay& game, const Path& path) {
    game.moves.push_back(path);
    game.end = after(rules_of(game.variant), game.end, path.move);
  }

  /// Replaces `game` with its only legal reading, or if there is none with the one that gets furthest.
  void settle(Replay& game, const std::vector<Path>& choices, std::string_view moves) {
    game.unsettled = true;
    std::optional<Replay> best;
    for (const Path& choice : choices) {
      if (--readings_left_ < 0) return;
      // A reading holds only its own moves, so that forks in a long game do not multiply its memory.
      Replay reading{.variant = game.variant, .end = game.end, .dialect = game.dialect};
      step(reading, choice);
      play(reading, moves);
      if (best && best->fits() && reading.fits()) return;
      if (!best || reading.fits() || (!best->fits() && reading.moves.size() > best->moves.size())) {
        best = std::move(reading);
      }
    }
    if (best->problem) best->problem->ply += static_cast<int>(game.moves.size());
    for (const int hop : best->hops) game.hops.push_back(hop + static_cast<int>(game.moves.size()));
    game.moves.insert(game.moves.end(), best->moves.begin(), best->moves.end());
    game.end = best->end;
    game.problem = std::move(best->problem);
    game.unsettled = best->unsettled;
  }

  std::vector<Path> legal_;
  int readings_left_ = most_readings;
};

}  // namespace

Replay replay(Variant variant, const GameText& game) {
  Replay played = replay(dialect_of(variant, game), game);
  if (played.fits() || played.dialect.is_usual()) return played;
  // Some programs write attributes that their own moves do not follow.
  Replay usual = replay(usual_dialect(variant, game), game);
  return usual.fits() || usual.moves.size() > played.moves.size() ? usual : played;
}

Replay replay(const Dialect& dialect, const GameText& game) {
  const Variant variant = dialect.moves.variant();
  static constexpr auto starts = [] {
    std::array<Position, all_variants.size()> table;
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = start_position(all_variants[i]);
    return table;
  }();
  const Position& start = starts[static_cast<std::size_t>(variant)];
  Replay played{.variant = variant, .start = start, .end = start, .dialect = dialect};
  if (const auto fen = find_tag(game.tags, "FEN")) set_up(played, *fen, game.moves);
  if (played.problem) return played;
  played.moves.reserve(game.plies);
  Readings{}.play(played, game.moves);
  return played;
}

}  // namespace crownhead::rules::pdn
