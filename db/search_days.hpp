// Which stretch of a list a search by date reads, and which games in it are of those days.
#pragma once

#include <cstdint>

#include "db/archive.hpp"

namespace crownhead::db {

/// The lowest place of the games of a day, given as by `day_number`.
constexpr std::int64_t first_place_of(int day) { return std::int64_t{day} << 36; }

class SearchDays {
 public:
  /// `vague` is for the facets of imports whose date is not one clear day.
  SearchDays(const ArchiveQuery& query, bool vague);

  /// Every game that is wanted has a place from `least`, and under `below`.
  std::int64_t least() const { return least_; }
  std::int64_t below() const { return below_; }
  /// For a place in that stretch. It reads the game only if the place cannot tell.
  bool wants(Connection& connection, std::int64_t place) const;

 private:
  const ArchiveQuery& query_;
  std::int64_t least_;
  std::int64_t below_;
  std::int64_t sure_least_;
  std::int64_t sure_below_;
};

}  // namespace crownhead::db
