#include "competition/arena.hpp"

#include <algorithm>
#include <utility>

#include "competition/colours.hpp"
#include "competition/field.hpp"
#include "competition/matching.hpp"
#include "competition/performance.hpp"
#include "competition/ranking.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

std::optional<Fault> check_arena(const Arena& arena, const Field& field) {
  if (const auto fault = check_entrants(arena.entrants)) return fault;
  if (arena.length <= ArenaTime::zero()) return Fault{Fault::Kind::bad_setting};
  for (const ArenaGame& one : arena.games) {
    for (const EntrantId id : {one.white, one.black}) {
      if (!field.has(id)) return Fault{Fault::Kind::unknown_entrant, id};
    }
    if (one.white == one.black) return Fault{Fault::Kind::repeated_entrant, one.white};
    if (const auto fault = check_game(one.game)) return fault;
  }
  return {};
}

struct ArenaPlayer {
  Points points = 0;
  std::vector<Points> scores;
  int wins_running = 0;
  Performance performance;
  Colours colours;
  int last_opponent = -1;
  bool playing = false;

  bool on_streak() const { return wins_running >= 2; }
};

std::vector<ArenaPlayer> arena_players(const Arena& arena, const Field& field) {
  std::vector<ArenaPlayer> players(field.size());
  for (const ArenaGame& one : arena.games) {
    for (const bool white : {true, false}) {
      ArenaPlayer& player = players[field.player(white ? one.white : one.black)];
      player.last_opponent = field.player(white ? one.black : one.white);
      if (!one.game.result) player.playing = true;
      if (!one.game.result || one.ended_at > arena.length) continue;
      const Points plain = points_for(*one.game.result, white, arena.scoring);
      player.scores.push_back(player.on_streak() ? 2 * plain : plain);
      player.points += player.scores.back();
      player.wins_running = plain == win_points(arena.scoring) ? player.wins_running + 1 : 0;
      player.performance.add(one.game, white, field[player.last_opponent].rating);
      if (!one.game.forfeit) player.colours.add(white);
    }
  }
  return players;
}

std::vector<int> arena_ranking(const std::vector<ArenaPlayer>& players, const Field& field) {
  std::vector<int> ranking = field.players();
  rank_by(ranking, [&](int player) { return players[player].points; });
  return ranking;
}

}  // namespace

Checked<std::vector<ArenaStanding>> standings_of(const Arena& arena) {
  const Field field{arena.entrants};
  if (const auto fault = check_arena(arena, field)) return *fault;
  auto players = arena_players(arena, field);
  std::vector<ArenaStanding> rows;
  for (const int player : arena_ranking(players, field)) {
    ArenaPlayer& own = players[player];
    const bool level = !rows.empty() && rows.back().points == own.points;
    rows.push_back({level ? rows.back().rank : static_cast<int>(rows.size()) + 1, field[player].id,
                    own.points, std::move(own.scores), own.on_streak(), own.performance.rating()});
  }
  return rows;
}

Checked<std::vector<ArenaGame>> pair_arena(const Arena& arena, const std::vector<EntrantId>& waiting,
                                           ArenaTime now) {
  const Field field{arena.entrants};
  if (const auto fault = check_arena(arena, field)) return *fault;
  if (const auto fault = check_names(field, waiting)) return *fault;
  if (now >= arena.length) return Fault{Fault::Kind::event_over};
  const auto players = arena_players(arena, field);
  std::vector<int> waited(field.size(), -1);
  for (int at = 0; at < std::ssize(waiting); ++at) {
    waited[field.player(waiting[at])] = static_cast<int>(waiting.size()) - 1 - at;
  }
  std::vector<int> free = arena_ranking(players, field);
  std::erase_if(free, [&](int player) {
    return waited[player] < 0 || players[player].playing || field[player].withdrawn;
  });

  const int count = static_cast<int>(free.size());
  const auto is_rematch = [&](int a, int b) {
    return players[free[a]].last_opponent == free[b] || players[free[b]].last_opponent == free[a];
  };
  // First the fewest rematches, then the shortest wait for the odd one out, and then the nearest opponents.
  const Cost per_wait = (Cost{count} * count * count) + 1;
  const Cost per_rematch = per_wait * (std::ssize(waiting) + 1);
  const auto cost = [&](int a, int b) {
    if (b == count) return per_wait * waited[free[a]];
    return (is_rematch(a, b) ? per_rematch : 0) + (Cost{b - a} * (b - a));
  };
  const auto partners = cheapest_matching(count + (count % 2), cost, per_rematch * (count + 1)).value();

  std::vector<ArenaGame> games;
  for (int at = 0; at < count; ++at) {
    const int other = partners[at];
    if (other < at || other == count || (count > 2 && is_rematch(at, other))) continue;
    const bool white =
        seat(players[free[at]].colours, players[free[other]].colours, games.size() % 2 == 0).higher_is_white;
    games.push_back({field[free[white ? at : other]].id, field[free[white ? other : at]].id});
  }
  return games;
}

}  // namespace crownhead::competition
