#include "rules/pdn/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/tokens.hpp"
#include "rules/pdn/variation_words.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr std::size_t least_ahead = most_comment_bytes + 1024;
constexpr auto npos = std::string_view::npos;

int number_in(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

bool starts_with_move(std::string_view text) {
  std::string move;
  return move_length(text, move) != 0;
}

bool starts_with_numbered_move(std::string_view text) {
  const std::size_t number = move_number_length(text);
  return number != 0 && starts_with_move(after_spaces(text.substr(number, 256)));
}

Fault past_limit(std::string_view key, std::int64_t limit) { return malformed(key, {{"limit", limit}}); }

}  // namespace

Scanner::Scanner(Source source, std::optional<Encoding> encoding, int most_depth)
    : Scanner(Decoder{std::move(source), encoding}, most_depth) {}

Scanner::Scanner(Decoder decoder, int most_depth) : decoder_(std::move(decoder)), most_depth_(most_depth) {}

std::optional<GameText> Scanner::next() {
  game_ = {};
  place_ = {};
  while (skip_spaces() && read_token()) {
    if (game_.bytes <= most_game_bytes) continue;
    if (place_.begun) {
      if (keeping()) fail("", past_limit("rules.pdn.game_too_long", most_game_bytes));
    } else {
      game_ = {};
    }
  }
  const bool cut_off = undecodable() && saw_text_ && rest_.empty() && game_.terminator.empty();
  if (cut_off && !std::exchange(told_undecodable_, true)) {
    begin();
    game_.problem.reset();
    fail("", malformed("rules.pdn.rest_undecodable"));
  }
  if (!place_.begun) return std::nullopt;
  finish();
  return std::move(game_);
}

void Scanner::look_ahead() {
  if (rest_.size() >= least_ahead || drained_) return;
  window_.erase(0, window_.size() - rest_.size());
  while (!drained_ && window_.size() < 4 * least_ahead) drained_ = !decoder_.append_to(window_);
  rest_ = window_;
}

bool Scanner::skip_spaces() {
  for (look_ahead(); !rest_.empty(); look_ahead()) {
    const std::size_t length = space_length(rest_);
    if (length == 0) return saw_text_ = true;
    if (rest_[0] == '\n') {
      ++line_;
      breaks_ = std::min(breaks_ + 1, 2);
    }
    after_space_ = true;
    rest_.remove_prefix(length);
  }
  return false;
}

std::string_view Scanner::take(std::size_t length) {
  const std::string_view token = rest_.substr(0, length);
  rest_.remove_prefix(token.size());
  line_ += std::count(token.begin(), token.end(), '\n');
  game_.bytes += token.size();
  breaks_ = 0;
  after_space_ = false;
  place_.after_stray_text = false;
  return token;
}

std::string_view Scanner::rest_of_line() const {
  const std::string_view start = cut(rest_, most_comment_bytes / 8);
  return start.substr(0, start.find('\n'));
}

bool Scanner::read_token() {
  const char first = rest_[0];
  if (first == '[' &&
      (starts_with_quoted_tag(rest_) || (!place_.in_moves && (breaks_ > 0 || place_.begun)))) {
    Tag tag;
    // A bracket with no quotes is a tag only next to other tags: alone, it is a heading.
    const std::size_t length = tag_length(rest_, tag);
    if (length != 0 && (place_.begun || starts_with_quoted_tag(rest_)))
      return read_tag(std::move(tag), length);
  }
  if (const std::size_t fen = breaks_ > 0 && place_.depth == 0 ? fen_length(rest_) : 0)
    return read_bare_fen(fen);
  if (first == '{') {
    read_comment();
  } else if (first == '[' && breaks_ > 0 && place_.begun && !place_.in_moves &&
             trimmed(rest_of_line()).ends_with(']')) {
    read_broken_tag();
  } else if (!place_.begun && !starts_moves()) {
    take_prose();
  } else if (const std::size_t result = result_length(rest_); result != 0 || first == '*') {
    return read_terminator(std::max<std::size_t>(result, 1));
  } else if (const std::size_t number = move_number_length(rest_)) {
    return read_move_number(number);
  } else if (read_move()) {
    return true;
  } else if (const std::size_t strength = strength_length(rest_)) {
    add_note(Note::Kind::strength, std::string{take(strength)});
  } else if (first == '$' && rest_.size() > 1 && is_digit(rest_[1])) {
    add_note(Note::Kind::glyph, std::string{take(1 + run_length(rest_.substr(1, 8), is_digit))});
  } else if (first == '(') {
    open_variation();
  } else if (first == ')' && place_.depth > 0) {
    close_variation();
  } else if (first == '%' || (first == ';' && after_space_)) {
    read_line_comment();
  } else if (first == '.' || first == ',' || first == ';' || rest_.starts_with("…")) {
    take(utf8_length(rest_));
  } else if (rest_.starts_with("/FEN")) {
    read_setup();
  } else {
    read_stray_text();
  }
  return true;
}

