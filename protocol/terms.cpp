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

rules::Allowance read_allowance(Fields& clock, const RequestLimits& limits) {
  const auto millis = [](std::optional<double> seconds) {
    return rules::Millis{std::llround(seconds.value_or(0) * 1000)};
  };
  return {millis(clock.need("initial").number("initial", 1, limits.clock_initial_seconds)),
          millis(clock.number("increment", 0, limits.clock_increment_seconds))};
}

std::optional<rules::TimeControl> read_clock(Fields& in, const RequestLimits& limits) {
  auto clock = in.object("clock");
  if (!clock) return std::nullopt;
  const bool odds = clock->has("white") || clock->has("black");
  const bool even = clock->has("initial") || clock->has("increment");
  if ((odds && even) || (clock->has("days") && (odds || even))) {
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
  return control;
}

void write_seconds(JsonWriter& out, rules::Millis time) {
  out.raw(fmt::format(time.count() % 1000 == 0 ? fmt::runtime("{}") : fmt::runtime("{}.{:03}"),
                      time.count() / 1000, time.count() % 1000));
}

void write_allowance(JsonWriter& out, const rules::Allowance& allowance) {
  write_seconds(out.begin_object().key("initial"), allowance.initial);
  write_seconds(out.key("increment"), allowance.increment);
  out.end_object();
}

}  // namespace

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
  if (!control) {
    out.null();
  } else if (control->days > 0) {
    out.begin_object().field("days", control->days).end_object();
  } else if (control->allowance[Side::white] == control->allowance[Side::black]) {
    write_allowance(out, control->allowance[Side::white]);
  } else {
    out.begin_object();
    for (const Side side : rules::both_sides)
      write_allowance(out.key(name_of(side)), control->allowance[side]);
    out.end_object();
  }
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
