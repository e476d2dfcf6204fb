#include "competition/teams.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "competition/ranking.hpp"

namespace crownhead::competition {
namespace {

std::optional<Fault> check_teams(const std::vector<Team>& teams) {
  std::set<EntrantId> ids;
  std::set<EntrantId> players;
  for (const Team& team : teams) {
    if (!ids.insert(team.id).second) return Fault{Fault::Kind::repeated_entrant, team.id};
    for (const EntrantId player : team.players) {
      if (!players.insert(player).second) return Fault{Fault::Kind::repeated_entrant, player};
    }
  }
  return {};
}

std::vector<std::optional<EntrantId>> line_up(const Team& team, int boards,
                                              const std::vector<EntrantId>& absent) {
  std::vector<std::optional<EntrantId>> seats;
  for (const EntrantId player : team.players) {
    if (std::find(absent.begin(), absent.end(), player) == absent.end()) seats.emplace_back(player);
  }
  seats.resize(boards);
  return seats;
}

}  // namespace

Checked<std::vector<MatchSeats>> seat_match(const Team& first, const Team& second, int boards,
                                            const std::vector<EntrantId>& absent) {
  if (boards < 1 || boards > max_games_per_board) {
    return Fault{.kind = Fault::Kind::bad_setting, .limit = max_games_per_board};
  }
  if (const auto fault = check_teams({first, second})) return *fault;
  const auto firsts = line_up(first, boards, absent);
  const auto seconds = line_up(second, boards, absent);
  std::vector<MatchSeats> match;
  for (int board = 0; board < boards; ++board) {
    const auto white = (board % 2 == 0 ? firsts : seconds)[board];
    const auto black = (board % 2 == 0 ? seconds : firsts)[board];
    match.push_back({white, black, game_without(!white, !black)});
  }
  return match;
}

Checked<std::vector<TeamScore>> arena_team_scores(const Arena& arena, const std::vector<Team>& teams,
                                                  int counted) {
  if (counted < 1) return Fault{Fault::Kind::bad_setting};
  if (const auto fault = check_teams(teams)) return *fault;
  const auto standings = standings_of(arena);
  if (!standings) return standings.error();
  std::map<EntrantId, Points> points;
  for (const ArenaStanding& row : *standings) points[row.entrant] = row.points;

  std::vector<TeamScore> scores;
  for (const Team& team : teams) {
    std::vector<Points> best;
    for (const EntrantId player : team.players) {
      if (!points.contains(player)) return Fault{Fault::Kind::unknown_entrant, player};
      best.push_back(points[player]);
    }
    std::sort(best.begin(), best.end(), std::greater{});
    if (std::ssize(best) > counted) best.resize(counted);
    scores.push_back({0, team.id, std::accumulate(best.begin(), best.end(), 0.0)});
  }
  rank_by(scores, [](const TeamScore& score) { return score.points; });
  for (int at = 0; at < std::ssize(scores); ++at) {
    scores[at].rank = at > 0 && scores[at - 1].points == scores[at].points ? scores[at - 1].rank : at + 1;
  }
  return scores;
}

}  // namespace crownhead::competition
