#include "rules/pdn/writer.hpp"

#include <algorithm>
#include <stdexcept>

#include "rules/fen.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/game_type.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr std::size_t line_width = 79;

/// Leaves one tag of this name, where the first one stood.
void set_tag(std::vector<Tag>& tags, std::string_view name, std::string value) {
  const auto named = [&](const Tag& tag) { return tag.name == name; };
  const auto first = std::find_if(tags.begin(), tags.end(), named);
  if (first == tags.end()) {
    tags.push_back({std::string{name}, std::move(value)});
    return;
  }
  first->value = std::move(value);
  tags.erase(std::remove_if(first + 1, tags.end(), named), tags.end());
}

void write_tag(std::string& text, const Tag& tag) {
  text += '[' + tag.name + " \"";
  for (const char c : tag.value) {
    if (c == '"' || c == '\\') text += '\\';
    text += static_cast<unsigned char>(c) < 0x20 || c == 0x7f ? ' ' : c;
  }
  text += "\"]\n";
}

/// How far a path runs on before each of its jumps. PDN 3.0 wants a piece that does not turn to stop right
/// behind its victim, which is the least of these among the paths that jump in the same order.
std::vector<int> leg_lengths(const Board& board, const Route& route) {
  std::vector<int> lengths;
  for (std::size_t i = 1; i < route.size(); ++i) {
    lengths.push_back(std::max(std::abs(board.row_of(route[i]) - board.row_of(route[i - 1])),
                               std::abs(board.column_of(route[i]) - board.column_of(route[i - 1]))));
  }
  return lengths;
}

std::string spell_move(Variant variant, const Position& position, const Path& path,
                       std::vector<Path>& legal) {
  const Move& move = path.move;
  if (move.captured != 0) {
    if (!list_paths(variant, position, legal))
      throw std::logic_error{"A recorded position is past the work limit."};
    const bool ambiguous = std::any_of(legal.begin(), legal.end(), [&](const Path& rival) {
      return rival.move.from == move.from && rival.move.to == move.to && rival.move != move;
    });
    if (ambiguous) {
      const Board& board = rules_of(variant).board;
      std::erase_if(legal, [&](const Path& rival) { return rival.move != move; });
      return spell(variant, *std::min_element(legal.begin(), legal.end(), [&](const Path& a, const Path& b) {
                     return leg_lengths(board, a.route) < leg_lengths(board, b.route);
                   }));
    }
  }
  return spell(variant, {move, {move.from, move.to}});
}

/// Fills lines with tokens, and never breaks one.
class Lines {
 public:
  explicit Lines(std::string& text) : text_(text), line_start_(text.size()) {}

  void add(std::string_view token) {
    if (text_.size() > line_start_) {
      const bool fits = text_.size() - line_start_ + 1 + token.size() <= line_width;
      text_ += fits ? ' ' : '\n';
      if (!fits) line_start_ = text_.size();
    }
    text_ += token;
  }

 private:
  std::string& text_;
  std::size_t line_start_;
};

std::string spell_note(const Note& note) {
  if (note.kind == Note::Kind::variation) return '(' + note.text + ')';
  if (note.kind == Note::Kind::glyph) return note.text;
  return '{' + escape_comment(note.text) + '}';
}

}  // namespace

std::vector<Tag> complete_tags(const Record& record) {
  std::vector<Tag> tags = record.tags;
  // A score of the tournament's own, such as 4-6 or a plus draw, says more than the standard one would.
  const std::string score{trimmed(find_tag(tags, "Result").value_or(""))};
  const bool own_score =
      !score.empty() && score != "?" && read_result(record.variant, score) == record.result &&
      (!record.result || score.find('+') != std::string::npos || find_tag(tags, "ResultFormat"));
  set_tag(tags, "Result", own_score ? score : std::string{write_result(record.variant, record.result)});
  set_tag(tags, "GameType", std::to_string(game_type_of(record.variant)));
  if (const auto stated = stated_variant(tags);
      !stated || (*stated != record.variant && *stated == named_variant(tags))) {
    // A game that was stored with a Variant tag of another meaning keeps its text, and can be read again.
    for (Tag& tag : tags) {
      if (tag.name == "Variant") tag.name = "OriginalVariant";
    }
  }
  if (const auto stated = stated_variant(tags); *stated != record.variant) {
    set_tag(tags, "Variant", std::string{rules_of(record.variant).name});
  }
  if (find_tag(tags, "FEN") || is_set_up_of_its_type(record.variant) ||
      !record.start.repeats(start_position(record.variant))) {
    set_tag(tags, "FEN", write_setup(record.variant, record.start));
  }
  return tags;
}

std::string write_game(const Record& record) {
  std::string text;
  for (const Tag& tag : complete_tags(record)) write_tag(text, tag);
  text += '\n';

  const VariantRules& rules = rules_of(record.variant);
  const int skipped = record.start.turn == rules.first_mover ? 0 : 1;
  Lines lines{text};
  Position position = record.start;
  std::vector<Path> legal;
  auto note = record.notes.begin();
  int ply = 0;
  const auto note_is_due = [&] { return note != record.notes.end() && note->ply <= ply; };
  for (const Path& path : record.moves) {
    bool numbered = ply == 0 || position.turn == rules.first_mover;
    for (; note_is_due(); ++note) {
      lines.add(spell_note(*note));
      numbered |= note->kind == Note::Kind::variation;
    }
    std::string token;
    if (numbered)
      token = std::to_string((ply + skipped) / 2 + 1) + (position.turn == rules.first_mover ? ". " : "... ");
    token += spell_move(record.variant, position, path, legal);
    if (path.move.captured != 0) std::ranges::replace(token, 'x', capture_sign(record.variant));
    position = after(rules, position, path.move);
    ++ply;
    if (note_is_due() && note->kind == Note::Kind::strength) token += (note++)->text;
    lines.add(token);
  }
  for (; note != record.notes.end(); ++note) lines.add(spell_note(*note));
  lines.add("*");
  return text += "\n\n";
}

}  // namespace crownhead::rules::pdn
