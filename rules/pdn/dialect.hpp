// Games that name their squares and sides in another way than we do, and how they are put into ours.
#pragma once

#include <vector>

#include "rules/pdn/scanner.hpp"
#include "rules/square_names.hpp"

namespace crownhead::rules::pdn {

/// A game's FEN may be in numbers while its moves are in letters.
struct Dialect {
  SquareNames moves{Variant::international};
  SquareNames fen{Variant::international};

  bool is_usual() const { return moves.is_usual() && fen.is_usual(); }
};

/// Whether the game's moves are in letters, or its FEN if it has no moves.
bool is_in_letters(const GameText& game);

/// The letters or numbers that the game has, with the meaning that they usually have in `variant`.
Dialect usual_dialect(Variant variant, const GameText& game);

/// The way of writing that the game's GameType names, or that the site it came from has.
Dialect dialect_of(Variant variant, const GameText& game);

/// Rewrites a game's tags and variations, so that they mean the same beside moves in our notation.
void translate(GameText& game, const Dialect& dialect);

}  // namespace crownhead::rules::pdn
