#include "engine/match/sprt.hpp"

#include <cmath>

namespace crownhead::engine {

double Sprt::evidence(const Tally& tally) const {
  const auto share_at = [](double elo) { return 1 / (1 + std::pow(10, -elo / 400)); };
  const double least = share_at(low);
  const double most = share_at(high);
  return tally.games() * (most - least) * (tally.share() - (least + most) / 2) / tally.variance();
}

Sprt::Finding Sprt::finding(const Tally& tally) const {
  const double enough = std::log(0.95 / 0.05);
  const double seen = evidence(tally);
  return seen >= enough ? Finding::passed : seen <= -enough ? Finding::failed : Finding::open;
}

std::string_view name_of(Sprt::Finding finding) {
  return finding == Sprt::Finding::passed ? "passed" : finding == Sprt::Finding::failed ? "failed" : "open";
}

}  // namespace crownhead::engine
