#include "db/store/columns.hpp"

#include <sstream>

#include <fmt/core.h>

namespace crownhead::db {

/// Four numbers for each period: `after`, `time`, `every`, and `increment` or -1.
TermsColumns TermsColumns::of(const rules::Terms& terms) {
  if (!terms.clock) return {terms};
  TermsColumns columns{terms, terms.clock->days, terms.clock->allowance, terms.clock->delay};
  for (const rules::Period& period : terms.clock->later_periods()) {
    columns.periods += fmt::format("{} {} {} {} ", period.after, period.time.count(), period.every,
                                   period.increment ? period.increment->count() : -1);
  }
  return columns;
}

rules::Terms TermsColumns::read() const {
  rules::Terms whole = terms;
  whole.clock = days ? std::optional{rules::TimeControl{allowance, *days, delay}} : std::nullopt;
  if (!whole.clock || periods.empty()) return whole;
  std::istringstream numbers{periods};
  for (rules::Period& period : whole.clock->periods) {
    rules::Millis::rep time = 0;
    rules::Millis::rep increment = 0;
    if (!(numbers >> period.after >> time >> period.every >> increment)) break;
    period.time = rules::Millis{time};
    if (increment >= 0) period.increment = rules::Millis{increment};
  }
  return whole;
}

}  // namespace crownhead::db