/// Whether a game without tags starts here, and not a line of text such as `1. Round` or `10-12 May`.
bool Scanner::starts_moves() const {
  const std::string_view ahead = rest_.substr(0, 256);
  if (const std::size_t number = move_number_length(ahead)) {
    const std::string_view next = after_spaces(ahead.substr(number));
    if (next.starts_with('.') || next.starts_with('{') || starts_with_move(next)) return true;
    if (number_in(ahead) != 1) return false;
    const std::size_t second = rest_of_line().find(" 2.");
    return starts_with_chess_move(next) ||
           (second != npos && starts_with_numbered_move(rest_.substr(second + 1)));
  }
  if (ahead.starts_with("/FEN") || ahead.starts_with("1 ") || ahead.starts_with("1)")) {
    return ahead[0] == '/' || starts_with_move(after_spaces(ahead.substr(2)));
  }
  std::string move;
  const std::size_t length = move_length(ahead, move);
  if (length == 0 || result_length(ahead) != 0) return false;
  const std::string_view next = trimmed(rest_of_line().substr(std::min(length, rest_of_line().size())));
  return next.empty() || starts_with_move(next) || result_length(next) != 0 ||
         move_number_length(next) != 0 || std::string_view{"!?${(*,"}.find(next[0]) != npos;
}

/// Takes a line of text, up to a tag or a numbered move in it. Between games only move 1 counts.
std::string_view Scanner::take_prose() {
  const std::string_view line = rest_of_line();
  const bool remark = line[0] == '%' || line[0] == ';' || line[0] == '#';
  std::size_t end = remark ? line.size() : 1;
  for (; end < line.size(); ++end) {
    const std::string_view here = rest_.substr(end);
    if (starts_with_quoted_tag(here)) break;
    if (!is_digit(line[end - 1]) && starts_with_numbered_move(here) && (place_.begun || number_in(here) == 1))
      break;
  }
  return take(end);
}

void Scanner::begin() {
  if (!std::exchange(place_.begun, true)) game_.line = line_;
}

bool Scanner::read_tag(Tag tag, std::size_t length) {
  if (place_.in_moves) return false;
  standardise(tag);
  if (breaks_ > 1 && !game_.tags.empty()) {
    // A game of tags alone ends where a name comes again after an empty line.
    const bool repeated = find_tag(game_.tags, tag.name).has_value();
    if (repeated && (!place_.spaced_tags || tag.name != "Event")) return false;
    place_.spaced_tags = true;
  }
  begin();
  if (length > most_tag_bytes) {
    fail(tag.name, past_limit("rules.pdn.tag_too_long", most_tag_bytes));
    while (!rest_of_line().empty()) {
      take(rest_of_line().size());
      look_ahead();
    }
    return true;
  }
  if (game_.tags.size() == most_tags) fail(tag.name, past_limit("rules.pdn.too_many_tags", most_tags));
  take(length);
  if (keeping()) game_.tags.push_back(std::move(tag));
  return true;
}

bool Scanner::read_move_number(std::size_t length) {
  const int number = number_in(rest_);
  const bool starts_again = number == 1 && breaks_ > 0 && place_.depth == 0 &&
                            (place_.last_number > 1 || (breaks_ > 1 && game_.plies > 1));
  if (starts_again) return false;
  begin();
  place_.in_moves = true;
  const std::string_view token = take(length);
  if (place_.depth == 0) {
    if (game_.plies == 0 && keeping()) game_.first_number = std::max(number, 1);
    place_.last_number = number;
  } else {
    const bool second_side =
        !token.ends_with('.') || token.ends_with("..") || after_spaces(rest_.substr(0, 16)).starts_with("..");
    add_to_variation(std::to_string(number) + (second_side ? "..." : "."));
  }
  return true;
}

