#include "db/account_name.hpp"

#include <algorithm>
#include <utility>

#include "text/spelling.hpp"
#include "text/unicode.hpp"

namespace crownhead::db {
namespace {

/// Far past any name. Longer text is nobody's, and would be slow to normalise.
constexpr std::size_t most_name_bytes = 2400;

/// Whether a key could pass for a guest, the CPU or a deleted account.
bool is_reserved(std::string key) {
  const auto is_no_letter = [](char byte) {
    return std::string_view{"0123456789 -_.'"}.find(byte) != std::string_view::npos;
  };
  const std::string first_word{key.begin(), std::find_if(key.begin(), key.end(), is_no_letter)};
  std::erase_if(key, is_no_letter);
  return first_word == "guest" || first_word == "cpu" || key == "guest" || key == "cpu" ||
         key == "cpulevel" || key == "deletedplayer";
}

}  // namespace

std::string tidy_name(std::string_view name) {
  return unicode::composed(unicode::trimmed(name).substr(0, most_name_bytes));
}

std::string name_key(std::string_view name) { return unicode::folded(tidy_name(name)); }

std::string look_key(std::string_view name) { return unicode::skeleton(tidy_name(name)); }

std::optional<std::string> name_fault(std::string_view name, int most_characters) {
  const std::string tidy = tidy_name(name);
  if (!tidy.empty() && unicode::is_blank(tidy)) return "A name needs letters that can be seen.";
  const std::size_t length = unicode::length(tidy);
  if (length < 2 || std::cmp_greater(length, most_characters))
    return "A name has from 2 to " + std::to_string(most_characters) + " characters.";
  if (!unicode::is_spelt_as_a_name(tidy))
    return "A name may have plain letters of any alphabet, digits, spaces and - _ . ' only.";
  if (unicode::mixes_scripts(tidy)) return "A name may not mix alphabets, as their letters can look alike.";
  if (!unicode::starts_with_letter_or_digit(tidy)) return "A name starts with a letter or a digit.";
  if (tidy.find("  ") != std::string::npos) return "A name may not have two spaces in a row.";
  if (is_reserved(name_key(tidy)) || is_reserved(look_key(tidy)))
    return "That name could pass for a guest, the CPU or a deleted player. Choose another.";
  return std::nullopt;
}

}  // namespace crownhead::db
