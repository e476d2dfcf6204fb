// The input is a variant's digit and a FEN.
#include "rules/fen.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace crownhead::fuzz {

using namespace rules;

void check(std::string_view input) {
  const Variant variant = take_variant(input);
  const auto setup = read_setup(variant, input);
  const auto position = read_fen(variant, input, most_pieces_a_side);
  if (!setup) require_sentence(setup.error().message);
  if (!position) {
    require_sentence(position.error().message);
    return require(!setup || input.empty(), "a set-up is a FEN");
  }

  const Wide occupied = position->occupied();
  require(occupied != 0 && (occupied & ~rules_of(variant).board.squares()) == 0, "pieces stand on the board");
  require((position->pieces[Side::white] & position->pieces[Side::black]) == 0, "a square has one piece");
  require((position->kings & ~occupied) == 0, "a king is a piece");

  bool playable = true;
  for (const Side side : both_sides) {
    const int pieces = count(position->pieces[side]);
    require(pieces <= most_pieces_a_side, "no side has more pieces than a route can take");
    playable = playable && pieces <= rules_of(variant).pieces_a_side() &&
               (position->men_of(side) & rules_of(variant).far_row(side)) == 0;
  }
  require(playable ? setup && *setup == *position : !setup, "just the playable positions are set-ups");

  const std::string written = write_setup(variant, *position);
  const auto again = read_fen(variant, written, most_pieces_a_side);
  require(again && *again == *position, "a written FEN reads back", written);
}

}  // namespace crownhead::fuzz