bool Scanner::read_terminator(std::size_t length) {
  const bool attached = !after_space_;
  const std::string token{take(length)};
  const bool more = skip_spaces() && !starts_with_quoted_tag(rest_) && breaks_ < 2;
  if (more && token == "*" && attached && place_.in_moves &&
      (place_.depth > 0 || starts_with_move(rest_) || std::string_view{"{;($"}.find(rest_[0]) != npos ||
       (move_number_length(rest_) != 0 && number_in(rest_) > 1))) {
    // Older files mark a forced move with a star.
    add_note(Note::Kind::glyph, "$7");
    return true;
  }
  if (place_.depth > 0) {
    if (more && token != "*") add_note(Note::Kind::comment, token);
    return more;
  }
  game_.terminator = token;
  while (skip_spaces() && rest_[0] == '{' && breaks_ == 0 && game_.bytes <= most_game_bytes) read_comment();
  return false;
}

/// A FEN on a line of its own is a game, with the moves that follow it if there are any.
bool Scanner::read_bare_fen(std::size_t length) {
  if (place_.in_moves || find_tag(game_.tags, "FEN")) return false;
  const bool has_tags = place_.begun;
  begin();
  const std::string_view fen = take(length);
  if (keeping() && game_.tags.size() < most_tags) game_.tags.push_back({"FEN", std::string{fen}});
  while (skip_spaces() && rest_[0] == '{' && breaks_ == 0 && game_.bytes <= most_game_bytes) read_comment();
  return has_tags || (!rest_.empty() && starts_moves());
}

bool Scanner::read_move() {
  move_.clear();
  const std::size_t length = move_length(rest_, move_);
  if (length == 0) return false;
  begin();
  place_.in_moves = true;
  take(length);
  if (place_.depth > 0) {
    // Without its leading zeros, `01-01` would read back as a result.
    const std::string move = standard_move(move_);
    result_length(move) == 0 ? add_to_variation(move) : add_note(Note::Kind::comment, move_);
  } else if (game_.plies == most_plies) {
    if (keeping()) fail(move_, past_limit("rules.pdn.too_many_plies", most_plies));
  } else if (keeping()) {
    game_.moves += move_;
    game_.moves += ' ';
    ++game_.plies;
  }
  return true;
}

void Scanner::read_comment() {
  const std::string start{cut(rest_of_line(), 40)};
  for (bool whole = true;; whole = false) {
    // A comment that runs into another game's tags, and then into a new comment, was never closed.
    const std::string_view ahead = rest_.substr(0, most_comment_bytes + 2);
    std::size_t next_game = npos;
    std::size_t end = whole ? 1 : 0;
    for (; end < ahead.size() && ahead[end] != '}' && (ahead[end] != '{' || next_game == npos); ++end) {
      if (ahead[end] == '\n' && next_game == npos && starts_with_quoted_tag(rest_.substr(end + 1)))
        next_game = end;
    }
    if (end < ahead.size() && ahead[end] == '}') {
      const std::string_view comment = take(end + 1);
      if (whole) add_note(Note::Kind::comment, unescape_comment(trimmed(comment.substr(1, end - 1))));
      return;
    }
    const bool unclosed = next_game != npos || end == rest_.size();
    if (place_.begun) {
      fail(start, unclosed ? malformed("rules.pdn.comment_not_closed")
                           : past_limit("rules.pdn.comment_too_long", most_comment_bytes));
      place_.in_moves = true;
    }
    take(std::min(next_game, end));
    if (unclosed) return;
    look_ahead();
  }
}

void Scanner::read_line_comment() {
  const std::string_view line = rest_of_line();
  if (line.size() < rest_.size() && rest_[line.size()] != '\n') {
    fail(line, past_limit("rules.pdn.line_comment_too_long", most_comment_bytes / 8));
  }
  add_note(Note::Kind::comment, std::string{trimmed(take(line.size()).substr(1))});
}

void Scanner::read_setup() {
  begin();
  const std::string_view line = rest_of_line();
  const std::size_t end = line.find('/', 1);
  const std::string_view command = take(end == npos ? line.size() : end + 1);
  const std::size_t quote = command.find('"');
  if (end == npos || quote == command.rfind('"')) {
    fail(command, malformed("rules.pdn.bad_setup_command"));
  } else if (place_.depth > 0) {
    add_to_variation(command);
  } else if (game_.plies > 0) {
    fail(command, malformed("rules.pdn.setup_in_main_line"));
  } else if (keeping()) {
    std::erase_if(game_.tags, [](const Tag& tag) { return tag.name == "FEN"; });
    game_.tags.push_back({"FEN", std::string{command.substr(quote + 1, command.rfind('"') - quote - 1)}});
  }
}

