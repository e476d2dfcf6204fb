// What an account may be called.
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "db/account_name.hpp"
#include "server/features/accounts/credentials.hpp"
#include "text/spelling.hpp"
#include "text/unicode.hpp"

namespace crownhead::server {
namespace {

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

std::optional<Refusal> name_fault(std::string_view name, int most_characters) {
  const std::string tidy = db::tidy_name(name);
  if (!tidy.empty() && unicode::is_blank(tidy)) return bad_request("name.blank"_key);
  const std::size_t length = unicode::length(tidy);
  if (length < 2 || std::cmp_greater(length, most_characters))
    return bad_request("name.length"_key, {{"most", most_characters}});
  if (!unicode::is_spelt_as_a_name(tidy)) return bad_request("name.characters"_key);
  if (unicode::mixes_scripts(tidy)) return bad_request("name.alphabets"_key);
  if (!unicode::starts_with_letter_or_digit(tidy)) return bad_request("name.start"_key);
  if (tidy.find("  ") != std::string::npos) return bad_request("name.spaces"_key);
  if (is_reserved(db::name_key(tidy)) || is_reserved(db::look_key(tidy)))
    return bad_request("name.reserved"_key);
  return std::nullopt;
}

}  // namespace crownhead::server
