// Sentences from ICU MessageFormat patterns. Any thread may call this.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace crownhead::unicode {

using MessageArguments = std::vector<std::pair<std::string, std::variant<std::int64_t, std::string>>>;

/// Fills in an English pattern. Numbers have no separators, so that programs can read them.
std::string format_message(std::string_view pattern, const MessageArguments& arguments);

}  // namespace crownhead::unicode
