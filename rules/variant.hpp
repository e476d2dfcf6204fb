// The variants, each as data. docs/rules.md states the same in words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board.hpp"

namespace crownhead::rules {

enum class Side : std::uint8_t { white, black };

inline constexpr std::array both_sides{Side::white, Side::black};

constexpr Side other(Side side) { return side == Side::white ? Side::black : Side::white; }
constexpr std::string_view name_of(Side side) { return side == Side::white ? "white" : "black"; }

/// One value for each side.
template <class Value>
struct BySide {
  std::array<Value, 2> values;

  constexpr Value& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
  constexpr const Value& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
  constexpr bool operator==(const BySide&) const = default;
};

/// Databases store these numbers: add at the end.
enum class Variant : std::uint8_t {
  international,
  english,
  brazilian,
  canadian,
  turkish,
  russian,
  frisian,
  antidraughts,
  breakthrough,
};

/// The rules as they stood at one time. A stored game keeps those that it began with. Revisions differ only
/// in how games end, never in how pieces move. Databases store these numbers: add at the end.
enum class Revision : std::uint8_t {
  first = 1,
  /// Brazilian has the draw limits of Russian, and no longer those of International.
  second,
};

inline constexpr Revision latest_revision = Revision::second;

constexpr bool is_known(Revision revision) {
  return revision >= Revision::first && revision <= latest_revision;
}

/// The lines along which pieces step and capture.
enum class Lines { diagonal, straight, diagonal_with_straight_captures };

/// Which of several captures must be played.
enum class CaptureChoice { free, most_pieces, highest_value };

enum class Goal { last_to_move, first_without_move, first_king };

/// A limit in plies on the game once one side is a lone king and the other has a king.
struct EndgameCap {
  int plies = 0;
  /// What the other side must have for the cap to apply.
  int fewest_pieces = 1;
  int most_pieces = 99;
  int fewest_kings = 1;
  bool lone_king_on_long_diagonal = false;
};

/// What one man more adds to the score of the engine's built-in weights, while the larger side has all its
/// pieces and half of them. New weights need these measured again: see docs/engine-internals.md.
struct ManWorth {
  int with_all = 70;
  int with_half = 110;
};

struct VariantRules {
  std::string_view id;
  std::string_view name;
  Board board;
  /// Rows of men that a side starts with, and the empty rows behind them.
  int rows_of_men;
  int empty_back_rows = 0;
  bool algebraic = false;
  Side first_mover = Side::white;

  Lines lines = Lines::diagonal;
  bool men_capture_backward = true;
  bool kings_fly = true;
  CaptureChoice capture_choice = CaptureChoice::most_pieces;
  /// A man that touches the far row in mid-capture goes on as a king.
  bool crowns_in_passing = false;
  /// Jumped pieces leave at once. A king may then not turn straight back.
  bool removes_at_once = false;
  /// While a side has men, one king makes at most this many plain moves in a row; 0 for no limit.
  int king_run_limit = 0;
  Goal goal = Goal::last_to_move;

  int no_progress_plies = 50;
  std::array<EndgameCap, 3> endgame_caps{};
  /// With a king each and no capture or crowning, a draw after so many plies: with 4-5 pieces, and with 6-7.
  std::array<int, 2> same_material_plies{};
  /// A lone king that has the long diagonal to itself for so many plies draws against three pieces.
  int held_diagonal_plies = 0;
  bool one_piece_each_draws = false;

  /// Its number in PDN's GameType tag. A number that several variants share means the first of them, so the
  /// others are written with a Variant tag too.
  int game_type = 20;
  /// A GameType that PlayStrategy or lidraughts has for it. It is read, and never written.
  std::optional<int> site_game_type = std::nullopt;
  /// A PDN game that names no variant is tried in these, from 1 for the most common; 0 is never tried.
  int guess_rank = 0;
  ManWorth man_worth{};

