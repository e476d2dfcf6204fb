// The names of squares as a game file gives them, which need not be the names of notation.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/checked.hpp"
#include "rules/position.hpp"

namespace crownhead::rules {

struct Naming {
  /// `c3` and not `22`.
  bool letters = false;
  /// Where square 1 or `a1` is.
  Corner first = Corner::top_left;
  /// The board is drawn with no playing square at the bottom left.
  bool mirrored = false;
  /// The side that we call White is called Black.
  bool colours_swapped = false;

  constexpr bool operator==(const Naming&) const = default;
};

/// How a variant's squares are usually lettered, or numbered.
Naming usual_naming(Variant variant, bool letters);

class SquareNames {
 public:
  /// The names of notation.hpp.
  explicit SquareNames(Variant variant);
  SquareNames(Variant variant, Naming naming);

  Variant variant() const { return variant_; }
  /// Whether notation.hpp reads every name as the same square.
  bool is_usual() const { return usual_; }
  /// The side that the file calls by the name of `side`, and the other way round.
  Side side(Side side) const { return naming_.colours_swapped ? other(side) : side; }
  const Naming& naming() const { return naming_; }

  std::string name(Square square) const;
  /// The place of a square in a range, from 1, and the square at such a place.
  int number(Square square) const;
  std::optional<Square> numbered(int number) const;

  /// These do what `take_square`, `spell` and `read_route` do. A number among letters, or a letter among
  /// numbers, has its usual meaning.
  Checked<Square> take(std::string_view& text) const;
  std::string spell(const Path& path) const;
  Checked<Route> read_route(std::string_view text) const;

 private:
  /// Rows and columns, counted from the first square's corner.
  struct Place {
    int row;
    int column;
  };

  /// From the board's own rows and columns to a place, and back again.
  Place turned(Place place) const;
  Place place_of(Square square) const;
  std::optional<Square> square_at(Place place) const;

  Variant variant_;
  Naming naming_;
  bool usual_;
};

}  // namespace crownhead::rules
