#include "engine/levels.hpp"

#include <algorithm>
#include <array>

namespace crownhead::engine {
namespace {

using rules::Millis;
using namespace std::chrono_literals;

struct Level {
  int depth;
  std::uint64_t nodes;
  int whim;
  int oversight_percent;
};

constexpr std::array<Level, highest_level> levels{{
    {1, 1'000, 70, 82},
    {1, 1'000, 60, 48},
    {1, 1'000, 45, 13},
    {2, 1'000, 70, 6},
    {2, 1'000, 35, 0},
    {4, 1'000, 35, 0},
    {max_depth, 2'500, 14, 0},
    {max_depth, 10'000, 8, 0},
    {max_depth, 45'000, 4, 0},
    {max_depth, 1'000'000, 0, 0},
}};

/// The highest level's nodes take about an eighth of a second. On a busy machine it gives them up after this.
constexpr Millis longest_thought = 1500ms;

/// A player who has lost a piece tries harder, and so does a level: it plays as the next one. One slip then
/// decides fewer games, which keeps neighbours close enough for ten levels to span the range. The lowest
/// never does, so that a child's lead stays a lead.
const Level& effort_of(int level, const rules::Position& position) {
  const bool behind =
      rules::count(position.pieces[position.turn]) < rules::count(position.pieces[other(position.turn)]);
  if (behind && level > lowest_level) ++level;
  return levels[std::clamp(level, lowest_level, highest_level) - 1];
}

/// Where men step diagonally as well as straight, a position has about twice as many moves, and a weak level
/// finds a sound one too easily. So the lowest levels get this many tenths of their whim.
constexpr std::array<int, 3> whim_among_many_moves{30, 20, 15};

/// For its first plies every level picks among the moves that are nearly the best.
constexpr int opening_plies = 6;
constexpr int opening_whim = 20;

/// Some is kept back for the way from the engine to the clock.
Millis spendable(const TimeLeft& clock) {
  return std::max(clock.left - std::min<Millis>(clock.left / 2, 200ms), 0ms);
}

}  // namespace

Query query_for(const rules::Game& game, const Task& task) {
  const Level& level = effort_of(std::min(task.level, highest_level), game.position());
  Query query{.depth = level.depth,
              .nodes = level.nodes,
              .frailty = {task.seed, level.whim, level.oversight_percent}};
  if (const auto rank = static_cast<std::size_t>(&level - levels.data());
      rank < whim_among_many_moves.size() &&
      rules_of(game.variant()).lines == rules::Lines::straight_with_diagonal_steps) {
    query.frailty.whim = level.whim * whim_among_many_moves[rank] / 10;
  }
  if (task.level >= highest_level) {
    query.most_time = longest_thought;
    query.uses_tables = true;
  }
  if (game.ply() < opening_plies && game.position_at(0) == rules::start_position(game.variant())) {
    query.frailty.whim = std::max(query.frailty.whim, opening_whim);
  }
  if (task.most_time) query.most_time = std::min(*task.most_time, query.most_time.value_or(*task.most_time));
  if (task.clock) mind_the_clock(query, *task.clock);
  return query;
}

void lift_limits(Query& query) {
  query.nodes = Query{}.nodes;
  query.most_time.reset();
}

Millis share_of_a_move(const TimeLeft& clock, int moves_to_go) {
  constexpr int usual_moves_to_go = 30;
  const Millis left = spendable(clock);
  return std::min(left / (moves_to_go > 0 ? moves_to_go : usual_moves_to_go) + clock.increment, left);
}

void mind_the_clock(Query& query, const TimeLeft& clock, int moves_to_go) {
  const Millis left = spendable(clock);
  const Millis share = share_of_a_move(clock, moves_to_go);
  const Millis most = std::max(std::min(2 * share, moves_to_go == 1 ? left : left / 3), 1ms);
  query.most_time = std::min(most, query.most_time.value_or(most));
  const Millis enough = std::min(share * 6 / 10, most);
  query.enough_time = std::min(enough, query.enough_time.value_or(enough));
}

}  // namespace crownhead::engine
