#include "text/unicode.hpp"

#include <cstdint>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "text/icu.hpp"

namespace crownhead::unicode {
namespace {

std::int32_t size_of(std::string_view text) { return static_cast<std::int32_t>(text.size()); }

std::string normalised(std::string_view text, const icu::Normalizer2* (*instance)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = instance(status);
  require_success(status);
  std::string result;
  icu::StringByteSink<std::string> sink{&result};
  form->normalizeUTF8(0, text, sink, nullptr, status);
  require_success(status);
  return result;
}

/// How many bytes at the start of `text` are characters of `set`.
std::size_t span_of(const icu::UnicodeSet& set, std::string_view text) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length goes with it
  return set.spanUTF8(text.data(), size_of(text), USET_SPAN_CONTAINED);
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, icu::Normalizer2::getNFCInstance); }
std::string decomposed(std::string_view text) { return normalised(text, icu::Normalizer2::getNFDInstance); }

std::size_t length(std::string_view text) { return to_icu(text).countChar32(); }

std::string_view first_character(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::int32_t end = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is in ICU's macro
  if (!text.empty()) U8_FWD_1(bytes, end, size_of(text));
  return text.substr(0, end);
}

std::string_view trimmed(std::string_view text) {
  static const icu::UnicodeSet spaces = character_set("[:White_Space:]");
  text.remove_prefix(span_of(spaces, text));
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length goes with it
  return text.substr(0, spaces.spanBackUTF8(text.data(), size_of(text), USET_SPAN_CONTAINED));
}

bool is_plain_line(std::string_view text) {
  // The three marks of direction act as a letter would, and reach no further.
  static const icu::UnicodeSet plain =
      character_set(R"([^[:Cc:][:Zl:][:Zp:][[:Bidi_Control:]-[\u061c\u200e\u200f]]\u200b\ufeff])");
  return span_of(plain, text) == text.size() && from_icu(to_icu(text)) == text;
}

bool is_blank(std::string_view text) {
  // The last two are symbols that are drawn with no ink: a Braille cell without dots, and a null notehead.
  static const icu::UnicodeSet unseen =
      character_set(R"([[:White_Space:][:Default_Ignorable_Code_Point:][:Cf:][:M:]\u2800\U0001d159])");
  return span_of(unseen, text) == text.size();
}

std::vector<std::string> cases_of(std::string_view character) {
  const UChar32 code = to_icu(character).char32At(0);
  icu::UnicodeSet codes{code, code};
  // The Turkish dotted and dotless i are outside Unicode's case folding, and these two steps lead them to i.
  codes.closeOver(USET_CASE_INSENSITIVE).removeAllStrings().add(u_tolower(u_toupper(code)));
  std::vector<std::string> cases;
  cases.reserve(codes.size());
  for (std::int32_t i = 0; i < codes.size(); ++i)
    cases.push_back(from_icu(icu::UnicodeString{codes.charAt(i)}));
  return cases;
}

}  // namespace crownhead::unicode
