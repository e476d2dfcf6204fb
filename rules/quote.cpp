#include "rules/quote.hpp"

#include <unicode/utf8.h>

namespace crownhead::rules {

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  std::size_t length = 0;
  UChar32 character = 0;
  const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is ICU's macro that does so.
  U8_NEXT(bytes, length, text.size(), character);
  return character < 0 ? 0 : length;
}

std::string quote(std::string_view text) { return '"' + excerpt(text) + '"'; }

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string kept;
  while (!text.empty() && kept.size() < longest) {
    const std::size_t length = utf8_length(text);
    const auto lead = static_cast<unsigned char>(text[0]);
    const bool control = lead < 0x20 || lead == 0x7f ||
                         (length == 2 && lead == 0xc2 && static_cast<unsigned char>(text[1]) < 0xa0);
    kept += length == 0 || control ? "?" : text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return text.empty() ? kept : kept + "…";
}

}  // namespace crownhead::rules
