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

/// The FEN that a game starts from: its tag's, or that of Frysk!, which is Frisian with five men a side.
std::optional<std::string_view> stated_setup(const std::vector<Tag>& tags);

}  // namespace crownhead::rules::pdn
