#include "db/account_name.hpp"

#include "text/spelling.hpp"
#include "text/unicode.hpp"

namespace crownhead::db {
namespace {

/// Far past any name. Longer text is nobody's, and would be slow to normalise.
constexpr std::size_t most_name_bytes = 2400;

}  // namespace

std::string tidy_name(std::string_view name) {
  return unicode::composed(unicode::trimmed(name).substr(0, most_name_bytes));
}

std::string name_key(std::string_view name) { return unicode::folded(tidy_name(name)); }

std::string search_key(std::string_view name) { return unicode::without_accents(name_key(name)); }

std::string look_key(std::string_view name) { return unicode::skeleton(tidy_name(name)); }

}  // namespace crownhead::db
