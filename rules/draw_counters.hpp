// The counters behind the move-limit draws. They are a small value, so that a search can carry them too.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "rules/outcome.hpp"
#include "rules/position.hpp"

namespace crownhead::rules {

/// The plies left until a move limit draws the game, and which limit.
struct DrawIn {
  int plies;
  Reason reason;
};

class DrawCounters {
 public:
  /// The counters of a game's first position. All that follow from them keep to the limits of `revision`.
  template <class Bits>
  static constexpr DrawCounters at_start(Variant variant, const BasicPosition<Bits>& position,
                                         Revision revision = latest_revision) {
    DrawCounters counters;
    counters.revision_ = revision;
    counters.look_at(variant, position);
    return counters;
  }

  /// The counters once `move` has led from `before` to `now`.
  template <class Bits>
  constexpr DrawCounters after(Variant variant, const BasicPosition<Bits>& before,
                               const BasicMove<Bits>& move, const BasicPosition<Bits>& now) const {
    const VariantRules& rules = rules_of(variant, revision_);
    const bool sideways =
        rules.men_step_sideways() && rules.board.row_of(move.from) == rules.board.row_of(move.to);
    DrawCounters next = *this;
    next.idle_plies_ =
        move.captured == 0 && (has(before.kings, move.from) || sideways) ? one_more(idle_plies_) : 0;
    next.same_material_plies_ = move.captured == 0 && !move.promotes ? one_more(same_material_plies_) : 0;
    if (countdown_ != not_running && countdown_ > 0) --next.countdown_;
    next.look_at(variant, now);
    return next;
  }

  /// With nothing counted: the quick form of `after` for a man's move on a diagonal board without kings.
  constexpr DrawCounters cleared() const {
    DrawCounters counters;
    counters.revision_ = revision_;
    return counters;
  }

  constexpr Revision revision() const { return revision_; }

  /// Plies since the last one that cannot be undone. No earlier position can come again.
  constexpr int idle_plies() const { return idle_plies_; }

  /// The nearest limit that is running. At 0 plies the game is drawn, unless it is won.
  template <class Bits>
  constexpr std::optional<DrawIn> nearest(Variant variant, const BasicPosition<Bits>& position) const {
    const VariantRules& rules = rules_of(variant, revision_);
    const bool king_each = position.kings_of(Side::white) != 0 && position.kings_of(Side::black) != 0;
    std::optional<DrawIn> found;
    const auto offer = [&](int plies, Reason reason) {
      plies = std::max(plies, 0);
      if (!found || plies < found->plies) found = DrawIn{plies, reason};
    };

    // A side without a king has to end the run with its next move, unless its men can step sideways.
    if (king_each || (rules.men_step_sideways() && idle_plies_ > 0)) {
      offer(rules.no_progress_plies - idle_plies_, Reason::no_progress);
    }
    if (countdown_ != not_running) offer(countdown_, Reason::endgame_limit);
    if (diagonal_left_ != not_running) offer(diagonal_left_, Reason::endgame_limit);
    if (king_each && rules.same_material_plies[0] != 0) {
      const int pieces = count(position.occupied());
      if (pieces >= 4 && pieces <= 7) {
        offer(rules.same_material_plies[pieces <= 5 ? 0 : 1] - same_material_plies_, Reason::endgame_limit);
      }
    }
    return found;
  }

 private:
  static constexpr std::uint8_t not_running = 255;

  static constexpr std::uint8_t one_more(std::uint8_t plies) {
    return static_cast<std::uint8_t>(std::min(plies + 1, 255));
  }

  static constexpr auto long_diagonals = [] {
    std::array<Wide, all_variants.size()> table{};
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = rules_of(all_variants[i]).board.long_diagonal();
    return table;
  }();

  /// Applies the limits on endings with a lone king.
  template <class Bits>
  constexpr void look_at(Variant variant, const BasicPosition<Bits>& position) {
    const VariantRules& rules = rules_of(variant, revision_);
    const auto diagonal = static_cast<Bits>(long_diagonals[static_cast<std::size_t>(variant)]);
    bool holds_diagonal = false;
    for (const Side side : both_sides) {
      const Bits lone = position.pieces[side];
      if (!is_single(lone) || (lone & position.kings) == 0) continue;
      const int pieces = count(position.pieces[other(side)]);
      const int kings = count(position.kings_of(other(side)));
      const bool on_diagonal = (lone & diagonal) != 0;
      for (const EndgameCap& cap : rules.endgame_caps) {
        if (cap.plies != 0 && pieces >= cap.fewest_pieces && pieces <= cap.most_pieces &&
            kings >= cap.fewest_kings && (on_diagonal || !cap.lone_king_on_long_diagonal) &&
            (!cap.other_side_on_long_diagonal || (position.pieces[other(side)] & diagonal) != 0)) {
          countdown_ = std::min(countdown_, static_cast<std::uint8_t>(cap.plies));
        }
      }
      holds_diagonal |= pieces == 3 && kings > 0 && (position.occupied() & diagonal) == lone;
    }

    if (!holds_diagonal || rules.held_diagonal_plies == 0) {
      diagonal_left_ = not_running;
    } else if (diagonal_left_ == not_running) {
      diagonal_left_ = static_cast<std::uint8_t>(rules.held_diagonal_plies);
    } else if (diagonal_left_ > 0) {
      --diagonal_left_;
    }
  }

  Revision revision_ = latest_revision;
  std::uint8_t idle_plies_ = 0;
  std::uint8_t same_material_plies_ = 0;
  std::uint8_t countdown_ = not_running;
  std::uint8_t diagonal_left_ = not_running;
};

}  // namespace crownhead::rules
