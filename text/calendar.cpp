#include "text/calendar.hpp"

#include <algorithm>
#include <memory>

#include <unicode/gregocal.h>
#include <unicode/smpdtfmt.h>

#include "text/icu.hpp"

namespace crownhead::unicode {
namespace {

std::int64_t moved(std::int64_t time, std::string_view zone, const auto& move) {
  UErrorCode status = U_ZERO_ERROR;
  icu::GregorianCalendar calendar{icu::TimeZone::createTimeZone(to_icu(zone)), icu::Locale::getRoot(),
                                  status};
  calendar.setTime(static_cast<double>(time) * 1000, status);
  move(calendar, status);
  const UDate later = calendar.getTime(status);
  require_success(status);
  return static_cast<std::int64_t>(later / 1000);
}

}  // namespace

std::optional<std::int64_t> read_time(std::string_view text) {
  const icu::UnicodeString given = to_icu(text);
  for (const char* pattern :
       {"yyyy-MM-dd'T'HH:mm:ssXXX", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd'T'HH:mmXXX"}) {
    UErrorCode status = U_ZERO_ERROR;
    icu::SimpleDateFormat format{to_icu(pattern), icu::Locale::getRoot(), status};
    require_success(status);
    format.setLenient(0);
    icu::ParsePosition position;
    const UDate time = format.parse(given, position);
    if (position.getIndex() > 0 && position.getIndex() == given.length())
      return static_cast<std::int64_t>(time / 1000);
  }
  return std::nullopt;
}

bool is_time_zone(std::string_view name) {
  const std::unique_ptr<icu::TimeZone> zone{icu::TimeZone::createTimeZone(to_icu(name))};
  return *zone != icu::TimeZone::getUnknown();
}

std::int64_t days_later(std::int64_t time, std::string_view zone, int days) {
  return moved(time, zone,
               [&](icu::Calendar& calendar, UErrorCode& status) { calendar.add(UCAL_DATE, days, status); });
}

std::int64_t month_later(std::int64_t time, std::string_view zone) {
  return moved(time, zone, [](icu::Calendar& calendar, UErrorCode& status) {
    const int month = calendar.get(UCAL_MONTH, status);
    const int nth = std::min(calendar.get(UCAL_DAY_OF_WEEK_IN_MONTH, status), 4);
    while (U_SUCCESS(status) != 0 && (calendar.get(UCAL_MONTH, status) == month ||
                                      calendar.get(UCAL_DAY_OF_WEEK_IN_MONTH, status) < nth))
      calendar.add(UCAL_DATE, 7, status);
  });
}

}  // namespace crownhead::unicode
