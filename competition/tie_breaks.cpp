#include "competition/tie_breaks.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace crownhead::competition {
namespace {

constexpr std::array<std::string_view, 8> tie_break_ids{
    "solkoff", "solkoff_median", "solkoff_truncated", "sonneborn_berger",
    "wins",    "mutual",         "opponents_rating",  "board_points"};

double solkoff(const History& own, const std::vector<History>& histories, Unplayed unplayed, int worst,
               int best) {
  const Points stand_in = unplayed == Unplayed::zero ? 0 : own.points;
  std::vector<Points> points(own.byes, stand_in);
  for (const Encounter& one : own.encounters)
    points.push_back(one.played ? histories[one.opponent].points : stand_in);
  if (std::ssize(points) <= worst + best) return 0;
  std::sort(points.begin(), points.end());
  return std::accumulate(points.begin() + worst, points.end() - best, 0.0);
}

double sonneborn_berger(const History& own, const std::vector<History>& histories) {
  double sum = 0;
  for (const Encounter& one : own.encounters) {
    if (one.played && one.won) sum += 2 * histories[one.opponent].points;
    if (one.played && one.drawn) sum += histories[one.opponent].points;
  }
  return sum;
}

double opponents_rating(const History& own, const Field& field) {
  double sum = 0;
  int count = 0;
  for (const Encounter& one : own.encounters) {
    const auto rating = field[one.opponent].rating;
    if (!one.played || !rating) continue;
    sum += *rating;
    ++count;
  }
  return count == 0 ? 0 : sum / count;
}

std::vector<double> mutual_points(const std::vector<int>& level, const std::vector<History>& histories) {
  const std::set<int> group(level.begin(), level.end());
  std::vector<double> values(level.size());
  for (std::size_t at = 0; at < level.size(); ++at) {
    std::set<int> met;
    for (const Encounter& one : histories[level[at]].encounters) {
      if (!one.played || !group.contains(one.opponent)) continue;
      met.insert(one.opponent);
      values[at] += one.points;
    }
    if (met.size() + 1 < level.size()) return std::vector<double>(level.size());
  }
  return values;
}

}  // namespace

std::string_view id_of(TieBreak tie_break) { return tie_break_ids.at(static_cast<std::size_t>(tie_break)); }

std::optional<TieBreak> find_tie_break(std::string_view id) {
  for (std::size_t index = 0; index < tie_break_ids.size(); ++index) {
    if (tie_break_ids[index] == id) return static_cast<TieBreak>(index);
  }
  return {};
}

std::vector<TieBreak> tie_breaks_of(const Settings& settings) {
  using enum TieBreak;
  if (settings.system == System::keizer || settings.system == System::knockout) return {};
  if (settings.tie_breaks) return *settings.tie_breaks;
  auto list = settings.system == System::swiss ? std::vector{solkoff_median, solkoff, sonneborn_berger}
                                               : std::vector{wins, mutual, sonneborn_berger};
  if (settings.teams) list.insert(list.begin(), board_points);
  return list;
}

std::vector<double> tie_break_values(TieBreak tie_break, const std::vector<int>& level,
                                     const std::vector<History>& histories, const Field& field,
                                     Unplayed unplayed) {
  const auto each = [&](const auto& value_of) {
    std::vector<double> values;
    values.reserve(level.size());
    for (const int player : level) values.push_back(static_cast<double>(value_of(histories[player])));
    return values;
  };
  switch (tie_break) {
    case TieBreak::solkoff:
      return each([&](const History& own) { return solkoff(own, histories, unplayed, 0, 0); });
    case TieBreak::solkoff_median:
      return each([&](const History& own) { return solkoff(own, histories, unplayed, 1, 1); });
    case TieBreak::solkoff_truncated:
      return each([&](const History& own) { return solkoff(own, histories, unplayed, 1, 0); });
    case TieBreak::sonneborn_berger:
      return each([&](const History& own) { return sonneborn_berger(own, histories); });
    case TieBreak::wins:
      return each([](const History& own) {
        return std::count_if(own.encounters.begin(), own.encounters.end(),
                             [](const Encounter& one) { return one.played && one.won; });
      });
    case TieBreak::opponents_rating:
      return each([&](const History& own) { return opponents_rating(own, field); });
    case TieBreak::board_points:
      return each([](const History& own) { return own.board_points; });
    case TieBreak::mutual:
      break;
  }
  return mutual_points(level, histories);
}

}  // namespace crownhead::competition
