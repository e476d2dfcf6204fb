// People's text, as Unicode sees it. All text is UTF-8, and any thread may call these.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::unicode {

/// The two normal forms: NFC, with `é` as one character, and NFD, with `e` and an accent. The time grows with
/// the square of a run of accents, so bound the length first.
std::string composed(std::string_view text);
std::string decomposed(std::string_view text);

/// The number of code points.
std::size_t length(std::string_view text);
/// The bytes of the first code point, or those at the start that are not UTF-8.
std::string_view first_character(std::string_view text);

/// Without white space of any script at either end.
std::string_view trimmed(std::string_view text);

/// Whether it is UTF-8 with no control character, line break or zero-width space, and nothing that overrides
/// the direction of writing. The joiners may stay, as scripts and emoji need them.
bool is_plain_line(std::string_view text);

/// Whether a reader would see nothing in it but spaces and loose accents.
bool is_blank(std::string_view text);

/// One character in each of its cases, itself included.
std::vector<std::string> cases_of(std::string_view character);

}  // namespace crownhead::unicode
