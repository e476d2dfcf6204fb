// What became of the games of one import as a whole: which came twice, and which correct earlier ones.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "db/imports.hpp"

namespace crownhead::server {

struct Correction {
  /// A game of this import.
  std::string id;
  /// The importer's other version of it, which this import does not hold.
  std::string earlier;
  /// The id that the game has since it replaced the earlier one, if it did.
  std::optional<std::string> new_id;
};

/// A game is new to the importer, was in the archive as they see it, or came earlier in this same import.
enum class Arrival : std::uint8_t { added, known, repeated };

constexpr std::string_view name_of(Arrival arrival) {
  return std::array{"added", "known", "repeated"}.at(static_cast<std::size_t>(arrival));
}

class ImportTally {
 public:
  /// Call it for each stored game, in order.
  Arrival add(const db::Imported& game);
  std::int64_t count(Arrival arrival) const { return counts_.at(static_cast<std::size_t>(arrival)); }

  /// No game is in two of them.
  std::vector<Correction> corrections() const;

 private:
  std::array<std::int64_t, 3> counts_{};
  std::unordered_set<std::string> ids_;
  /// Those with versions that had not come when they did.
  std::vector<db::Imported> suspects_;
};

}  // namespace crownhead::server
