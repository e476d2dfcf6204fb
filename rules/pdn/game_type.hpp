// The GameType and Variant tags, as the standard and other sites write them. `stated_variant` in tags.hpp
// gives what they come to.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/pdn/record.hpp"
#include "rules/square_names.hpp"

namespace crownhead::rules::pdn {

/// `21,B,8,8,N1,0`. The attributes after the number are all there, or all absent.
struct GameType {
  /// -1 if the tag is missing or has no number.
  int number = -1;
  std::optional<Side> first_mover;
  int width = 0;
  int height = 0;
  std::optional<Naming> naming;
};

GameType read_game_type(const std::vector<Tag>& tags);

/// The variant that the Variant tag names, whatever the GameType says.
std::optional<Variant> named_variant(const std::vector<Tag>& tags);

/// Whether the GameType is one that PlayStrategy has for the variant in the Variant tag.
bool has_playstrategy_type(const std::vector<Tag>& tags);

/// Whether `variant` has the moves of its GameType and another start, so that any program can replay its
/// games from a FEN.
bool is_set_up_of_its_type(Variant variant);

/// What stands between the squares of a capture that we write.
char capture_sign(Variant variant);

}  // namespace crownhead::rules::pdn
