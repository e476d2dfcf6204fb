// What this folder's files share in calling ICU. No other folder includes it.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <unicode/uniset.h>
#include <unicode/unistr.h>

namespace crownhead::unicode {

/// ICU fails only for want of memory, or of its own data.
inline void require_success(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw std::runtime_error{std::string{"ICU failed: "} + u_errorName(status)};
}

/// Bytes that are not UTF-8 become U+FFFD.
inline icu::UnicodeString to_icu(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

inline std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  text.toUTF8String(bytes);
  return bytes;
}

/// The characters that a pattern such as `[[:Letter:]-]` names. Any thread may read the set.
inline icu::UnicodeSet character_set(std::string_view pattern) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeSet set{to_icu(pattern), status};
  require_success(status);
  set.freeze();
  return set;
}

}  // namespace crownhead::unicode
