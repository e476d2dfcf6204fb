// How names are spelt, and when two spellings are the same or look the same. Any thread may call these, with
// text of a bounded length.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::unicode {

/// The same for texts that differ only in case, in normal form, in the shape of an apostrophe, or by
/// characters that are not drawn. It depends on no locale, and no later Unicode changes it, so it can be
/// stored.
std::string folded(std::string_view text);

/// `é` becomes `e`.
std::string without_accents(std::string_view text);

/// The same for texts that look alike, such as `pope` in Latin and in Cyrillic letters: see Unicode's
/// Technical Standard 39. It can change with `skeleton_version`.
std::string skeleton(std::string_view text);
std::string skeleton_version();

/// Whether it has only letters of any script in their plain forms, with their accents and joiners, digits,
/// spaces, and the punctuation of names.
bool is_spelt_as_a_name(std::string_view text);
bool starts_with_letter_or_digit(std::string_view text);
/// Scripts that one language writes together, such as kanji and kana, count as one.
bool mixes_scripts(std::string_view text);

}  // namespace crownhead::unicode
