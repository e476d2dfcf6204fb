// The players of teams. A team event is an `Event` whose entrants are the teams, and each of its boards a
// match.
#pragma once

#include <optional>
#include <vector>

#include "competition/arena.hpp"
#include "competition/board.hpp"
#include "competition/fault.hpp"

namespace crownhead::competition {

struct Team {
  EntrantId id{};
  /// In board order, with the reserves last.
  std::vector<EntrantId> players = {};
};

/// One board of a match. A seat is empty if its team is short of players.
struct MatchSeats {
  std::optional<EntrantId> white;
  std::optional<EntrantId> black;
  /// What to store as this game of the match: a forfeit if a seat is empty, and otherwise no result yet.
  Game game;
};

/// Seats a match in board order. Those below an absent player move up. `first` is the team that the pairing
/// gave White, and it has White on the odd boards.
Checked<std::vector<MatchSeats>> seat_match(const Team& first, const Team& second, int boards,
                                            const std::vector<EntrantId>& absent = {});

struct TeamScore {
  /// From 1. Teams with the same points share a rank.
  int rank = 0;
  EntrantId team{};
  Points points = 0;
};

/// The teams of an arena, from the first down, each with the points of its best `counted` players.
Checked<std::vector<TeamScore>> arena_team_scores(const Arena& arena, const std::vector<Team>& teams,
                                                  int counted);

}  // namespace crownhead::competition
