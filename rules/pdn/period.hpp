// The days on which a game may have been played, from a Date tag that need not name one day.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace crownhead::rules::pdn {

struct Period {
  enum class Kind : std::uint8_t { day, month, year, range, either };

  /// `either` is one of two days and none between them, as in 01/02/2024. Its `first` is the reading that
  /// has the day ahead of the month, and may be the later one.
  Kind kind;
  std::chrono::year_month_day first;
  std::chrono::year_month_day last;

  /// Whether one of its days is among these, inclusive.
  bool meets(std::chrono::year_month_day from, std::chrono::year_month_day to) const;

  bool operator==(const Period&) const = default;
};

/// Reads `2024.01.31`, `2024.01.??`, `March 1950`, `1950`, `01/02/2024`, `2004.10.27 - 2004.11.01`,
/// `3-5 May 1987` and `1950/51`. None without a year of four digits, or for a day that no calendar has.
std::optional<Period> read_period(std::string_view text);

/// Whether a Date tag only says that the date is not known, as `????.??.??` does.
bool is_unknown_date(std::string_view text);

}  // namespace crownhead::rules::pdn