/// Words with no digit cannot be a mistyped move, so they are kept as a comment and the game goes on.
void Scanner::read_stray_text() {
  std::string_view text = rest_.substr(0, word_length(rest_));
  const std::size_t digits = run_length(text, is_digit);
  if (digits == text.size() && place_.depth == 0 && number_in(text) == place_.last_number + 1 &&
      starts_with_move(
          after_spaces(rest_.substr(digits + (rest_.substr(digits).starts_with(')') ? 1 : 0), 256)))) {
    begin();
    ++place_.last_number;
    take(digits + (rest_[digits] == ')' ? 1 : 0));
    return;
  }
  const bool joins = place_.after_stray_text;
  const bool has_digit = std::any_of(text.begin(), text.end(), is_digit);
  const bool starts_paragraph = breaks_ > (place_.in_moves ? 1 : 0);
  if (has_digit && place_.depth == 0) {
    if (keeping() && game_.plies < 2 && starts_with_chess_move(text)) {
      game_.chess = true;
      fail(text, malformed("rules.pdn.chess_move"));
    }
    fail(text, malformed("rules.pdn.not_a_move"));
    place_.in_moves = true;
  }
  text = starts_paragraph && !has_digit ? trimmed(take_prose()) : take(text.size());
  if (!keeping()) return;

  if (!std::exchange(place_.warned_of_stray_text, true)) {
    warn(game_, malformed("rules.pdn.stray_text", {{"text", excerpt(text)}, {"line", line_}}));
  }
  if (joins && place_.depth == 0 && game_.notes.back().text.size() < most_comment_bytes / 16) {
    (game_.notes.back().text += ' ') += text;
  } else {
    add_note(Note::Kind::comment, std::string{text});
  }
  place_.after_stray_text = true;
}

void Scanner::read_broken_tag() {
  const std::string_view text = trimmed(take(rest_of_line().size()));
  if (keeping() && !std::exchange(place_.warned_of_stray_text, true)) {
    warn(game_, malformed("rules.pdn.broken_tag", {{"text", excerpt(text)}, {"line", line_}}));
  }
  add_note(Note::Kind::comment, std::string{text});
}

void Scanner::open_variation() {
  place_.in_moves = true;
  take(1);
  if (place_.depth == 0) {
    add_note(Note::Kind::variation, "");
  } else {
    add_to_variation("(");
  }
  if (++place_.depth > most_depth_ && keeping()) {
    fail("(", past_limit("rules.pdn.nested_too_deep", most_depth_));
  }
}

void Scanner::close_variation() {
  take(1);
  if (--place_.depth > 0) {
    add_to_variation(")");
  } else if (keeping() && game_.notes.back().text.empty()) {
    game_.notes.pop_back();
  }
}

void Scanner::add_note(Note::Kind kind, std::string text) {
  if (!keeping() || (text.empty() && kind != Note::Kind::variation)) return;
  if (kind == Note::Kind::strength) {
    std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
    // PDN 3.0 has a strength only right after its move.
    const bool after_move = place_.depth > 0
                                ? !game_.notes.back().text.empty() && is_digit(game_.notes.back().text.back())
                                : game_.plies > (game_.notes.empty() ? 0 : game_.notes.back().ply);
    if (!after_move) kind = Note::Kind::comment;
  }
  if (place_.depth > 0) {
    add_to_variation(kind == Note::Kind::comment ? "{" + escape_comment(text) + "}" : text);
  } else if (game_.notes.size() < most_notes) {
    game_.notes.push_back({game_.plies, kind, std::move(text)});
  } else if (place_.begun) {
    fail(text, past_limit("rules.pdn.too_many_notes", most_notes));
  }
}

void Scanner::add_to_variation(std::string_view token) {
  if (keeping()) append_word(game_.notes.back().text, token);
}

void Scanner::fail(std::string_view text, Fault fault) {
  if (!keeping()) return;
  game_.problem = problem_at(place_.in_moves || game_.plies > 0 || game_.chess ? game_.plies + 1 : 0,
                             std::string{cut(text, 80)}, std::move(fault));
}

void Scanner::finish() {
  translate_italian(game_.tags);
  if (place_.depth > 0) fail("(", malformed("rules.pdn.variation_not_closed"));
  if (!keeping() || !game_.terminator.empty() || game_.plies == 0) return;
  // A score such as 4-6 looks like a move, and is known by the Result tag that it repeats.
  const std::size_t last = game_.moves.rfind(' ', game_.moves.size() - 2) + 1;
  std::string score;
  move_length(trimmed(find_tag(game_.tags, "Result").value_or("")), score);
  if (game_.moves.substr(last) != score + ' ') return;
  game_.moves.resize(last);
  --game_.plies;
  for (Note& note : game_.notes) note.ply = std::min(note.ply, game_.plies);
}

}  // namespace crownhead::rules::pdn
