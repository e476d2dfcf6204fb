// Telling that two imports are versions of one game, as when a file was corrected and imported again.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/pdn/record.hpp"

namespace crownhead::db {

/// Short digests. They are stored, so the way to make them cannot change without a step of the schema.
struct Likeness {
  /// Of the start and the moves. Many short games have the same moves, so theirs holds the round too.
  std::string moves;
  /// Of the tags that say who met, when and where. Empty if they say too little to know a game by.
  std::string occasion;
  /// How many of the main tags may differ between versions with the same moves, and a digest of each.
  std::string tags;
};

/// `initial_fen` is empty for the usual start, and `moves` is in the form of ply_codec.hpp.
Likeness likeness_of(const std::vector<rules::pdn::Tag>& tags, std::string_view initial_fen,
                     std::string_view moves, int plies);

/// Whether two games with the same moves are one, going by their `Likeness::tags`.
bool tags_agree(std::string_view one, std::string_view other);

}  // namespace crownhead::db
