#include "engine/search/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <stdexcept>
#include <thread>

#include "engine/random.hpp"
#include "engine/search/tree.hpp"
#include "rules/legal_moves.hpp"

namespace crownhead::engine {
namespace {

/// The first depth may take this many nodes whatever the limit, so that every move has been looked at.
constexpr std::uint64_t first_depth_nodes = 20'000;

/// The root of one search.
class Root {
 public:
  /// A move that is `shunned` loses a tie, whatever the whims.
  Root(const rules::Game& game, const Query& query, Tree& tree, const Budget& budget,
       const std::vector<rules::Move>& shunned = {})
      : tree_(tree), budget_(budget), exact_lines_(std::max(query.lines, 1)) {
    Random random{query.frailty.seed, static_cast<std::uint64_t>(game.ply())};
    const auto add = [&](const rules::Path& path) {
      const int whim = query.frailty.whim;
      candidates_.push_back({.move = path.move,
                             .liking = whim == 0 ? 0 : random.below(whim + 1) - random.below(whim + 1),
                             .overlooked = random.chance(query.frailty.oversight_percent)});
      Candidate& added = candidates_.back();
      if (!added.overlooked && std::ranges::count(shunned, path.move) != 0) added.liking -= 2 * whim + 1;
    };
    candidates_.reserve(game.legal().size());
    if (!game.legal().empty() && game.legal().front().move.captured != 0) {
      std::ranges::for_each(rules::one_path_for_each_move(game.legal()), add);
    } else {
      std::ranges::for_each(game.legal(), add);
    }
  }

  bool empty() const { return candidates_.empty(); }

  /// Ranks the moves at `depth`. If the budget ends first, a single best line keeps what was found by then.
  /// Several go back to the last depth, as lines of two depths do not compare.
  bool deepen(int depth) {
    std::vector<Candidate> before = exact_lines_ > 1 ? candidates_ : std::vector<Candidate>{};
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      Candidate& candidate = candidates_[i];
      const int bar = i < exact_lines_ ? -infinite_score : candidates_[exact_lines_ - 1].line.score;
      const int score = i < exact_lines_ ? exact_score(candidate, depth) : challenge(candidate, depth, bar);
      if (budget_.spent()) {
        if (!before.empty()) candidates_ = std::move(before);
        return false;
      }
      candidate.line.score = score;
      if (score <= bar) continue;
      tree_.line_after(candidate.move, candidate.line.moves);
      for (std::size_t at = i; at > 0 && (at >= exact_lines_ || score > candidates_[at - 1].line.score);
           --at) {
        std::swap(candidates_[at], candidates_[at - 1]);
      }
    }
    return true;
  }

  /// Whether every exact line ends the game so soon that a deeper search would change nothing.
  bool is_settled(int depth) const {
    const auto end = candidates_.begin() + static_cast<int>(std::min(exact_lines_, candidates_.size()));
    return std::all_of(candidates_.begin(), end, [&](const Candidate& candidate) {
      return 2 * (win_score - std::abs(candidate.line.score)) <= depth;
    });
  }

  std::vector<Line> lines() const {
    std::vector<Line> lines;
    lines.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
      const bool exact = lines.size() < exact_lines_ && !candidate.line.moves.empty();
      lines.push_back(exact ? candidate.line : Line{candidate.line.score, {candidate.move}});
    }
    return lines;
  }

 private:
  struct Candidate {
    rules::Move move;
    int liking;
    bool overlooked;
    Line line;
  };

  int score_of(const Candidate& candidate, int depth, int alpha, int beta) {
    // A liking must not hide which win is the shortest.
    const auto shifted = [](int score, int by) { return is_decisive(score) ? score : score + by; };
    const int liking = candidate.liking;
    return shifted(candidate.overlooked ? tree_.glance_after(candidate.move)
                                        : tree_.score_after(candidate.move, depth - 1,
                                                            shifted(alpha, -liking), shifted(beta, -liking)),
                   liking);
  }

