// Finding a name in any case, in an index that SQLite's lower() built, which knows only ASCII.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::db {

/// The first key of an index that is not below the given text.
using SeekKey = std::function<std::optional<std::string>(const std::string&)>;

/// The texts that differ from `name` only in case or normal form and can be keys of the index. It tries each
/// case of each letter outside ASCII, and follows only those that some key starts with.
std::vector<std::string> stored_spellings(std::string_view name, const SeekKey& seek);

}  // namespace crownhead::db