  constexpr int pieces_a_side() const { return rows_of_men * board.square_count() / board.size; }
  /// The row on which this side's men are crowned.
  constexpr Wide far_row(Side side) const {
    const int row = side == Side::white ? 0 : board.size - 1;
    return board.rows(row, row);
  }
};

namespace detail {

inline constexpr std::array<EndgameCap, 3> international_caps{{
    {.plies = 32, .fewest_pieces = 3, .most_pieces = 3},
    {.plies = 10, .most_pieces = 2},
    {.plies = 10, .fewest_pieces = 3, .most_pieces = 3, .lone_king_on_long_diagonal = true},
}};

inline constexpr std::array<EndgameCap, 3> russian_caps{{
    {.plies = 10, .most_pieces = 2},
    {.plies = 30, .fewest_kings = 3},
}};

/// One row for each `Variant`, in its order.
inline constexpr auto variant_table = std::to_array<VariantRules>({
    {.id = "international",
     .name = "International",
     .board = {10, false},
     .rows_of_men = 4,
     .endgame_caps = international_caps,
     .guess_rank = 1,
     .man_worth = {70, 110}},
    {.id = "english",
     .name = "English",
     .board = {8, false},
     .rows_of_men = 3,
     .first_mover = Side::black,
     .men_capture_backward = false,
     .kings_fly = false,
     .capture_choice = CaptureChoice::free,
     .no_progress_plies = 80,
     .game_type = 21,
     .site_game_type = 32,
     .guess_rank = 2,
     .man_worth = {150, 190}},
    {.id = "brazilian",
     .name = "Brazilian",
     .board = {8, false},
     .rows_of_men = 3,
     .algebraic = true,
     .no_progress_plies = 30,
     .endgame_caps = russian_caps,
     .same_material_plies = {60, 120},
     .held_diagonal_plies = 10,
     .game_type = 26,
     .guess_rank = 6,
     .man_worth = {120, 175}},
    {.id = "canadian",
     .name = "Canadian",
     .board = {12, false},
     .rows_of_men = 5,
     .endgame_caps = international_caps,
     .game_type = 27,
     .guess_rank = 4,
     .man_worth = {55, 73}},
    {.id = "turkish",
     .name = "Turkish",
     .board = {8, true},
     .rows_of_men = 2,
     .empty_back_rows = 1,
     .algebraic = true,
     .lines = Lines::straight,
     .men_capture_backward = false,
     .removes_at_once = true,
     .no_progress_plies = 100,
     .one_piece_each_draws = true,
     .game_type = 30,
     .guess_rank = 7,
     .man_worth = {60, 105}},
    {.id = "russian",
     .name = "Russian",
     .board = {8, false},
     .rows_of_men = 3,
     .algebraic = true,
     .capture_choice = CaptureChoice::free,
     .crowns_in_passing = true,
     .no_progress_plies = 30,
     .endgame_caps = russian_caps,
     .same_material_plies = {60, 120},
     .held_diagonal_plies = 10,
     .game_type = 25,
     .guess_rank = 5,
     .man_worth = {120, 175}},
    {.id = "frisian",
     .name = "Frisian",
     .board = {10, false},
     .rows_of_men = 4,
     .lines = Lines::diagonal_with_straight_captures,
     .capture_choice = CaptureChoice::highest_value,
     .king_run_limit = 3,
     .endgame_caps = {{{.plies = 14, .most_pieces = 2, .fewest_kings = 2}, {.plies = 4, .most_pieces = 1}}},
     .game_type = 40,
     .guess_rank = 3,
     .man_worth = {88, 138}},
    {.id = "antidraughts",
     .name = "Antidraughts",
     .board = {10, false},
     .rows_of_men = 4,
     .goal = Goal::first_without_move,
     .site_game_type = 98,
     // Men are no measure of who leads here, so it borrows the chances that a man stands for.
     .man_worth = {70, 110}},
    {.id = "breakthrough",
     .name = "Breakthrough",
     .board = {10, false},
     .rows_of_men = 4,
     .goal = Goal::first_king,
     .site_game_type = 96,
     .man_worth = {57, 105}},
});

inline constexpr VariantRules first_brazilian = [] {
  VariantRules rules = variant_table[static_cast<std::size_t>(Variant::brazilian)];
  rules.no_progress_plies = 50;
  rules.endgame_caps = international_caps;
  rules.same_material_plies = {};
  rules.held_diagonal_plies = 0;
  return rules;
}();

}  // namespace detail

inline constexpr auto all_variants = [] {
  std::array<Variant, detail::variant_table.size()> variants{};
  for (std::size_t i = 0; i < variants.size(); ++i) variants[i] = static_cast<Variant>(i);
  return variants;
}();

/// The rules of a new game.
constexpr const VariantRules& rules_of(Variant variant) {
  return detail::variant_table[static_cast<std::size_t>(variant)];
}

constexpr const VariantRules& rules_of(Variant variant, Revision revision) {
  return variant == Variant::brazilian && revision == Revision::first ? detail::first_brazilian
                                                                      : rules_of(variant);
}

std::optional<Variant> find_variant(std::string_view id);
/// A sentence that refuses `id` and lists the variants there are.
std::string unknown_variant_message(std::string_view id);

/// The one run-time switch: calls `action.template operator()<V>()` with `variant` as a constant.
template <std::size_t Index = 0, class Action>
decltype(auto) with_variant(Variant variant, const Action& action) {
  if constexpr (Index + 1 < all_variants.size()) {
    if (variant != all_variants[Index]) return with_variant<Index + 1>(variant, action);
  }
  return action.template operator()<all_variants[Index]>();
}

}  // namespace crownhead::rules
