#include "text/spelling.hpp"

#include <array>
#include <cstdint>
#include <memory>

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>
#include <unicode/uversion.h>

#include "text/icu.hpp"
#include "text/unicode.hpp"

namespace crownhead::unicode {
namespace {

const USpoofChecker* spoof_checker() {
  static const icu::LocalUSpoofCheckerPointer checker = [] {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUSpoofCheckerPointer made{uspoof_open(&status)};
    require_success(status);
    uspoof_setRestrictionLevel(made.getAlias(), USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
    uspoof_setChecks(made.getAlias(), USPOOF_RESTRICTION_LEVEL, &status);
    require_success(status);
    return made;
  }();
  return checker.getAlias();
}

icu::UnicodeString without_undrawn(const icu::UnicodeString& text) {
  icu::UnicodeString drawn;
  for (std::int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
    if (u_hasBinaryProperty(text.char32At(i), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0)
      drawn.append(text.char32At(i));
  }
  return drawn;
}

}  // namespace

std::string folded(std::string_view text) {
  icu::UnicodeString key = without_undrawn(to_icu(composed(text)));
  // Which i goes with which capital depends on the language, so all four are one letter here.
  key.findAndReplace(u"İ", u"i").findAndReplace(u"ı", u"i").findAndReplace(u"’", u"'");
  return composed(from_icu(key.foldCase()));
}

std::string without_accents(std::string_view text) {
  // The marks of other scripts are often vowels.
  static const icu::UnicodeSet accents = character_set("[[:Script=Inherited:]&[:Nonspacing_Mark:]]");
  const icu::UnicodeString parts = to_icu(decomposed(text));
  icu::UnicodeString bare;
  for (std::int32_t i = 0; i < parts.length(); i = parts.moveIndex32(i, 1)) {
    if (accents.contains(parts.char32At(i)) == 0) bare.append(parts.char32At(i));
  }
  // A stroke or a ligature, as in ł or æ, is part of its letter.
  thread_local const auto plain_latin = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made{
        icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status)};
    require_success(status);
    return made;
  }();
  plain_latin->transliterate(bare);
  return composed(from_icu(bare));
}

std::string skeleton(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* plain_forms = icu::Normalizer2::getNFKCInstance(status);
  require_success(status);
  icu::UnicodeString shape;
  uspoof_getSkeletonUnicodeString(
      spoof_checker(), 0, plain_forms->normalize(without_undrawn(to_icu(text)), status), shape, &status);
  require_success(status);
  return from_icu(shape.foldCase());
}

std::string skeleton_version() {
  std::array<std::uint8_t, U_MAX_VERSION_LENGTH> version{};
  u_getVersion(version.data());
  return "ICU " + std::to_string(version[0]) + "." + std::to_string(version[1]);
}

bool is_spelt_as_a_name(std::string_view text) {
  // A styled letter, such as a wide or a bold one, has a decomposition of another type. The punctuation after
  // the curly apostrophe is that of Catalan, Hebrew, Tibetan and Japanese names.
  static const icu::UnicodeSet allowed = character_set(
      R"([[[[:L:][:Mn:][:Mc:][:Nd:]]&[[:dt=None:][:dt=Canonical:][:dt=Compat:]])"
      R"(-[:Default_Ignorable_Code_Point:]]\u0020\-_.\u0027\u2019\u00b7\u05be\u05f3\u05f4\u0f0b\u30fb])");
  // A joiner changes how Persian and the scripts of India are drawn. Elsewhere it would only hide.
  static const icu::UnicodeSet before_a_joiner =
      character_set("[[:Joining_Type=Dual_Joining:][:ccc=Virama:]]");
  const icu::UnicodeString name = to_icu(text);
  UChar32 before = 0;
  for (std::int32_t i = 0; i < name.length(); i = name.moveIndex32(i, 1)) {
    const UChar32 code = name.char32At(i);
    const bool joins = u_hasBinaryProperty(code, UCHAR_JOIN_CONTROL) != 0;
    if ((joins ? before_a_joiner.contains(before) : allowed.contains(code)) == 0) return false;
    before = code;
  }
  return true;
}

bool starts_with_letter_or_digit(std::string_view text) { return u_isalnum(to_icu(text).char32At(0)) != 0; }

bool mixes_scripts(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t failed = uspoof_check2UnicodeString(spoof_checker(), to_icu(text), nullptr, &status);
  require_success(status);
  return failed != 0;
}

}  // namespace crownhead::unicode
