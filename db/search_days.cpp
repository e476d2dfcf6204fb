#include "db/search_days.hpp"

#include <algorithm>
#include <limits>

#include "rules/pdn/period.hpp"

namespace crownhead::db {
namespace {

/// A range is found by the year that it starts in and this many after, so that a search need not look far.
constexpr int later_years_of_a_range = 3;

std::int64_t place_after(Day day, int days) {
  return first_place_of(day_number(std::chrono::sys_days{day} + std::chrono::days{days}));
}

std::int64_t place_of_year(Day day, int years_on) {
  return first_place_of((static_cast<int>(day.year()) + years_on) * 10'000);
}

}  // namespace

SearchDays::SearchDays(const ArchiveQuery& query, bool vague)
    : query_(query),
      least_(query.from || query.to ? first_place_of(1) : 0),
      below_(query.undated ? first_place_of(1) : std::numeric_limits<std::int64_t>::max()),
      sure_least_(least_),
      sure_below_(below_) {
  // A list goes by days in UTC, and a day elsewhere reaches into the one before or after.
  if (query.from) {
    const auto offset = query.from_offset.count();
    least_ = vague ? place_of_year(*query.from, -later_years_of_a_range)
                   : place_after(*query.from, offset > 0 ? -1 : 0);
    sure_least_ = place_after(*query.from, offset < 0 ? 1 : 0);
  }
  if (query.to) {
    const auto offset = query.to_offset.count();
    below_ =
        std::min(below_, vague ? place_of_year(*query.to, 1) : place_after(*query.to, offset < 0 ? 2 : 1));
    sure_below_ = place_after(*query.to, offset > 0 ? 0 : 1);
  }
  if (vague && (query.from || query.to)) sure_below_ = 0;
}

bool SearchDays::wants(Connection& connection, std::int64_t place) const {
  using namespace std::chrono;
  if (place >= sure_least_ && place < sure_below_) return true;
  Statement row = connection.query(
      "SELECT created_at, day, date_text FROM games LEFT JOIN imports ON game = number WHERE number = ?",
      place % first_place_of(1));
  if (!row.step()) return false;
  const Day from = query_.from.value_or(year{1} / 1 / 1);
  const Day to = query_.to.value_or(year{9999} / 12 / 31);
  if (const auto text = row.get<std::optional<std::string>>(2)) {
    const auto period = rules::pdn::read_period(*text);
    return period && from <= to && period->meets(from, to);
  }
  if (const auto day = row.get<std::optional<int>>(1))
    return *day >= day_number(from) && *day <= day_number(to);
  const sys_seconds made{seconds{row.get<std::int64_t>(0)}};
  return made + query_.from_offset >= sys_days{from} && made + query_.to_offset < sys_days{to} + days{1};
}

}  // namespace crownhead::db
