// The date of an imported game, as the archive sorts and searches by it.
#pragma once

#include <string>
#include <vector>

#include "rules/pdn/record.hpp"

namespace crownhead::db {

struct ImportDate {
  /// What it sorts by: YYYYMMDD, with 00 for a month or a day that is not known. 0 without a usable date.
  int day = 0;
  /// As it was written, if it is anything but one clear day or no date at all.
  std::string text;

  bool is_unusable() const { return day == 0 && !text.empty(); }
};

/// From the Date tag, or else from UTCDate.
ImportDate date_of_import(const std::vector<rules::pdn::Tag>& tags);

}  // namespace crownhead::db
