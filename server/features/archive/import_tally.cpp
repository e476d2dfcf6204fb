#include "server/features/archive/import_tally.hpp"

#include <algorithm>
#include <unordered_map>

namespace crownhead::server {

Arrival ImportTally::add(const db::Imported& game) {
  const bool repeated = !ids_.insert(game.id).second;
  const Arrival arrival = repeated ? Arrival::repeated : game.is_new ? Arrival::added : Arrival::known;
  ++counts_.at(static_cast<std::size_t>(arrival));
  if (repeated) return arrival;
  db::Imported suspect = game;
  std::erase_if(suspect.versions, [&](const std::string& id) { return ids_.contains(id); });
  if (!suspect.versions.empty()) suspects_.push_back(std::move(suspect));
  return arrival;
}

std::vector<Correction> ImportTally::corrections() const {
  std::unordered_map<std::string, int> claims;
  for (const db::Imported& game : suspects_) {
    for (const std::string& id : game.versions) ++claims[id];
  }
  std::vector<Correction> found;
  std::unordered_set<std::string> taken;
  for (const db::Imported& game : suspects_) {
    // The games of a match may all have the same tags. One that the importer had already is no likelier to
    // be the correction than the rest, so it counts only if it alone fits.
    const auto earlier = std::find_if(game.versions.begin(), game.versions.end(), [&](const std::string& id) {
      return !ids_.contains(id) && !taken.contains(id) && (game.is_new || claims[id] == 1);
    });
    if (earlier == game.versions.end()) continue;
    taken.insert(*earlier);
    found.push_back({game.id, *earlier});
  }
  return found;
}

}  // namespace crownhead::server
