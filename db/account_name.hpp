// What an account may be called, and when two names are the same.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::db {

/// The name under which a deleted account's games stay.
inline constexpr std::string_view deleted_name = "Deleted player";

/// A name as it is stored: with no spaces around it, and with composed accents.
std::string tidy_name(std::string_view name);

/// The same for all the ways to type one name, in any case. An account is found by this.
std::string name_key(std::string_view name);

/// The same for names that look alike. No new name may share it with another account, though older ones may.
std::string look_key(std::string_view name);

/// Without case or accents, for a search by part of a name.
std::string search_key(std::string_view name);

}  // namespace crownhead::db
