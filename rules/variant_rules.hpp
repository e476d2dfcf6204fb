// All that can differ between variants. variant_table.hpp has the values of each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>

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
  italian,
  spanish,
  pool,
  czech,
  thai,
  armenian,
  dameo,
  frysk,
  killer,
  spantsiretti,
  giveaway,
  diagonal,
  simple,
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
enum class Lines { diagonal, straight, diagonal_with_straight_captures, straight_with_diagonal_steps };

/// Which of several captures must be played.
enum class CaptureChoice {
  free,
  most_pieces,
  highest_value,
  /// The most pieces, and of those captures one with the most kings.
  most_pieces_then_kings,
  /// Any capture by a king, if there is one.
  king_first,
  /// The most pieces; then by a king; then the most kings; then the way that meets a king soonest.
  four_steps,
};

/// Where a flying king may come down after a jump.
enum class Landing {
  anywhere,
  right_behind,
  /// Anywhere, but a move whose last victim is a king ends right behind it.
  right_behind_last_king,
};

/// How a side's men stand at the start.
enum class Formation {
  rows,
  /// Each row is a man shorter at both ends than the row behind it.
  trapezium,
  /// On every square on its side of the long diagonal.
  triangle,
};

/// As the side that moves first sees the board, in the order in which PDN numbers the corners.
enum class Corner : std::uint8_t { bottom_left, bottom_right, top_left, top_right };

enum class Goal { last_to_move, first_without_move, first_king };

/// A limit in plies on the game once one side is a lone king and the other has a king.
struct EndgameCap {
  int plies = 0;
  /// What the other side must have for the cap to apply.
  int fewest_pieces = 1;
  int most_pieces = 99;
  int fewest_kings = 1;
  bool lone_king_on_long_diagonal = false;
  bool other_side_on_long_diagonal = false;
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
  /// Jumped pieces leave at once. A king may then not turn straight back, unless `kings_turn_back`.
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
  /// A GameType that other programs have for it. It is read, and never written.
  std::optional<int> site_game_type = std::nullopt;
  /// A PDN game that names no variant is tried in these, from 1 for the most common; 0 is never tried.
  int guess_rank = 0;
  ManWorth man_worth{};

  /// The id of the variant under which a list of them groups this one.
  std::string_view family = "international";
  /// Another id that means this variant.
  std::string_view alias{};
  Formation formation = Formation::rows;
  /// Its players have a playing square at their bottom right.
  bool mirrored = false;
  /// Where square 1 is. The numbers run from there, row by row.
  Corner first_square = first_mover == Side::white ? Corner::top_left : Corner::bottom_right;

  bool men_capture_kings = true;
  /// An unbroken line of men may advance one square along itself. Men then never step sideways.
  bool men_move_in_lines = false;
  bool has_kings = true;
  bool kings_turn_back = false;
  Landing landing = Landing::anywhere;

  constexpr int pieces_a_side() const {
    if (formation == Formation::triangle) return (board.square_count() - board.size) / 2;
    const int cut_off = formation == Formation::trapezium ? rows_of_men * (rows_of_men - 1) : 0;
    return rows_of_men * board.square_count() / board.height - cut_off;
  }
  /// The squares of this side's men at the start.
  constexpr Wide home(Side side) const {
    return board.squares_where([&](int row, int column) {
      const int from_back = side == Side::white ? board.height - 1 - row : row;
      const int from_left = side == Side::white ? column : board.size - 1 - column;
      if (formation == Formation::triangle) return from_left > from_back;
      const int margin = formation == Formation::trapezium ? from_back : 0;
      return from_back >= empty_back_rows && from_back < empty_back_rows + rows_of_men &&
             from_left >= margin && from_left < board.size - margin;
    });
  }
  /// The row on which this side's men are crowned, if they ever are.
  constexpr Wide far_row(Side side) const {
    const int row = side == Side::white ? 0 : board.height - 1;
    return has_kings ? board.rows(row, row) : 0;
  }
  /// Whether the squares are numbered in the order of their bits.
  constexpr bool is_numbered_from_black() const {
    return !mirrored &&
           first_square == (first_mover == Side::white ? Corner::top_left : Corner::bottom_right);
  }
  constexpr bool men_step_sideways() const { return board.every_square && !men_move_in_lines; }

  /// Whether every position has the same moves here as under `rules`.
  constexpr bool has_moves_of(const VariantRules& rules) const {
    const auto of_moves = [](const VariantRules& r) {
      return std::tuple{r.board.size,
                        r.board.height,
                        r.board.every_square,
                        r.lines,
                        r.men_capture_backward,
                        r.men_capture_kings,
                        r.men_move_in_lines,
                        r.has_kings,
                        r.kings_fly,
                        r.kings_turn_back,
                        r.landing,
                        r.capture_choice,
                        r.crowns_in_passing,
                        r.removes_at_once,
                        r.king_run_limit,
                        r.goal == Goal::first_king};
    };
    return of_moves(*this) == of_moves(rules);
  }
};

}  // namespace crownhead::rules
