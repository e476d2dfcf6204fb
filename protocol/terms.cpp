// A game's terms, as requests give them and events show them.
#include <cmath>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "protocol/events.hpp"
#include "protocol/requests.hpp"
#include "rules/wording.hpp"

namespace crownhead::protocol {
namespace {

using rules::Side;

constexpr int latest_period = 500;

rules::Millis in_millis(std::optional<double> seconds) {
  return rules::Millis{std::llround(seconds.value_or(0) * 1000)};
}

void read_periods(Fields& clock, const RequestLimits& limits, rules::TimeControl& control) {
  auto given = clock.objects("periods").value_or(std::vector<Fields>{});
  if (given.size() > control.periods.size())
    return clock.refuse("terms.many_periods"_key, {{"limit", std::ssize(control.periods)}});
  for (std::size_t index = 0; index < given.size(); ++index) {
    Fields& in = given[index];
    rules::Period& period = control.periods.at(index);
    period.after = static_cast<int>(in.need("after").integer("after", 1, latest_period).value_or(0));
    period.time = in_millis(in.need("time").number("time", 0, limits.clock_initial_seconds));
    period.every = static_cast<int>(in.integer("every", 1, latest_period).value_or(0));
    if (in.has("increment"))
      period.increment = in_millis(in.number("increment", 0, limits.clock_increment_seconds));
    if (index == 0) continue;
    const rules::Period& before = control.periods.at(index - 1);
    if (before.after >= period.after || before.every > 0) clock.refuse("terms.periods_out_of_order"_key);
  }
}

std::optional<rules::TimeControl> read_clock(Fields& in, const RequestLimits& limits) {
  auto clock = in.object("clock");
  if (!clock) return std::nullopt;
  const bool odds = clock->has("white") || clock->has("black");
  const bool even = clock->has("initial") || clock->has("increment");
  if ((odds && even) ||
      (clock->has("days") && (odds || even || clock->has("delay") || clock->has("periods")))) {
    in.refuse("terms.mixed_clock"_key);
  }

  rules::TimeControl control;
  if (const auto days = clock->integer("days", 1, limits.clock_days)) {
    control.days = static_cast<int>(*days);
    return control;
  }
  for (const Side side : rules::both_sides) {
    auto own = odds ? clock->need(name_of(side)).object(name_of(side)) : clock;
    if (own) control.allowance[side] = read_allowance(*own, limits);
  }
  control.delay = in_millis(clock->number("delay", 0, limits.clock_increment_seconds));
  read_periods(*clock, limits, control);
  return control;
}

void write_seconds(JsonWriter& out, rules::Millis time) {
  out.raw(fmt::format(time.count() % 1000 == 0 ? fmt::runtime("{}") : fmt::runtime("{}.{:03}"),
                      time.count() / 1000, time.count() % 1000));
}

void write_allowance_fields(JsonWriter& out, const rules::Allowance& allowance) {
  write_seconds(out.key("initial"), allowance.initial);
  write_seconds(out.key("increment"), allowance.increment);
}

void write_periods_field(JsonWriter& out, const rules::TimeControl& control) {
  out.key("periods").begin_array();
  for (const rules::Period& period : control.later_periods()) {
    write_seconds(out.begin_object().field("after", period.after).key("time"), period.time);
    if (period.every > 0) out.field("every", period.every);
    if (period.increment) write_seconds(out.key("increment"), *period.increment);
    out.end_object();
  }
  out.end_array();
}

}  // namespace

rules::Allowance read_allowance(Fields& clock, const RequestLimits& limits) {
  return {in_millis(clock.need("initial").number("initial", 1, limits.clock_initial_seconds)),
          in_millis(clock.number("increment", 0, limits.clock_increment_seconds))};
}

Terms read_terms(Fields& in, const RequestLimits& limits) {
  Terms terms;
  const std::string id = in.needed_text("variant");
  const auto variant = rules::find_variant(id);
  if (!variant) in.refuse(Refusal{Code::bad_request, rules::unknown_variant(id)});
  terms.variant = variant.value_or(terms.variant);
  terms.clock = read_clock(in, limits);
  terms.rated = in.flag("rated").value_or(false);
  terms.random_opening = in.choice("opening", {"standard", "random"}) == 1U;
  if (terms.random_opening && terms.variant != rules::Variant::english) {
    in.refuse("terms.opening_not_english"_key);
  }
  return terms;
}

void write_time_control(JsonWriter& out, const std::optional<rules::TimeControl>& control) {
  if (!control) return void(out.null());
  out.begin_object();
  if (control->days > 0) {
    out.field("days", control->days);
  } else if (control->allowance[Side::white] == control->allowance[Side::black]) {
    write_allowance_fields(out, control->allowance[Side::white]);
  } else {
    for (const Side side : rules::both_sides) {
      write_allowance_fields(out.key(name_of(side)).begin_object(), control->allowance[side]);
      out.end_object();
    }
  }
  if (control->delay > rules::Millis{}) write_seconds(out.key("delay"), control->delay);
  if (!control->later_periods().empty()) write_periods_field(out, *control);
  out.end_object();
}

void write_option_fields(JsonWriter& out, const Terms& terms) {
  out.field("variant", rules_of(terms.variant).id).field("rated", terms.rated);
}

void write_terms_fields(JsonWriter& out, const Terms& terms) {
  write_option_fields(out, terms);
  write_time_control(out.key("clock"), terms.clock);
  out.field("opening", terms.random_opening ? "random" : "standard");
}

}  // namespace crownhead::protocol
