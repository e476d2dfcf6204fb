#include "rules/pdn/tokens.hpp"

#include <initializer_list>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/quote.hpp"

namespace crownhead::rules::pdn {
namespace {

constexpr std::string_view brace_escape = "&#125;";
constexpr std::string_view ampersand_escape = "&#38;";

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

std::size_t length_of_any(std::string_view text, std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (text.starts_with(choice)) return choice.size();
  }
  return 0;
}

/// A character of a move, and the ASCII one that it stands for.
struct Sign {
  char ascii = 0;
  std::size_t length = 0;
};

/// Word processors change dashes, and a Russian keyboard has letters that look like a, c, e and x.
Sign sign_at(std::string_view text) {
  if (text.empty()) return {};
  if (is_ascii(text[0])) return {text[0], 1};
  if (const auto length = length_of_any(text, {"–", "—", "\u2212", "\u2010", "\u2011"})) return {'-', length};
  if (const auto length = length_of_any(text, {"×", "\u0445", "\u0425"})) return {'x', length};
  if (const auto length = length_of_any(text, {"\u0430", "\u0410"})) return {'a', length};
  if (const auto length = length_of_any(text, {"\u0441", "\u0421"})) return {'c', length};
  if (const auto length = length_of_any(text, {"\u0435", "\u0415"})) return {'e', length};
  return {};
}

/// Of a board of up to 12 by 12.
bool is_file(char c) { return lower(c) >= 'a' && lower(c) <= 'l'; }

/// Moves a square from the start of `text` to the end of `move`.
bool take_square_name(std::string_view& text, std::string& move) {
  const Sign file = sign_at(text);
  const std::size_t letter = is_file(file.ascii) ? file.length : 0;
  const std::size_t digits = run_length(text.substr(letter, 4), is_digit);
  if (digits == 0 || digits > 3) return false;
  if (letter != 0) move += file.ascii;
  for (const char digit : text.substr(letter, digits)) move += digit;
  text.remove_prefix(letter + digits);
  return true;
}

/// Moves the start of a short move, `cd4` or `c:e5`, from `text` to `move`.
bool take_short_start(std::string_view& text, std::string& move) {
  const Sign file = sign_at(text);
  if (!is_file(file.ascii)) return false;
  std::string_view rest = text.substr(file.length);
  std::string start{file.ascii};
  if (const Sign sign = sign_at(rest); sign.ascii == '-' || sign.ascii == ':' || lower(sign.ascii) == 'x') {
    start += sign.ascii;
    rest.remove_prefix(sign.length);
  }
  // `Bc4` is a move of chess.
  const char target = sign_at(rest).ascii;
  if (!is_file(target) || (file.ascii == 'B' && lower(target) == target) || !take_square_name(rest, start))
    return false;
  move += start;
  text = rest;
  return true;
}

/// The text after the few spaces that may stand inside a move.
std::string_view after_gap(std::string_view text) {
  for (int spaces = 0; spaces < 8; ++spaces) {
    const std::size_t length = space_length(text);
    if (length == 0) break;
    text.remove_prefix(length);
  }
  return text;
}

/// `32-28` or `c3xe5` ahead of another move or a number: nearly all moves, so it pays to know them at a
/// glance.
std::size_t ordinary_move_length(std::string_view text) {
  if (text.size() < 8) return 0;
  std::size_t at = 0;
  const auto square = [&] {
    const std::size_t start = at;
    if (is_digit(text[at + 1]) && (is_digit(text[at]) || is_file(text[at]))) ++at;
    if (is_digit(text[at])) ++at;
    return at > start;
  };
  if (!square() || (text[at] != '-' && text[at] != 'x')) return 0;
  ++at;
  const bool ends =
      square() && (text[at] == ' ' || text[at] == '\n') && (is_digit(text[at + 1]) || is_file(text[at + 1]));
  return ends ? at : 0;
}

std::size_t name_length(std::string_view text) {
  if (text.empty() || !is_letter(text[0])) return 0;
  return run_length(text.substr(0, 100),
                    [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; });
}

std::size_t quote_length(std::string_view text) {
  if (text.starts_with('"')) return 1;
  return length_of_any(text, {"“", "”", "„", "'", "‘", "’"});
}

/// Reads up to the quote that a `]` follows. Other quotes are part of the value, escaped or not.
std::size_t quoted_value_length(std::string_view line, std::string& value) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '\\' && at + 1 < line.size() &&
        length_of_any(line.substr(at + 1), {"\"", "\\", "'"}) != 0) {
      ++at;
    } else if (line[at] == '"') {
      const std::string_view rest = after_gap(line.substr(at + 1));
      if (rest.starts_with(']')) return line.size() - rest.size() + 1;
    }
    value += line[at];
  }
  return 0;
}

