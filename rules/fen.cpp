#include "rules/fen.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "rules/notation.hpp"
#include "rules/quote.hpp"
#include "rules/square_names.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {
namespace {

const std::vector<Square>& writing_order(Variant variant) {
  static const auto orders = [] {
    std::array<std::vector<Square>, all_variants.size()> table;
    for (const Variant each : all_variants) {
      auto& order = table[static_cast<std::size_t>(each)];
      for (const Square square : SquaresOf{rules_of(each).board.squares()}) order.push_back(square);
      std::ranges::sort(order, [&](Square a, Square b) {
        return rules_of(each).algebraic ? square_name(each, a) < square_name(each, b)
                                        : square_number(each, a) < square_number(each, b);
      });
    }
    return table;
  }();
  return orders[static_cast<std::size_t>(variant)];
}

std::string colour(Side side) { return side == Side::white ? "white" : "black"; }

/// The fault of a square, as that of the FEN which has it.
Fault in_fen(const Fault& fault) {
  return malformed(fault.key == "rules.square_expected"  ? "rules.fen.square_expected"
                   : fault.key == "rules.no_such_square" ? "rules.fen.no_such_square"
                                                         : "rules.fen.square_not_played",
                   fault.args);
}

class FenReader {
 public:
  FenReader(const SquareNames& names, std::string_view text) : names_(names), rest_(text) {}

  Checked<Position> read() {
    const auto turn = take_side();
    if (!turn || !rest_.starts_with(':')) return malformed("rules.fen.no_turn");
    position_.turn = names_.side(*turn);
    const bool two_turns = rest_.size() > 2 && rest_[2] == ':';
    BySide<bool> listed{};
    while (take(':')) {
      if (rest_.starts_with('+')) {
        if (auto fault = read_king_runs()) return *fault;
        break;
      }
      const auto side = take_side();
      if (!side && take_move_counter()) continue;
      if (!side) return malformed("rules.fen.side_expected", {{"text", excerpt(rest_)}});
      if (listed[*side] && two_turns && position_.pieces[names_.side(*side)] == 0)
        return malformed("rules.fen.two_turns");
      if (listed[*side]) return malformed("rules.fen.side_listed_twice", {{"side", colour(*side)}});
      listed[*side] = true;
      while (!rest_.empty() && rest_[0] != ':') {
        if (auto fault = read_pieces(names_.side(*side))) return *fault;
        if (!take(',') && !rest_.empty() && rest_[0] != ':') {
          return malformed("rules.fen.comma_expected", {{"text", excerpt(rest_)}});
        }
      }
    }
    if (position_.occupied() == 0) return malformed("rules.fen.no_pieces");
    return position_;
  }

 private:
  bool take(char wanted) {
    const bool letter = wanted >= 'A' && wanted <= 'Z';
    if (rest_.empty() || (rest_[0] != wanted && (!letter || rest_[0] != (wanted | 0x20)))) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::optional<Side> take_side() {
    if (take('W')) return Side::white;
    if (take('B')) return Side::black;
    return std::nullopt;
  }

  /// Some sites add `:H0:F1`, a half-move and a full-move count. A set-up starts its counts afresh.
  bool take_move_counter() {
    const std::size_t end = std::min(rest_.find_first_not_of("0123456789", 1), rest_.size());
    if (end < 2 || (rest_[0] != 'H' && rest_[0] != 'F') || (end < rest_.size() && rest_[end] != ':'))
      return false;
    rest_.remove_prefix(end);
    return true;
  }

  /// lidraughts ends a Frisian FEN with the plain moves that one king of each side has made in a row, and
  /// that king's square: Black's first, as in `+0+247`.
  std::optional<Fault> read_king_runs() {
    const int limit = rules_of(names_.variant()).king_run_limit;
    Fault unreadable = malformed("rules.fen.bad_king_moves", {{"text", excerpt(rest_)}});
    if (limit == 0) return malformed("rules.fen.king_moves_not_frisian", {{"text", excerpt(rest_)}});
    for (const Side side : {Side::black, Side::white}) {
      if (!take('+') || rest_.empty() || rest_[0] < '0' || rest_[0] > '0' + limit) return unreadable;
      const auto length = static_cast<std::uint8_t>(rest_[0] - '0');
      rest_.remove_prefix(1);
      if (rest_.empty() || rest_[0] == '+') continue;
      const auto square = names_.take(rest_);
      if (!square) return in_fen(square.error());
      if (length > 0 && has(position_.kings_of(side), *square) && position_.men_of(side) != 0)
        position_.king_run[side] = {*square, length};
    }
    return rest_.empty() ? std::nullopt : std::optional{unreadable};
  }

  /// Reads one square or one range.
  std::optional<Fault> read_pieces(Side side) {
    // A lettered board of 12 by 12 has a k-file.
    const bool on_k_file = names_.naming().letters && rules_of(names_.variant()).board.size > 10 &&
                           rest_.size() > 1 && rest_[1] <= '9';
    const bool king = !on_k_file && take('K');
    const auto first = names_.take(rest_);
    if (!first) return in_fen(first.error());
    auto last = first;
    if (take('-')) {
      if (king) take('K');
      last = names_.take(rest_);
      if (!last) return in_fen(last.error());
      if (names_.number(*last) < names_.number(*first))
        return malformed("rules.fen.backward_range", {{"from", name(*first)}, {"to", name(*last)}});
    }
    for (int number = names_.number(*first); number <= names_.number(*last); ++number) {
      const Square square = *names_.numbered(number);
      if (has(position_.occupied(), square))
        return malformed("rules.fen.square_listed_twice", {{"square", name(square)}});
      position_.pieces[side] |= bit(square);
      if (king) position_.kings |= bit(square);
    }
    return std::nullopt;
  }

  std::string name(Square square) const { return names_.name(square); }

  SquareNames names_;
  std::string_view rest_;
  Position position_;
};

/// Drops white space, quotes and the final dot. Space between two squares stays, to be refused.
std::string tidy(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  std::string kept;
  bool after_space = false;
  for (const char c : text) {
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '"') {
      after_space = true;
      continue;
    }
    if (after_space && is_digit(c) && !kept.empty() && is_digit(kept.back())) kept += ' ';
    after_space = false;
    kept += c;
  }
  if (kept.ends_with('.')) kept.pop_back();
  return kept;
}

}  // namespace

