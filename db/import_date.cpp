#include "db/import_date.hpp"

#include "db/archive.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/period.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::db {
namespace {

ImportDate date_in_tag(std::string_view value) {
  using Kind = rules::pdn::Period::Kind;
  constexpr std::size_t longest = 80;
  if (rules::pdn::is_unknown_date(value)) return {};
  std::string text{rules::pdn::cut(rules::pdn::trimmed(value), longest)};
  const auto period = rules::pdn::read_period(text);
  if (!period) return {0, std::move(text)};
  const int day = day_number(period->first);
  if (period->kind == Kind::day) return {day, ""};
  const int unit = period->kind == Kind::year ? 10'000 : period->kind == Kind::month ? 100 : 1;
  return {day / unit * unit, std::move(text)};
}

}  // namespace

ImportDate date_of_import(const std::vector<rules::pdn::Tag>& tags) {
  const ImportDate local = date_in_tag(find_tag(tags, "Date").value_or(""));
  const ImportDate utc = date_in_tag(find_tag(tags, "UTCDate").value_or(""));
  return local.day == 0 && utc.day != 0 ? utc : local;
}

}  // namespace crownhead::db
