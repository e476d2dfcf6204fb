// Showing a user's text inside a message.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::rules {

/// `text` in quotes, cut to 40 bytes, and safe for a terminal, a log or JSON: control characters and bytes
/// that are not UTF-8 become `?`.
std::string quote(std::string_view text);
/// The same without the quotes, for a sentence that has its own.
std::string excerpt(std::string_view text);

/// The length in bytes of the UTF-8 character that `text` starts with, or 0 if it starts with none.
std::size_t utf8_length(std::string_view text);

}  // namespace crownhead::rules
