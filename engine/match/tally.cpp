#include "engine/match/tally.hpp"

#include <algorithm>
#include <cmath>

namespace crownhead::engine {

double Tally::share() const { return games() == 0 ? 0.5 : (a_wins + draws / 2.0) / games(); }

double Tally::variance() const {
  const double mean = share();
  const double squares = (a_wins + 0.5) * (1 - mean) * (1 - mean) + draws * (0.5 - mean) * (0.5 - mean) +
                         (b_wins + 0.5) * mean * mean;
  return squares / (games() + 1);
}

Elo Tally::elo() const {
  const double count = games() + 1;
  const double mean = share();
  const double margin = 1.96 * std::sqrt(variance() / count);
  const auto elo_of = [](double points, double least) {
    points = std::clamp(points, least, 1 - least);
    return 400 * std::log10(points / (1 - points));
  };
  const double least = 0.25 / count;
  return {elo_of(mean, least), elo_of(mean - margin, least / 10), elo_of(mean + margin, least / 10)};
}

}  // namespace crownhead::engine
