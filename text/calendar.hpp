// Times as people give them. All are in seconds since 1970, and any thread may call these.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace crownhead::unicode {

/// ISO 8601 with a zone, such as `2027-03-01T19:30:00+01:00` or `2027-03-01T18:30:00.000Z`.
std::optional<std::int64_t> read_time(std::string_view text);

/// Such as `Europe/Amsterdam`.
bool is_time_zone(std::string_view name);

/// The same time of day in that zone, so many days later.
std::int64_t days_later(std::int64_t time, std::string_view zone, int days);
/// The same in the next month, on the same weekday of it: the second Tuesday stays the second, and the fifth
/// becomes the fourth.
std::int64_t month_later(std::int64_t time, std::string_view zone);

}  // namespace crownhead::unicode
