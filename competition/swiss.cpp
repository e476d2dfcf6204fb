#include "competition/swiss.hpp"

#include <algorithm>
#include <cstdlib>

#include "competition/history.hpp"
#include "competition/matching.hpp"
#include "competition/ranking.hpp"
#include "competition/validity.hpp"

namespace crownhead::competition {
namespace {

/// Further than this from the ideal opponent, all are alike. That keeps the costs within their type.
constexpr int furthest_place = 1000;

Float float_between(Points own, Points opponents) {
  if (own == opponents) return Float::none;
  return own > opponents ? Float::down : Float::up;
}

Float last_float(const std::vector<History>& histories, int player) {
  const History& history = histories[player];
  if (history.encounters.empty()) return Float::none;
  const Encounter& last = history.encounters.back();
  if (last.round + 1 != std::ssize(history.points_before)) return Float::none;
  return float_between(history.points_before.back(), histories[last.opponent].points_before.back());
}

struct Contender {
  int player = 0;
  int half_points = 0;
  Colours colours;
  Float moved = Float::none;
  bool may_have_bye = true;
  /// The place in the ranking, without the player who is first in line for the bye.
  int place = 0;
  /// How many places there are between ideal opponents in this player's group.
  int half_group = 0;
};

/// Finds the halves of each group, supposing that an odd group sends its last player to the first of the
/// next.
void mark_halves(std::vector<Contender>& ranking) {
  int likely_bye = ranking.size() % 2 == 0 ? -1 : static_cast<int>(ranking.size()) - 1;
  while (likely_bye >= 0 && !ranking[likely_bye].may_have_bye) --likely_bye;
  int place = 0;
  for (std::size_t first = 0, end = 0; first < ranking.size(); first = end) {
    const int start = place;
    for (; end < ranking.size() && ranking[end].half_points == ranking[first].half_points; ++end) {
      ranking[end].place = place;
      if (static_cast<int>(end) != likely_bye) ++place;
    }
    const int staying = place - start - (start % 2) - (place % 2);
    for (std::size_t at = first; at < end; ++at) ranking[at].half_group = std::max(staying / 2, 1);
  }
}

std::vector<Contender> rank_contenders(const std::vector<History>& histories,
                                       const std::vector<bool>& present) {
  std::vector<Contender> ranking;
  for (int player = 0; player < std::ssize(histories); ++player) {
    if (!present[player]) continue;
    const History& history = histories[player];
    const bool won_by_forfeit = std::any_of(history.encounters.begin(), history.encounters.end(),
                                            [](const Encounter& one) { return one.won && !one.played; });
    ranking.push_back({player, static_cast<int>(history.points * 2), colours_of(history),
                       last_float(histories, player), history.byes == 0 && !won_by_forfeit});
  }
  rank_by(ranking, [](const Contender& one) { return one.half_points; });
  mark_halves(ranking);
  return ranking;
}

/// The rules as costs between places in the ranking. The place after the last is the bye.
class SwissCosts {
 public:
  SwissCosts(const std::vector<Contender>& ranking, const std::vector<History>& histories)
      : ranking_(ranking), size_(static_cast<int>(ranking.size())), met_(ranking.size() * ranking.size()) {
    std::vector<int> places(histories.size(), -1);
    for (int at = 0; at < size_; ++at) places[ranking[at].player] = at;
    for (int at = 0; at < size_; ++at) {
      for (const Encounter& one : histories[ranking[at].player].encounters) {
        if (one.played && places[one.opponent] >= 0) met_[(at * size_) + places[one.opponent]] = true;
      }
    }
    // One unit of each criterion outweighs all later ones, on all boards together.
    const Cost boards = size_ / 2;
    const Cost spread = ranking.front().half_points - ranking.back().half_points;
    const Cost furthest = std::min(size_, furthest_place);
    per_float_ = (boards * furthest * furthest) + 1;
    per_wish_ = per_float_ * ((2 * boards) + 1);
    per_square_ = per_wish_ * (boards + 1);
    per_barred_ = per_square_ * ((boards * spread * spread) + 1);
    per_bye_place_ = per_barred_ * ((2 * boards) + 1);
  }

