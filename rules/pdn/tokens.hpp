// The words of PDN. Each `_length` function measures the token that its text starts with, and gives 0 if the
// text starts with something else. The text is what `Decoder` gives.
#pragma once

#include <string>
#include <string_view>

#include "rules/pdn/record.hpp"

namespace crownhead::rules::pdn {

/// One space of any kind, a line feed or a byte order mark.
std::size_t space_length(std::string_view text);
std::string_view after_spaces(std::string_view text);

/// A move. Appends it to `move` in ASCII and without spaces, for `read_route` or short_move.hpp.
std::size_t move_length(std::string_view text, std::string& move);
/// A move from `move_length` as PDN 3.0 spells it.
std::string standard_move(std::string_view move);

/// `12.`, `12 .` or `12...`.
std::size_t move_number_length(std::string_view text);

/// A FEN that stands outside a tag.
std::size_t fen_length(std::string_view text);

/// One of the standard results, but not `*`.
std::size_t result_length(std::string_view text);

/// `!?` or `(!?)`.
std::size_t strength_length(std::string_view text);

/// Whatever stands ahead of the next space or bracket, up to a limit. Never 0 unless `text` is empty.
std::size_t word_length(std::string_view text);

/// Whether `text` starts with a chess move such as `e4` or `Nf3`.
bool starts_with_chess_move(std::string_view text);

/// Whether `text` starts with `[Name "`, which only a tag does.
bool starts_with_quoted_tag(std::string_view text);

/// A tag, also with loose, missing or typographic quotes. Past `most_tag_bytes` it ends unread.
std::size_t tag_length(std::string_view text, Tag& tag);

/// PDN has no way to put `}` in a comment, so it stands there as `&#125;`.
std::string escape_comment(std::string_view text);
std::string unescape_comment(std::string_view text);

}  // namespace crownhead::rules::pdn