  /// Tries a narrow window around the last depth's score first.
  int exact_score(const Candidate& candidate, int depth) {
    int score = candidate.line.score;
    for (int margin = 24; depth > 4 && margin < 1000 && !is_decisive(score); margin *= 3) {
      const int guess = score;
      score = score_of(candidate, depth, guess - margin, guess + margin);
      if (budget_.spent() || std::abs(score - guess) < margin) return score;
    }
    return score_of(candidate, depth, -infinite_score, infinite_score);
  }

  /// The exact score if it is above `bar`.
  int challenge(const Candidate& candidate, int depth, int bar) {
    const int bound = score_of(candidate, depth, bar, bar + 1);
    return bound <= bar || budget_.spent() ? bound : score_of(candidate, depth, bar, infinite_score);
  }

  Tree& tree_;
  const Budget& budget_;
  std::size_t exact_lines_;
  std::vector<Candidate> candidates_;
};

/// Near a move limit many moves draw, even one that gives the last king away. But another program or a person
/// may play on. So this takes a short look with the limits started afresh, for the moves that would then
/// lose.
std::vector<rules::Move> moves_that_fail_past_the_limit(const rules::Game& game, const Query& query,
                                                        const Weights& weights, const Memory& memory,
                                                        const std::atomic<bool>& stop) {
  constexpr int near_plies = 12;
  constexpr std::uint64_t most_nodes = 100'000;
  const auto limit = game.draw_in();
  if (!limit || limit->plies == 0 || limit->plies > near_plies) return {};
  const auto afresh =
      rules::Game::from(game.variant(), game.position(), rules::default_work_limit, game.revision());
  if (!afresh) return {};

  Budget budget{stop,
                query.most_time ? std::optional{Budget::Clock::now() + *query.most_time / 4} : std::nullopt};
  budget.allow_nodes(std::clamp<std::uint64_t>(query.nodes / 4, 1000, most_nodes));
  const auto tree = Tree::of(*afresh, weights, memory, budget);
  Root root{*afresh, {.lines = static_cast<int>(game.legal().size())}, *tree, budget};
  int depth = 0;
  while (depth < std::clamp(query.depth, 1, near_plies) && root.deepen(depth + 1)) ++depth;

  const std::vector<Line> lines = root.lines();
  std::vector<rules::Move> failing;
  for (const Line& line : lines) {
    if (line.score <= std::min(lines.front().score, 0) - score_per_logit)
      failing.push_back(line.moves.front());
  }
  return failing;
}

/// Threads that search the same position, each in its own way. They help only by what they leave in the
/// table.
class Helpers {
 public:
  Helpers() = default;
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() { finish(); }

  void add(const rules::Game& game, const Query& query, const Weights& weights, const Memory& memory) {
    const int first_depth = 1 + static_cast<int>(threads_.size() + 1) % 2;
    threads_.emplace_back([this, &game, &query, &weights, memory, first_depth] {
      Budget budget{stop_, std::nullopt, &nodes_};
      budget.allow_nodes(Query{}.nodes);
      const auto tree = Tree::of(game, weights, memory, budget);
      Root root{game, query, *tree, budget};
      for (int depth = first_depth; depth <= max_depth && !budget.spent();) root.deepen(depth++);
    });
  }

  std::uint64_t nodes() const { return nodes_; }

  void finish() {
    stop_ = true;
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
  }

 private:
  std::atomic<bool> stop_{false};
  alignas(64) std::atomic<std::uint64_t> nodes_{0};
  std::vector<std::thread> threads_;
};

}  // namespace

/// What a searcher keeps between searches, for each of its threads.
class Searcher::Minds {
 public:
  Table table;
  bool has_table = false;

  void forget_histories() {
    for (Mind& mind : minds_) mind.history = {};
  }

