// Positions as text: `W:W31,32,K46:B1,K2` is the side to move, White's pieces and Black's.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/checked.hpp"
#include "rules/position.hpp"

namespace crownhead::rules {

class SquareNames;

/// Squares ascend: by number, or by file and then rank in an algebraic variant.
std::string write_fen(Variant variant, const Position& position);

/// A position that a game starts from. It is `write_fen`, and where a Frisian king has been moving, the
/// counts of such moves: `:+0+247` for none by Black, and two by White's king on 47.
std::string write_setup(Variant variant, const Position& position);

/// Also reads ranges, unsorted squares, either side first, an empty or missing side, spaces, either case,
/// quotes and a final dot. `most_pieces` bounds each side; 0 means as many as the variant starts with.
Checked<Position> read_fen(Variant variant, std::string_view text, int most_pieces = 0);

/// The same for a FEN that names its squares in another way.
Checked<Position> read_fen(const SquareNames& names, std::string_view text, int most_pieces = 0);

/// Names a man that stands on the row where it would have been crowned.
std::optional<Fault> find_uncrowned_man(Variant variant, const Position& position);
std::optional<Fault> find_uncrowned_man(const SquareNames& names, const Position& position);

/// Names a king in a variant that has none. `read_fen` refuses such a position.
std::optional<Fault> find_stray_king(const SquareNames& names, const Position& position);

/// A position to play from: the start if `text` is empty, and never one with an uncrowned man.
Checked<Position> read_setup(Variant variant, std::string_view text, int most_pieces = 0);

}  // namespace crownhead::rules