std::string_view without_quotes(std::string_view value) {
  value = trimmed(value);
  const std::size_t opening = quote_length(value);
  value.remove_prefix(opening);
  for (const std::size_t length : {1U, 3U}) {
    if (opening != 0 && value.size() >= length &&
        quote_length(value.substr(value.size() - length)) == length) {
      return value.substr(0, value.size() - length);
    }
  }
  return value;
}

}  // namespace

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text[0])) return text[0] == ' ' || text[0] == '\n' ? 1 : 0;
  return length_of_any(text,
                       {"\u00a0", "\ufeff", "\u2002", "\u2003", "\u2009", "\u200b", "\u202f", "\u3000"});
}

std::string_view after_spaces(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  return text;
}

std::size_t move_length(std::string_view text, std::string& move) {
  if (const std::size_t length = ordinary_move_length(text)) {
    move += text.substr(0, length);
    return length;
  }
  const std::size_t before = move.size();
  std::string_view rest = text;
  std::size_t squares = 1;
  if (take_short_start(rest, move)) {
    ++squares;
  } else if (!take_square_name(rest, move)) {
    return 0;
  }
  for (; squares <= Route::capacity; ++squares) {
    if (!is_digit(move[before]) && is_file(sign_at(rest).ascii) && take_square_name(rest, move)) continue;
    std::string_view next = after_gap(rest);
    const bool spaced = next.size() != rest.size();
    const Sign separator = sign_at(next);
    if (separator.ascii != '-' && lower(separator.ascii) != 'x' && separator.ascii != ':') break;
    next = after_gap(next.substr(separator.length));
    // In `41. 32-28 - 42.` the dash is a move that nobody wrote down.
    if (squares > 1 && spaced && (move_number_length(next) != 0 || result_length(next) != 0)) break;
    move += separator.ascii;
    if (!take_square_name(next, move)) {
      move.pop_back();
      break;
    }
    rest = next;
  }
  if (squares > 1) return text.size() - rest.size();
  move.resize(before);
  return 0;
}

std::string standard_move(std::string_view move) {
  std::string standard;
  for (std::size_t at = 0; at < move.size(); ++at) {
    const char c = lower(move[at]);
    const bool after_digit = !standard.empty() && is_digit(standard.back());
    if (c == '0' && !after_digit && at + 1 < move.size() && is_digit(move[at + 1])) continue;
    if (is_file(c) && after_digit) standard += '-';
    standard += c == ':' ? 'x' : c;
  }
  if (std::count_if(standard.begin(), standard.end(), [](char c) { return c == '-' || c == 'x'; }) > 1) {
    std::replace(standard.begin(), standard.end(), '-', 'x');
  }
  return standard;
}

std::size_t move_number_length(std::string_view text) {
  const std::size_t digits = run_length(text.substr(0, 5), is_digit);
  if (digits == 0) return 0;
  const std::size_t start = digits + run_length(text.substr(digits, 4), [](char c) { return c == ' '; });
  if (text.substr(start).starts_with("…")) return start + std::string_view{"…"}.size();
  const std::size_t dots = run_length(text.substr(start, 4), [](char c) { return c == '.'; });
  return dots == 0 ? 0 : start + dots;
}

std::size_t fen_length(std::string_view text) {
  const auto is_side = [](char c) { return lower(c) == 'w' || lower(c) == 'b'; };
  const std::size_t start = text.starts_with('"') ? 1 : 0;
  if (text.size() < start + 4 || !is_side(text[start]) || text[start + 1] != ':' || !is_side(text[start + 2]))
    return 0;
  text = text.substr(0, most_tag_bytes);
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    const char c = text[length];
    const bool inside =
        c == ' ' ? text[length - 1] == ',' : std::string_view{":,-+.\""}.find(c) != std::string_view::npos;
    if (!inside && !is_digit(c) && !is_letter(c)) break;
  }
  const std::string_view fen = text.substr(0, length);
  return std::ranges::count(fen, ':') >= 2 && std::ranges::any_of(fen, is_digit) ? length : 0;
}