std::string write_fen(Variant variant, const Position& position) {
  // Each piece takes at most a K, two characters and a comma.
  std::string text(8 + 4 * count(position.occupied()), ' ');
  char* end = text.data();
  *end++ = position.turn == Side::white ? 'W' : 'B';
  for (const Side side : both_sides) {
    *end++ = ':';
    *end++ = side == Side::white ? 'W' : 'B';
    const auto write = [&](Square square) {
      if (has(position.kings, square)) *end++ = 'K';
      for (const char c : square_name(variant, square)) *end++ = c;
      *end++ = ',';
    };
    if (rules_of(variant).algebraic || !rules_of(variant).is_numbered_from_black()) {
      for (const Square square : writing_order(variant)) {
        if (has(position.pieces[side], square)) write(square);
      }
    } else {
      for (const Square square : SquaresOf{position.pieces[side]}) write(square);
    }
    if (position.pieces[side] != 0) --end;
  }
  text.resize(end - text.data());
  return text;
}

std::string write_setup(Variant variant, const Position& position) {
  std::string text = write_fen(variant, position);
  if (position.king_run == BySide<KingRun>{}) return text;
  text += ':';
  for (const Side side : {Side::black, Side::white}) {
    const KingRun run = position.king_run[side];
    text += '+' + std::to_string(run.length);
    if (run.length > 0) text += square_name(variant, run.square);
  }
  return text;
}

Checked<Position> read_fen(Variant variant, std::string_view text, int most_pieces) {
  return read_fen(SquareNames{variant}, text, most_pieces);
}

Checked<Position> read_fen(const SquareNames& names, std::string_view text, int most_pieces) {
  const Variant variant = names.variant();
  const std::string tidied = tidy(text);
  auto position = FenReader{names, tidied}.read();
  if (!position) return position;
  if (auto fault = find_stray_king(names, *position)) return *fault;
  const int limit =
      most_pieces > 0 ? std::min(most_pieces, most_pieces_a_side) : rules_of(variant).pieces_a_side();
  for (const Side side : both_sides) {
    if (const int pieces = count(position->pieces[side]); pieces > limit) {
      return illegal("rules.too_many_pieces",
                     {{"side", colour(names.side(side))}, {"count", pieces}, {"limit", limit}});
    }
  }
  return position;
}

std::optional<Fault> find_uncrowned_man(Variant variant, const Position& position) {
  return find_uncrowned_man(SquareNames{variant}, position);
}

std::optional<Fault> find_uncrowned_man(const SquareNames& names, const Position& position) {
  for (const Side side : both_sides) {
    if (const Wide men = position.men_of(side) & rules_of(names.variant()).far_row(side); men != 0) {
      return illegal("rules.uncrowned_man",
                     {{"side", colour(names.side(side))}, {"square", names.name(lowest(men))}});
    }
  }
  return std::nullopt;
}

std::optional<Fault> find_stray_king(const SquareNames& names, const Position& position) {
  const VariantRules& rules = rules_of(names.variant());
  if (rules.has_kings || position.kings == 0) return std::nullopt;
  return illegal("rules.no_kings",
                 {{"variant", std::string{rules.name}}, {"square", names.name(lowest(position.kings))}});
}

Checked<Position> read_setup(Variant variant, std::string_view text, int most_pieces) {
  if (text.empty()) return start_position(variant);
  auto position = read_fen(variant, text, most_pieces);
  if (!position) return position;
  if (auto fault = find_uncrowned_man(variant, *position)) return *fault;
  return position;
}

}  // namespace crownhead::rules
