#include "rules/square_names.hpp"

#include <charconv>

#include "rules/notation.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {

Naming usual_naming(Variant variant, bool letters) {
  const VariantRules& rules = rules_of(variant);
  return {.letters = letters,
          .first = letters ? Corner::bottom_left : rules.first_square,
          .mirrored = rules.mirrored};
}

SquareNames::SquareNames(Variant variant)
    : variant_(variant), naming_(usual_naming(variant, rules_of(variant).algebraic)), usual_(true) {}

SquareNames::SquareNames(Variant variant, Naming naming)
    : variant_(variant),
      naming_(naming),
      usual_(naming == usual_naming(variant, naming.letters) &&
             (!naming.letters || rules_of(variant).algebraic)) {}

SquareNames::Place SquareNames::turned(Place place) const {
  const VariantRules& rules = rules_of(variant_);
  const bool from_whites_side = rules.first_mover == Side::white;
  const bool at_bottom = naming_.first == Corner::bottom_left || naming_.first == Corner::bottom_right;
  const bool at_left = naming_.first == Corner::bottom_left || naming_.first == Corner::top_left;
  if (at_bottom == from_whites_side) place.row = rules.board.height - 1 - place.row;
  if ((at_left == from_whites_side) == naming_.mirrored) place.column = rules.board.size - 1 - place.column;
  return place;
}

SquareNames::Place SquareNames::place_of(Square square) const {
  const Board& board = rules_of(variant_).board;
  return turned({board.row_of(square), board.column_of(square)});
}

std::optional<Square> SquareNames::square_at(Place place) const {
  const Board& board = rules_of(variant_).board;
  const auto [row, column] = turned(place);
  return board.contains(row, column) ? std::optional{board.at(row, column)} : std::nullopt;
}

int SquareNames::number(Square square) const {
  if (naming_.letters) return square_number(variant_, square);
  const Board& board = rules_of(variant_).board;
  const auto [row, column] = place_of(square);
  return (row * board.size + column) / (board.every_square ? 1 : 2) + 1;
}

std::optional<Square> SquareNames::numbered(int number) const {
  if (naming_.letters || number < 1) return numbered_square(variant_, number);
  const Board& board = rules_of(variant_).board;
  const int cell = (number - 1) * (board.every_square ? 1 : 2);
  const auto square = square_at({cell / board.size, cell % board.size});
  return square || board.every_square ? square : square_at({cell / board.size, cell % board.size + 1});
}

std::string SquareNames::name(Square square) const {
  if (!naming_.letters) return std::to_string(number(square));
  const auto [row, column] = place_of(square);
  return static_cast<char>('a' + column) + std::to_string(row + 1);
}

Checked<Square> SquareNames::take(std::string_view& text) const {
  if (usual_) return take_square(variant_, text);
  const std::size_t letters = naming_.letters ? 1 : 0;
  const std::string_view written = text.substr(0, text.find_first_not_of("0123456789", letters));
  if (written.size() <= letters || (written[0] > '9') != naming_.letters) return take_square(variant_, text);

  text.remove_prefix(written.size());
  std::uint8_t digits = 0;
  std::from_chars(written.data() + letters, written.data() + written.size(), digits);
  const auto square = naming_.letters ? square_at({digits - 1, (written[0] | 0x20) - 'a'}) : numbered(digits);
  if (square) return *square;
  return malformed("rules.square_not_played",
                   {{"text", excerpt(written)}, {"variant", std::string{rules_of(variant_).name}}});
}

std::string SquareNames::spell(const Path& path) const {
  std::string text;
  for (const Square square : path.route) {
    if (!text.empty()) text += path.move.captured != 0 ? 'x' : '-';
    text += name(square);
  }
  return text;
}

}  // namespace crownhead::rules
