// What two players agree on before a game.
#pragma once

#include <optional>

#include "rules/time_control.hpp"
#include "rules/variant.hpp"

namespace crownhead::rules {

struct Terms {
  Variant variant = Variant::international;
  std::optional<TimeControl> clock;
  bool rated = false;
  /// English only: the first three plies are drawn by lot.
  bool random_opening = false;

  bool operator==(const Terms&) const = default;
};

}  // namespace crownhead::rules