  std::optional<std::vector<int>> solve(bool keep_colour_rule) const {
    const auto price = [&](int a, int b) { return cost(a, b, keep_colour_rule); };
    return cheapest_matching(size_ + (size_ % 2), price, per_bye_place_ * size_);
  }

 private:
  Cost cost(int a, int b, bool keep_colour_rule) const {
    const Contender& higher = ranking_[a];
    if (b == size_) return higher.may_have_bye ? per_bye_place_ * (size_ - 1 - a) : forbidden;
    if (met_[(a * size_) + b]) return forbidden;
    const Contender& lower = ranking_[b];
    const Seating seating = seat(higher.colours, lower.colours, true);
    if (keep_colour_rule && seating.barred > 0) return forbidden;
    const int gap = higher.half_points - lower.half_points;
    const int floats = gap == 0 ? 0 : int{higher.moved == Float::down} + int{lower.moved == Float::up};
    const int ideal = gap == 0 ? higher.half_group : 1;
    const int off = std::min(std::abs(lower.place - higher.place - ideal), furthest_place);
    // A barred colour can leave both wishes unmet. The weights allow for one a board.
    return (per_barred_ * seating.barred) + (per_square_ * gap * gap) +
           (per_wish_ * std::min(seating.unmet, 1)) + (per_float_ * floats) + (Cost{off} * off);
  }

  const std::vector<Contender>& ranking_;
  int size_;
  std::vector<bool> met_;
  Cost per_float_, per_wish_, per_square_, per_barred_, per_bye_place_;
};

SwissSide explain_side(const std::vector<History>& histories, const Field& field, int player, int opponent,
                       bool white) {
  const History& history = histories[player];
  const Colours colours = colours_of(history);
  SwissSide side{history.points,
                 colours,
                 white ? colours.wish() < 0 : colours.wish() > 0,
                 colours.bars(white),
                 last_float(histories, player),
                 float_between(history.points, histories[opponent].points)};
  for (const Encounter& one : history.encounters) {
    if (one.played && histories[one.opponent].points == history.points) {
      side.met_in_group.push_back(field[one.opponent].id);
    }
  }
  return side;
}

}  // namespace

Checked<Round> pair_swiss(const Event& event, const Field& field, const std::vector<bool>& present) {
  const auto histories = histories_of(event, field, event.rounds.size());
  const auto ranking = rank_contenders(histories, present);
  const SwissCosts costs{ranking, histories};
  auto partners = costs.solve(true);
  if (!partners) partners = costs.solve(false);
  if (!partners) return Fault{Fault::Kind::no_pairing};

  Round round;
  for (int at = 0; at < std::ssize(ranking); ++at) {
    const int other = (*partners)[at];
    const EntrantId higher = field[ranking[at].player].id;
    if (other == std::ssize(ranking)) {
      round.byes.push_back(higher);
    } else if (at < other) {
      const EntrantId lower = field[ranking[other].player].id;
      const bool white =
          seat(ranking[at].colours, ranking[other].colours, round.boards.size() % 2 == 0).higher_is_white;
      round.boards.push_back(
          new_board(white ? higher : lower, white ? lower : higher, event.settings.games_per_board));
    }
  }
  return round;
}

Checked<SwissReasons> explain_swiss(const Event& event, int round, int board) {
  if (const auto fault = check_event(event)) return *fault;
  if (event.settings.system != System::swiss) return Fault{Fault::Kind::wrong_system};
  if (round < 1 || round > std::ssize(event.rounds)) return Fault{Fault::Kind::no_such_round};
  const std::vector<Board>& boards = event.rounds[round - 1].boards;
  if (board < 1 || board > std::ssize(boards)) return Fault{Fault::Kind::no_such_board};
  const Field field{event.entrants};
  const auto histories = histories_of(event, field, round - 1);
  const int first = field.player(boards[board - 1].white);
  const int second = field.player(boards[board - 1].black);
  const auto& earlier = histories[first].encounters;
  return SwissReasons{explain_side(histories, field, first, second, true),
                      explain_side(histories, field, second, first, false),
                      std::any_of(earlier.begin(), earlier.end(), [&](const Encounter& one) {
                        return one.played && one.opponent == second;
                      })};
}

}  // namespace crownhead::competition
