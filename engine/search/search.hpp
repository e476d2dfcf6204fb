// Finding the best moves of a game's current position, by iterative deepening.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/score.hpp"
#include "rules/game.hpp"
#include "rules/time_control.hpp"

namespace crownhead::engine {

struct Weights;

/// A move, the best play after it, and its score for the side to move.
struct Line {
  int score = 0;
  std::vector<rules::Move> moves;
};

struct Findings {
  /// One for each legal move, best first. Only the first `Query::lines` have exact scores and further moves.
  std::vector<Line> lines;
  /// The last depth that was completed; 0 if none was, and then the order and the scores mean nothing.
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// The faults that make a search play like a person.
struct Frailty {
  std::uint64_t seed = 0;
  /// Each move is liked or disliked by up to this score.
  int whim = 0;
  /// The chance that a move is judged without a look at the replies.
  int oversight_percent = 0;
};

inline constexpr int most_threads = 256;

/// A search ends at the first of its limits. On one thread and without a limit in time, it gives the same
/// result on any machine.
struct Query {
  int depth = max_depth;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// No new depth is started after `enough_nodes` or `enough_time`. The others break a depth off.
  std::uint64_t enough_nodes = std::numeric_limits<std::uint64_t>::max();
  std::optional<rules::Millis> enough_time;
  std::optional<rules::Millis> most_time;
  int lines = 1;
  Frailty frailty;
  /// Of the game's variant; the built-in ones if null. Call `Searcher::forget` before changing them.
  const Weights* weights = nullptr;
  /// Called on the searching thread after each depth.
  std::function<void(const Findings&)> on_depth;
  /// The limits on nodes count those of the calling thread alone. `Findings::nodes` counts all.
  int threads = 1;
  /// Whether it looks endings up, if the searcher has tables.
  bool uses_tables = false;
};

/// For one thread at a time. It serves any game and variant, and remembers its searches until `forget`.
class Searcher {
 public:
  static constexpr std::size_t default_table_bytes = std::size_t{16} << 20;

  /// The table is allocated by the first search.
  explicit Searcher(std::size_t table_bytes = default_table_bytes);
  Searcher(Searcher&&) noexcept;
  Searcher& operator=(Searcher&&) noexcept;
  ~Searcher();

  /// Returns within about a thousand nodes of `stop` being set. Close to a move limit, it first takes a short
  /// look past that, to choose among drawn moves. Those nodes come on top of the query's.
  Findings search(const rules::Game& game, const Query& query, const std::atomic<bool>& stop);

  /// Makes what follows independent of what came before. Few `nodes` to come make it cheap.
  void forget(std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max());

  /// Has later searches read the endgame tables of `folder`, or none if it is empty. `tell` gets a sentence
  /// for each damaged file, on the searching thread.
  void use_tables(std::filesystem::path folder, std::function<void(const std::string&)> tell);

 private:
  class Minds;

  std::size_t most_table_bytes_;
  std::unique_ptr<Minds> minds_;
};

/// Whether every legal path is the same move.
bool is_forced(const rules::Game& game);

/// The first legal path of one of the game's legal moves.
const rules::Path& path_of(const rules::Game& game, const rules::Move& move);

/// The path of the best line whose move `Game::play` accepts, or of the very best if it accepts none.
rules::Path best_playable(const rules::Game& game, const Findings& findings);

}  // namespace crownhead::engine
