#include "db/name_spellings.hpp"

#include <set>

#include "rules/pdn/ascii.hpp"
#include "text/unicode.hpp"

namespace crownhead::db {
namespace {

/// Far past any name in the index. Longer text would be slow to normalise.
constexpr std::size_t most_spelling_bytes = 2400;

/// A character in each of its cases, as SQLite's lower() leaves them.
std::set<std::string> indexed_cases_of(std::string_view character) {
  std::set<std::string> cases;
  for (std::string& form : unicode::cases_of(character)) {
    form[0] = rules::pdn::lower(form[0]);
    cases.insert(std::move(form));
  }
  return cases;
}

std::vector<std::string> spellings_in_any_case(std::string_view name, const SeekKey& seek) {
  std::vector<std::string> spellings{""};
  while (!name.empty() && !spellings.empty()) {
    const std::string_view character = unicode::first_character(name);
    if (character.size() == 1) {
      for (std::string& spelling : spellings) spelling += rules::pdn::lower(name[0]);
    } else {
      std::vector<std::string> longer;
      for (const std::string& form : indexed_cases_of(character)) {
        for (const std::string& spelling : spellings) {
          if (seek(spelling + form).value_or("").starts_with(spelling + form))
            longer.push_back(spelling + form);
        }
      }
      spellings = std::move(longer);
    }
    name.remove_prefix(character.size());
  }
  return spellings;
}

}  // namespace

std::vector<std::string> stored_spellings(std::string_view name, const SeekKey& seek) {
  if (name.size() > most_spelling_bytes) return {};
  std::set<std::string> spellings;
  for (const std::string& form :
       std::set<std::string>{std::string{name}, unicode::composed(name), unicode::decomposed(name)}) {
    for (std::string& spelling : spellings_in_any_case(form, seek)) spellings.insert(std::move(spelling));
  }
  return {spellings.begin(), spellings.end()};
}

}  // namespace crownhead::db
