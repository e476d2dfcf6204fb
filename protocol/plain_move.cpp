#include "protocol/plain_move.hpp"

#include <algorithm>
#include <charconv>

namespace crownhead::protocol {
namespace {

/// Takes `mark`, with the one space that some libraries put after it.
bool take(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(text.size() > 1 && text[1] == ' ' ? 2 : 1);
  return true;
}

/// Takes a string with its quotes, or a number of up to nine digits. Empty if neither comes next.
std::string_view take_token(std::string_view& text) {
  std::size_t size = 0;
  if (text.starts_with('"')) {
    const auto* const end = std::find_if(text.begin() + 1, text.end(),
                                         [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; });
    if (end != text.end() && *end == '"') size = end + 1 - text.begin();
  } else {
    while (size < text.size() && text[size] >= '0' && text[size] <= '9') ++size;
    if (size > 9 || (size > 1 && text[0] == '0')) size = 0;
  }
  const std::string_view token = text.substr(0, size);
  text.remove_prefix(size);
  return token;
}

std::optional<int> number_in(std::string_view token) {
  int number = 0;
  const bool is_number = std::from_chars(token.data(), token.data() + token.size(), number).ec == std::errc{};
  return is_number ? std::optional{number} : std::nullopt;
}

std::string unquoted(std::string_view token) { return std::string{token.substr(1, token.size() - 2)}; }

}  // namespace

std::optional<PlainMove> read_plain_move(std::string_view text) {
  std::string_view type;
  std::string_view game;
  std::string_view ply;
  std::string_view move;
  std::string_view id;
  std::string_view seq;
  for (char mark = '{'; text != "}"; mark = ',') {
    if (!take(text, mark)) return std::nullopt;
    const std::string_view key = take_token(text);
    std::string_view* value = key == R"("type")"   ? &type
                              : key == R"("game")" ? &game
                              : key == R"("ply")"  ? &ply
                              : key == R"("move")" ? &move
                              : key == R"("id")"   ? &id
                              : key == R"("seq")"  ? &seq
                                                   : nullptr;
    if (value == nullptr || !take(text, ':')) return std::nullopt;
    *value = take_token(text);
    if (value->empty()) return std::nullopt;
  }
  const auto played = number_in(ply);
  const auto seen = number_in(seq);
  if (type != R"("move")" || !game.starts_with('"') || !move.starts_with('"') || !played ||
      (!seq.empty() && !seen))
    return std::nullopt;
  return PlainMove{std::string{id}, {unquoted(game), seen, Play{*played, unquoted(move)}}};
}

}  // namespace crownhead::protocol