  void use_tables(std::filesystem::path folder, std::function<void(const std::string&)> tell) {
    folder_ = std::move(folder);
    tell_ = std::move(tell);
    for (Mind& mind : minds_) mind.endings.reset();
  }

  Memory memory_of(std::size_t thread, rules::Variant variant, bool with_tables) {
    if (minds_.size() <= thread) minds_.resize(thread + 1);
    Mind& mind = minds_[thread];
    if (!with_tables || folder_.empty()) return {table, mind.history, nullptr};
    if (!mind.endings || mind.endings->variant() != variant)
      mind.endings.emplace(variant, folder_, thread == 0 ? tell_ : [](const std::string&) {});
    return {table, mind.history, &*mind.endings};
  }

 private:
  struct Mind {
    rules::BySide<History> history{};
    std::optional<tables::Prober> endings;
  };

  std::deque<Mind> minds_;
  std::filesystem::path folder_;
  std::function<void(const std::string&)> tell_;
};

Searcher::Searcher(std::size_t table_bytes)
    : most_table_bytes_(table_bytes), minds_(std::make_unique<Minds>()) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget(std::uint64_t nodes) {
  constexpr std::size_t bytes_a_node = 8;
  minds_->table.reset(std::min<std::uint64_t>(nodes, most_table_bytes_ / bytes_a_node) * bytes_a_node);
  minds_->has_table = true;
  minds_->forget_histories();
}

void Searcher::use_tables(std::filesystem::path folder, std::function<void(const std::string&)> tell) {
  minds_->use_tables(std::move(folder), std::move(tell));
}

Findings Searcher::search(const rules::Game& game, const Query& query, const std::atomic<bool>& stop) {
  const auto start = Budget::Clock::now();
  if (!minds_->has_table) forget();
  minds_->table.begin_search();
  const Memory memory = minds_->memory_of(0, game.variant(), query.uses_tables);
  Budget budget{stop, query.most_time ? std::optional{start + *query.most_time} : std::nullopt};
  const Weights& weights = query.weights != nullptr ? *query.weights : built_in_weights(game.variant());
  const auto tree = Tree::of(game, weights, memory, budget);
  Root root{game, query, *tree, budget, moves_that_fail_past_the_limit(game, query, weights, memory, stop)};
  Helpers helpers;
  for (int thread = 1; thread < query.threads && !root.empty(); ++thread)
    helpers.add(game, query, weights, minds_->memory_of(thread, game.variant(), query.uses_tables));

  int depth = 0;
  while (!root.empty() && depth < std::clamp(query.depth, 1, max_depth)) {
    budget.allow_nodes(depth == 0 ? std::max(query.nodes, first_depth_nodes) : query.nodes);
    if (budget.spent() || !root.deepen(depth + 1)) break;
    ++depth;
    if (query.on_depth) query.on_depth({root.lines(), depth, budget.nodes() + helpers.nodes()});
    if (root.is_settled(depth) || budget.nodes() >= query.enough_nodes) break;
    if (query.enough_time && Budget::Clock::now() - start >= *query.enough_time) break;
  }
  helpers.finish();
  return {root.lines(), depth, budget.nodes() + helpers.nodes()};
}

bool is_forced(const rules::Game& game) {
  return std::ranges::all_of(game.legal(),
                             [&](const rules::Path& path) { return path.move == game.legal().front().move; });
}

const rules::Path& path_of(const rules::Game& game, const rules::Move& move) {
  const auto found = std::ranges::find(game.legal(), move, &rules::Path::move);
  if (found == game.legal().end()) throw std::logic_error("The search named a move that is not legal.");
  return *found;
}

rules::Path best_playable(const rules::Game& game, const Findings& findings) {
  rules::Game trial = game;
  for (const Line& line : findings.lines) {
    const rules::Path& path = path_of(game, line.moves.front());
    if (!trial.play(path)) return path;
  }
  return path_of(game, findings.lines.at(0).moves.front());
}

}  // namespace crownhead::engine
