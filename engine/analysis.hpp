// Hints, best lines and reviews. All are bounded by nodes, so a busy machine gives the same answers later.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace crownhead::engine {

class Searcher;

/// A `Verdict::score` from a score of the search that is not decisive.
int hundredths_of_a_man(int score, rules::Variant variant, const rules::Position& position);

/// How a position stands, always from White's side.
struct Verdict {
  /// White's lead in hundredths of a man, from -10000 to 10000. A forced win is at either end.
  int score = 0;
  /// The points that White can expect, from 0 to 1 in thousandths: the height of an evaluation bar or a
  /// graph.
  double points = 0.5;
  /// The plies to the end, if a win is forced; 0 if the game is already won.
  std::optional<int> win_in;
};

struct BestLine {
  Verdict verdict;
  /// Legal in turn from the position; at least one, and at most `longest_line`.
  std::vector<rules::Path> moves;
};
inline constexpr int longest_line = 16;

struct Assessment {
  Verdict verdict;
  /// Best first. Empty if the rules have ended the game.
  std::vector<BestLine> lines;
  int depth = 0;
};

/// A move that gave away at least 0.08, 0.15 or 0.3 of a point. One that gave away a piece for nothing is a
/// mistake at least, and an inaccuracy if there was some return.
enum class Severity : std::uint8_t { inaccuracy, mistake, blunder };
std::string_view name_of(Severity severity);

struct Mistake {
  /// The move is `Game::path_at(ply)`.
  int ply;
  Severity severity;
  double points_lost;
  /// What should have been played, from `position_at(ply)`.
  BestLine better;
  /// The better line is a shot: it gives pieces away to win more, or to reach a king or the win.
  bool missed_shot;
  /// The best play after the move, from `position_at(ply + 1)`. Empty if the move ended the game.
  std::vector<rules::Path> reply;
};

struct Review {
  /// One for `position_at(0)`, `position_at(1)` and so on, as far as the review has come.
  std::vector<Verdict> verdicts;
  /// In the order of play.
  std::vector<Mistake> mistakes;
  /// The best play from the last position that has a verdict.
  std::vector<rules::Path> expected;
};

/// Ten million nodes take about a second.
inline constexpr std::uint64_t hint_nodes = 500'000;
inline constexpr std::uint64_t assessment_nodes = 2'000'000;
inline constexpr std::uint64_t review_nodes_a_ply = 200'000;

/// One for each worker thread, reused for any game and variant. It takes at most 17 MiB, when first needed.
/// Every call returns promptly once `stop` is set.
class Analyst {
 public:
  Analyst();
  Analyst(Analyst&&) noexcept;
  Analyst& operator=(Analyst&&) noexcept;
  ~Analyst();

  /// The best move in the game's current position. Nothing if the game is over, or `stop` was set.
  std::optional<rules::Path> hint(const rules::Game& game, const std::atomic<bool>& stop);

  /// The game's current position, with up to `lines` best lines. Nothing if `stop` was set.
  std::optional<Assessment> assess(const rules::Game& game, int lines, const std::atomic<bool>& stop,
                                   std::uint64_t nodes = assessment_nodes);

  /// Judges every position and move of `game` into `review`, which starts empty. After each position it calls
  /// `progress(done, total)`, which may be empty. False if `stop` was set first: `review` then holds the
  /// part that is done, and a later call, on any analyst, goes on from there to the same result.
  bool review(const rules::Game& game, Review& review, const std::atomic<bool>& stop,
              const std::function<void(int, int)>& progress = {},
              std::uint64_t nodes_a_ply = review_nodes_a_ply);

 private:
  std::optional<Mistake> find_mistake(const rules::Game& game, const Review& review, const Assessment& now,
                                      const std::atomic<bool>& stop, std::uint64_t nodes);
  /// Unlike `assess`, this searches a position that the rules have drawn.
  Assessment search(const rules::Game& game, int lines, const std::atomic<bool>& stop, std::uint64_t nodes);

  std::unique_ptr<Searcher> searcher_;
};

}  // namespace crownhead::engine
