#include "rules/notation.hpp"

#include <array>
#include <utility>

#include "rules/quote.hpp"
#include "rules/square_names.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules {
namespace {

struct Names {
  std::array<std::array<char, 3>, 128> name{};
  std::array<std::uint8_t, 128> number{};
  std::array<Square, 73> by_number{};
};

constexpr int number_on(const VariantRules& rules, Square square) {
  const Board& board = rules.board;
  const bool white_first = rules.first_mover == Side::white;
  const bool at_bottom =
      rules.first_square == Corner::bottom_left || rules.first_square == Corner::bottom_right;
  const bool at_left = rules.first_square == Corner::bottom_left || rules.first_square == Corner::top_left;
  const int row = at_bottom == white_first ? board.height - 1 - board.row_of(square) : board.row_of(square);
  const int column = (at_left == white_first) == rules.mirrored ? board.size - 1 - board.column_of(square)
                                                                : board.column_of(square);
  return (row * board.size + column) / (board.every_square ? 1 : 2) + 1;
}

constexpr Names names_on(const VariantRules& rules) {
  Names names;
  for (const Square square : SquaresOf{rules.board.squares()}) {
    const int number = number_on(rules, square);
    names.number[square] = static_cast<std::uint8_t>(number);
    names.by_number[number] = square;
    const auto digit = [](int value) { return static_cast<char>('0' + value); };
    if (rules.algebraic) {
      names.name[square] = {static_cast<char>('a' + rules.board.column_of(square)),
                            digit(rules.board.height - rules.board.row_of(square))};
    } else if (number < 10) {
      names.name[square] = {digit(number)};
    } else {
      names.name[square] = {digit(number / 10), digit(number % 10)};
    }
  }
  return names;
}

const Names& names_of(Variant variant) {
  static constexpr auto table = [] {
    std::array<Names, all_variants.size()> names;
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = names_on(rules_of(all_variants[i]));
    return names;
  }();
  return table[static_cast<std::size_t>(variant)];
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

void skip_spaces(std::string_view& text) {
  while (!text.empty() && (text[0] == ' ' || text[0] == '\t')) text.remove_prefix(1);
}

bool take_separator(std::string_view& text) {
  using namespace std::string_view_literals;
  if (text.empty()) return false;
  for (const std::string_view separator : {"-"sv, "x"sv, "X"sv, ":"sv, "–"sv, "—"sv, "×"sv}) {
    if (text[0] == separator[0] && (separator.size() == 1 || text.starts_with(separator))) {
      text.remove_prefix(separator.size());
      return true;
    }
  }
  return false;
}

std::size_t square_length(std::string_view text) {
  const std::size_t letters = !text.empty() && (text[0] | 0x20) >= 'a' && (text[0] | 0x20) <= 'w' ? 1 : 0;
  std::size_t end = letters;
  while (end < text.size() && is_digit(text[end])) ++end;
  return end > letters ? end : 0;
}

Fault not_a_move(Variant variant, std::string_view text) {
  using Examples = std::pair<const char*, const char*>;
  const Board& board = rules_of(variant).board;
  const auto [step, capture] = board.every_square            ? Examples{"d3-d4", "d4xd6"}
                               : rules_of(variant).algebraic ? Examples{"c3-d4", "d4xf6"}
                               : board.size < 10             ? Examples{"11-15", "15x22"}
                               : board.size > 10             ? Examples{"44-38", "38x27"}
                                                             : Examples{"32-28", "28x19"};
  return malformed("rules.not_a_move", {{"text", excerpt(text)}, {"step", step}, {"capture", capture}});
}

template <class TakeSquare>
Checked<Route> route_in(Variant variant, std::string_view text, const TakeSquare& take) {
  Route route;
  std::string_view rest = text;
  bool separated = false;
  for (skip_spaces(rest); !rest.empty() || separated; skip_spaces(rest)) {
    if (square_length(rest) == 0 || route.size() == Route::capacity) return not_a_move(variant, text);
    const auto square = take(rest);
    if (!square) return square.error();
    route.push_back(*square);
    skip_spaces(rest);
    separated = take_separator(rest);
  }
  if (route.size() < 2) return not_a_move(variant, text);
  return route;
}

}  // namespace

std::string_view square_name(Variant variant, Square square) {
  const auto& name = names_of(variant).name[square];
  return {name.data(), name[1] == 0 ? 1U : 2U};
}

int square_number(Variant variant, Square square) { return names_of(variant).number[square]; }

std::optional<Square> numbered_square(Variant variant, int number) {
  if (number < 1 || number > rules_of(variant).board.square_count()) return std::nullopt;
  return names_of(variant).by_number[number];
}

Checked<Square> take_square(Variant variant, std::string_view& text) {
  const std::string_view name = text.substr(0, square_length(text));
  if (name.empty()) return malformed("rules.square_expected", {{"text", excerpt(text)}});
  text.remove_prefix(name.size());

  const VariantRules& rules = rules_of(variant);
  const bool lettered = !is_digit(name[0]);
  int number = 0;
  for (const char digit : name.substr(lettered ? 1 : 0)) number = std::min(number * 10 + (digit - '0'), 1000);
  if (!lettered) {
    if (const auto square = numbered_square(variant, number)) return *square;
  } else if (const int row = rules.board.height - number, column = (name[0] | 0x20) - 'a';
             rules.algebraic && rules.board.contains(row, column)) {
    return rules.board.at(row, column);
  }
  const char* squares = !rules.algebraic ? "numbered" : rules.board.every_square ? "all" : "dark";
  return malformed("rules.no_such_square",
                   {{"text", excerpt(name)},
                    {"variant", std::string{rules.name}},
                    {"squares", squares},
                    {"count", rules.board.square_count()},
                    {"last", std::string{square_name(variant, highest(rules.board.rows(0, 0)))}}});
}

std::string spell(Variant variant, const Path& path) {
  std::string text;
  for (const Square square : path.route) {
    if (!text.empty()) text += path.move.captured != 0 ? 'x' : '-';
    text += square_name(variant, square);
  }
  return text;
}

Checked<Route> read_route(Variant variant, std::string_view text) {
  return route_in(variant, text, [&](std::string_view& rest) { return take_square(variant, rest); });
}

Checked<Route> SquareNames::read_route(std::string_view text) const {
  return route_in(variant_, text, [&](std::string_view& rest) { return take(rest); });
}

}  // namespace crownhead::rules
