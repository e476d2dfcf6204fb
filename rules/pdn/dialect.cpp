#include "rules/pdn/dialect.hpp"

#include <algorithm>
#include <charconv>

#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/game_type.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"
#include "rules/pdn/variation_words.hpp"

namespace crownhead::rules::pdn {
namespace {

bool has_fen_in_letters(const GameText& game) {
  // In `:B1` the letter is a side, and in `:Bb8` or `,B8` a file.
  const std::string_view fen = find_tag(game.tags, "FEN").value_or("");
  for (std::size_t at = 1; at + 1 < fen.size(); ++at) {
    const char file = lower(fen[at]);
    if (file >= 'a' && file <= 'j' && is_digit(fen[at + 1]) && fen[at - 1] != ':' && fen[at - 1] != ' ')
      return true;
  }
  return false;
}

/// PlayStrategy plays these variants on a Russian board: its first mover is W, and starts on squares 21
/// to 32.
bool is_on_russian_board(Variant variant, const GameText& game) {
  if (variant != Variant::english && variant != Variant::pool && variant != Variant::spanish) return false;
  if (read_game_type(game.tags).number == game_type_of(variant)) return false;
  if (!find_tag(game.tags, "P1") && find_tag(game.tags, "Variant") != "American/English" &&
      !has_playstrategy_type(game.tags))
    return false;
  int first_square = 0;
  std::from_chars(game.moves.data(), game.moves.data() + game.moves.size(), first_square);
  return first_square == 0 || first_square > 12 || find_tag(game.tags, "FEN");
}

/// `P1` and `P1Elo` belong to the side that moves first.
void name_sides(std::vector<Tag>& tags, const SquareNames& names) {
  const auto title = [](Side side) { return side == Side::white ? "White" : "Black"; };
  const Side first = rules_of(names.variant()).first_mover;
  const bool by_colour = find_tag(tags, "White") || find_tag(tags, "Black");
  const bool swapped = names.naming().colours_swapped && read_game_type(tags).first_mover.has_value();
  for (Tag& tag : tags) {
    const bool by_turn =
        !by_colour && tag.name.size() >= 2 && (tag.name.size() == 2 || !is_digit(tag.name[2]));
    if (by_turn && (tag.name.starts_with("P1") || tag.name.starts_with("P2"))) {
      tag.name.replace(0, 2, title(tag.name[1] == '1' ? first : other(first)));
    } else if (swapped && (tag.name.starts_with("White") || tag.name.starts_with("Black"))) {
      tag.name.replace(0, 5, title(tag.name[0] == 'W' ? Side::black : Side::white));
    }
  }
  // A swap can free a name, which must be taken now and not when the game is read back.
  if (swapped) translate_italian(tags);
}

std::string translated_move(const std::string& move, const SquareNames& names) {
  const auto route = names.read_route(move);
  if (!route) return move;
  const Move sign{.captured = move.find('x') != std::string::npos ? 1U : 0U};
  return spell(names.variant(), {sign, *route});
}

/// `text` is a variation as the scanner keeps it. What cannot be read stays as it is.
std::string translated_variation(std::string_view text, const Dialect& dialect) {
  constexpr std::string_view setup = "/FEN \"";
  std::string ours;
  while (!text.empty()) {
    std::string move;
    std::size_t length = move_length(text, move);
    if (length != 0) {
      ours += translated_move(move, dialect.moves);
    } else if (text.starts_with(setup)) {
      length = std::min(text.find('"', setup.size()), text.size());
      const auto position = read_fen(dialect.fen, text.substr(setup.size(), length - setup.size()));
      ours += position ? std::string{setup} + write_setup(dialect.fen.variant(), *position)
                       : std::string{text.substr(0, length)};
    } else {
      length = text[0] == '{' ? std::min(text.find('}'), text.size()) : 1;
      ours += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return ours;
}

void sign_captures(std::string& variation, char sign) {
  for (const VariationWord& word : variation_words(variation)) {
    if (word.kind != VariationWord::Kind::move || word.text.starts_with('/')) continue;
    std::string move{word.text};
    std::ranges::replace(move, 'x', sign);
    // `1-1` would read back as a result.
    if (result_length(move) == 0)
      std::ranges::copy(move, variation.begin() + (word.text.data() - variation.data()));
  }
}

}  // namespace

bool is_in_letters(const GameText& game) {
  return game.moves.empty() ? has_fen_in_letters(game) : is_letter(game.moves[0]);
}

Dialect usual_dialect(Variant variant, const GameText& game) {
  const auto names = [&](bool letters) {
    return SquareNames{variant, usual_naming(variant, letters && rules_of(variant).board.height == 8)};
  };
  const bool letters = is_in_letters(game);
  return {names(letters), names(find_tag(game.tags, "FEN") ? has_fen_in_letters(game) : letters)};
}

Dialect dialect_of(Variant variant, const GameText& game) {
  const GameType type = read_game_type(game.tags);
  const bool russian_board = is_on_russian_board(variant, game);
  if (!type.naming && !russian_board) return usual_dialect(variant, game);

  const auto names = [&](bool letters) {
    Naming naming = usual_naming(russian_board ? Variant::russian : variant, letters);
    if (type.naming && type.naming->letters == letters) naming = *type.naming;
    naming.mirrored = naming.mirrored && !rules_of(variant).board.every_square;
    naming.colours_swapped =
        (russian_board ? Side::white : type.first_mover) != rules_of(variant).first_mover;
    return SquareNames{variant, naming};
  };
  const bool letters = is_in_letters(game);
  return {names(letters), names(find_tag(game.tags, "FEN") ? has_fen_in_letters(game) : letters)};
}

void translate(GameText& game, const Dialect& dialect) {
  name_sides(game.tags, dialect.moves);
  const char sign = capture_sign(dialect.moves.variant());
  if (dialect.is_usual() && sign == 'x') return;
  for (Note& note : game.notes) {
    if (note.kind != Note::Kind::variation) continue;
    if (!dialect.is_usual()) note.text = translated_variation(note.text, dialect);
    if (sign != 'x') sign_captures(note.text, sign);
  }
}

}  // namespace crownhead::rules::pdn
