#include "rules/pdn/candidates.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/dialect.hpp"
#include "rules/pdn/game_type.hpp"
#include "rules/pdn/short_move.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr int last_usual_rank = 7;

/// The variants that are guessed and pass `test`, the most common first.
std::vector<Variant> ranked(const auto& test) {
  static constexpr auto by_rank = [] {
    auto variants = all_variants;
    std::ranges::sort(variants, {}, [](Variant variant) { return rules_of(variant).guess_rank; });
    return variants;
  }();
  std::vector<Variant> found;
  found.reserve(by_rank.size());
  for (const Variant variant : by_rank) {
    if (rules_of(variant).guess_rank != 0 && test(variant, rules_of(variant))) found.push_back(variant);
  }
  return found;
}

/// Whether `text` names a square whose column and row, from 0 at a1, pass `test`.
bool names_square(std::string_view text, const auto& test) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    // After a colon in a FEN, a letter is a side or a count of moves.
    const bool is_square =
        is_letter(text[at]) && is_digit(text[at + 1]) && (at == 0 || text[at - 1] != ':' || text[at] >= 'a');
    if (is_square && test(lower(text[at]) - 'a', text[at + 1] - '1')) return true;
  }
  return false;
}

/// A Russian game with a missed capture is often legal on the board of Armenian or Spantsiretti, by chance.
/// So a game must set foot on a square that the Russian board does not have.
bool needs_board(const Board& board, const GameText& game) {
  if (!board.every_square && board.size == 8) return true;
  const auto is_new = [&](int column, int row) {
    return column < board.size && (board.every_square ? (column + row) % 2 != 0 : column >= 8);
  };
  return names_square(game.moves, is_new) || names_square(find_tag(game.tags, "FEN").value_or(""), is_new);
}

}  // namespace

std::vector<Variant> usual_candidates(const GameText& game) {
  const bool letters = is_in_letters(game);
  return ranked([&](Variant, const VariantRules& rules) {
    // An algebraic variant is also written in numbers, unless it is played on every square.
    return rules.guess_rank <= last_usual_rank &&
           (letters ? rules.algebraic : !(rules.algebraic && rules.board.every_square));
  });
}

std::vector<Variant> further_candidates(const GameText& game) {
  const bool letters = is_in_letters(game);
  const bool set_up = find_tag(game.tags, "FEN").has_value();
  return ranked([&](Variant variant, const VariantRules& rules) {
    return rules.guess_rank > last_usual_rank && rules.algebraic == letters &&
           !(set_up && is_set_up_of_its_type(variant)) && (!letters || needs_board(rules.board, game));
  });
}

bool may_open(Variant variant, const GameText& game) {
  static const auto openings = [] {
    std::array<std::vector<std::string>, all_variants.size()> table;
    std::vector<Path> paths;
    for (const Variant each : all_variants) {
      if (!list_paths(each, start_position(each), paths)) continue;
      for (const Path& path : paths) table[static_cast<std::size_t>(each)].push_back(spell(each, path));
    }
    return table;
  }();
  const std::string_view written = std::string_view{game.moves}.substr(0, game.moves.find(' '));
  if (find_tag(game.tags, "FEN") || is_short_move(written)) return true;
  std::string move = standard_move(written);
  std::ranges::replace(move, 'x', '-');
  const auto& known = openings[static_cast<std::size_t>(variant)];
  return std::ranges::find(known, move) != known.end();
}

}  // namespace crownhead::rules::pdn
