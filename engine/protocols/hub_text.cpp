#include "engine/protocols/hub_text.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "rules/quote.hpp"
#include "rules/square_names.hpp"

namespace crownhead::engine::hub {
namespace {

using rules::Side;
using rules::Square;
using rules::Variant;

constexpr std::array<std::pair<Variant, std::string_view>, 3> own_names{
    {{Variant::international, "normal"}, {Variant::breakthrough, "bt"}, {Variant::antidraughts, "losing"}}};

constexpr std::string_view blanks = " \t\r\n";

std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, std::string_view any_of) {
  if (text.empty() || any_of.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
}

/// From a square's plain number to its number in a move, and back again.
int renumber(Variant variant, Numbering numbering, int number) {
  const rules::VariantRules& rules = rules_of(variant);
  if (numbering == Numbering::plain || !rules.algebraic) return number;
  const int in_a_row = rules.board.square_count() / rules.board.height;
  return (rules.board.height - 1 - (number - 1) / in_a_row) * in_a_row + (number - 1) % in_a_row + 1;
}

/// A position as the other side sees it, if it takes itself for White.
std::string turned_round(std::string_view position) {
  constexpr std::string_view letters = "wbWBe";
  constexpr std::string_view swapped = "bwBWe";
  std::string text{position};
  std::reverse(text.begin() + 1, text.end());
  for (char& letter : text) letter = swapped[letters.find(letter)];
  return text;
}

std::optional<std::vector<Square>> read_squares(Variant variant, Numbering numbering, std::string_view text) {
  std::vector<Square> squares;
  do {
    const bool numbered = text.find_first_of("0123456789") == 0;
    const auto square = rules::take_square(variant, text);
    if (!square) return std::nullopt;
    const int number = rules::square_number(variant, *square);
    squares.push_back(numbered ? *rules::numbered_square(variant, renumber(variant, numbering, number))
                               : *square);
  } while (take(text, "-x"));
  if (!text.empty() || squares.size() < 2) return std::nullopt;
  return squares;
}

}  // namespace

std::string_view Message::operator[](std::string_view name) const {
  const auto found = arguments.find(name);
  return found == arguments.end() ? std::string_view{} : found->second;
}

Message read_message(std::string_view line) {
  skip_blanks(line);
  Message message{std::string{take_until(line, blanks)}};
  for (skip_blanks(line); !line.empty(); skip_blanks(line)) {
    std::string& value = message.arguments[std::string{take_until(line, " \t\r\n=")}];
    skip_blanks(line);
    if (!take(line, "=")) continue;
    skip_blanks(line);
    value = take_until(line, take(line, "\"") ? "\"" : blanks);
    take(line, "\"");
  }
  return message;
}

std::string_view name_of(Variant variant) {
  for (const auto& [named, name] : own_names) {
    if (named == variant) return name;
  }
  return rules_of(variant).id;
}

std::optional<Variant> find_variant(std::string_view name) {
  for (const auto& [variant, own_name] : own_names) {
    if (own_name == name) return variant;
  }
  return rules::find_variant(name);
}

std::string write_position(Variant variant, const rules::Position& position) {
  std::string text = position.turn == Side::white ? "W" : "B";
  for (int number = 1; number <= rules_of(variant).board.square_count(); ++number) {
    const Square square = *rules::numbered_square(variant, number);
    const std::string_view letters = rules::has(position.pieces[Side::white], square)   ? "wW"
                                     : rules::has(position.pieces[Side::black], square) ? "bB"
                                                                                        : "ee";
    text += letters[rules::has(position.kings, square) ? 1 : 0];
  }
  return text;
}

rules::Checked<rules::Position, std::string> read_position(Variant variant, std::string_view text,
                                                           Numbering numbering) {
  const rules::Board& board = rules_of(variant).board;
  if (std::ssize(text) != board.square_count() + 1 || (text[0] != 'W' && text[0] != 'B') ||
      text.find_first_not_of("wbWBe") != std::string_view::npos) {
    return "A position is W or B, and then one of w, b, W, B and e for each of the " +
           std::to_string(board.square_count()) + " squares.";
  }
  if (numbering == Numbering::pydraughts && rules_of(variant).first_mover == Side::black) {
    return read_position(variant, turned_round(text));
  }
  rules::Position position{.turn = text[0] == 'W' ? Side::white : Side::black};
  for (int number = 1; number <= board.square_count(); ++number) {
    const Square square = *rules::numbered_square(variant, number);
    text.remove_prefix(1);
    if (text[0] == 'e') continue;
    position.pieces[text[0] == 'w' || text[0] == 'W' ? Side::white : Side::black] |= rules::bit(square);
    if (text[0] == 'W' || text[0] == 'B') position.kings |= rules::bit(square);
  }
  if (std::max(rules::count(position.pieces[Side::white]), rules::count(position.pieces[Side::black])) >
      rules::most_pieces_a_side) {
    return "A side may have at most " + std::to_string(rules::most_pieces_a_side) + " pieces.";
  }
  if (const auto fault = rules::find_uncrowned_man(variant, position)) return fault->message;
  if (const auto fault = find_stray_king(rules::SquareNames{variant}, position)) return fault->message;
  return position;
}

std::string write_move(Variant variant, const rules::Move& move, Numbering numbering) {
  const auto number = [&](Square square) {
    return std::to_string(renumber(variant, numbering, rules::square_number(variant, square)));
  };
  std::string text = number(move.from) + (move.captured != 0 ? "x" : "-") + number(move.to);
  for (const Square square : rules::SquaresOf{move.captured}) text += "x" + number(square);
  return text;
}

std::optional<rules::Path> find_move(const rules::Game& game, std::string_view text, Numbering numbering) {
  const auto squares = read_squares(game.variant(), numbering, text);
  if (!squares) return std::nullopt;
  rules::Wide captured = 0;
  for (std::size_t i = 2; i < squares->size(); ++i) captured |= rules::bit((*squares)[i]);

  std::optional<rules::Path> found;
  for (const rules::Path& path : game.legal()) {
    const rules::Move& move = path.move;
    if (move.from != (*squares)[0] || move.to != (*squares)[1]) continue;
    if (captured != 0 && captured != move.captured) continue;
    if (found && found->move != move) return std::nullopt;
    if (!found) found = path;
  }
  return found;
}

}  // namespace crownhead::engine::hub
