// Whether a move loses a piece, by counting alone. It holds however lopsided the game is.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "rules/game.hpp"

namespace crownhead::engine {

class Searcher;

struct Giveaway {
  /// A move that does not lose the piece.
  rules::Path instead;
  /// False if the piece is taken at once, but a few moves later the count is no worse than it had to be.
  bool lasting;
};

/// If `played` loses a piece and another legal move does not, which is `preferred` if that will do. Never in
/// a variant whose aim is to lose them. It clears the searcher's memory.
std::optional<Giveaway> find_giveaway(Searcher& searcher, const rules::Game& game, const rules::Move& played,
                                      const rules::Move& preferred, std::uint64_t nodes,
                                      const std::atomic<bool>& stop);

}  // namespace crownhead::engine