std::size_t result_length(std::string_view text) {
  if (text.size() < 3 || is_digit(text[1]) || (text[1] == '.' && text[0] != '0')) return 0;
  const auto score_length = [](std::string_view score) -> std::size_t {
    if (score.empty() || (score[0] > '2' && is_ascii(score[0]))) return 0;
    return length_of_any(score, {"1/2", "½", "0.5", "0,5", "0", "1", "2"});
  };
  const std::string_view left = text.substr(0, score_length(text));
  if (left.empty()) return 0;
  std::string_view rest = after_gap(text.substr(left.size()));
  const Sign dash = sign_at(rest);
  if (dash.ascii != '-' && dash.ascii != ':') return 0;
  rest = after_gap(rest.substr(dash.length));
  const std::string_view right = rest.substr(0, score_length(rest));
  rest.remove_prefix(right.size());
  if (right.empty() || (!rest.empty() && is_digit(rest[0]))) return 0;
  const bool result =
      left == right ? left != "2" : left.size() == 1 && right.size() == 1 && (left == "0" || right == "0");
  return result ? text.size() - rest.size() : 0;
}

std::size_t strength_length(std::string_view text) {
  const std::size_t bracket = text.starts_with('(') ? 1 : 0;
  const std::size_t marks = run_length(text.substr(bracket, 16), [](char c) { return c == '!' || c == '?'; });
  if (marks == 0 || bracket == 0) return marks;
  return text.substr(marks + 1).starts_with(')') ? marks + 2 : 0;
}

std::size_t word_length(std::string_view text) {
  constexpr std::size_t longest = 256;
  std::size_t length = 0;
  do {
    length += std::max<std::size_t>(utf8_length(text.substr(length)), 1);
  } while (length < std::min(text.size(), longest) && space_length(text.substr(length)) == 0 &&
           std::string_view{"[{()"}.find(text[length]) == std::string_view::npos);
  return std::min(length, text.size());
}

bool starts_with_chess_move(std::string_view text) {
  if (text.empty()) return false;
  std::string_view word = text.substr(0, word_length(text));
  word = word.substr(0, word.find_last_not_of("+#!?") + 1);
  if (word.starts_with("O-O")) return true;
  if (word.size() < 2 || word.back() < '1' || word.back() > '8') return false;
  const char file = word[word.size() - 2];
  const bool piece = std::string_view{"KQRBN"}.find(word[0]) != std::string_view::npos;
  return file >= 'a' && file <= 'h' && (word.size() == 2 || (piece && word.size() <= 6) || word[1] == 'x');
}

bool starts_with_quoted_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  text = after_gap(text.substr(1));
  const std::size_t name = name_length(text);
  return name != 0 && quote_length(after_spaces(text.substr(name, 64))) != 0;
}

std::size_t tag_length(std::string_view text, Tag& tag) {
  // Tags may share a line, so its end is looked for only within the limit.
  std::string_view line = text.substr(0, most_tag_bytes + 1);
  line = line.substr(0, line.find('\n'));
  std::string_view rest = after_gap(line.substr(1));
  tag.name = rest.substr(0, name_length(rest));
  if (tag.name.empty()) return 0;
  rest = after_spaces(rest.substr(tag.name.size()));
  const std::size_t value_at = line.size() - rest.size();

  tag.value.clear();
  if (rest.starts_with('"')) {
    if (const std::size_t length = quoted_value_length(rest, tag.value)) return value_at + length;
  }
  const bool quoted = quote_length(rest) != 0;
  const std::size_t bracket = quoted ? rest.rfind(']') : rest.find(']');
  if (bracket == std::string_view::npos && !quoted) return 0;
  tag.value = without_quotes(rest.substr(0, bracket));
  return bracket == std::string_view::npos ? line.size() : value_at + bracket + 1;
}

std::string escape_comment(std::string_view text) {
  std::string escaped;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text[0] == '}') {
      escaped += brace_escape;
    } else if (text[0] == '&' && length_of_any(text, {brace_escape, ampersand_escape}) != 0) {
      escaped += ampersand_escape;
    } else {
      escaped += text[0];
    }
  }
  return escaped;
}

std::string unescape_comment(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
    plain += text.substr(0, at);
    text.remove_prefix(at);
    plain += text.starts_with(brace_escape) ? '}' : '&';
    text.remove_prefix(std::max<std::size_t>(length_of_any(text, {brace_escape, ampersand_escape}), 1));
  }
  return plain += text;
}

}  // namespace crownhead::rules::pdn
