#include "protocol/events.hpp"

#include <array>
#include <charconv>

#include "rules/fen.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace crownhead::protocol {
namespace {

using rules::Side;

void write_seconds(JsonWriter& out, rules::Millis time) {
  std::string text = std::to_string(time.count() / 1000);
  if (time.count() % 1000 != 0) text += "." + std::to_string(1000 + time.count() % 1000).substr(1);
  out.raw(text);
}

void write_allowance(JsonWriter& out, const rules::Allowance& allowance) {
  write_seconds(out.begin_object().key("initial"), allowance.initial);
  write_seconds(out.key("increment"), allowance.increment);
  out.end_object();
}

/// Most of a `move` event is a list of these.
void write_plain_path(JsonWriter& out, rules::Variant variant, const rules::Path& path) {
  using namespace std::string_view_literals;
  std::array<char, 40> text{};
  char* end = text.data();
  for (const std::string_view part : {R"({"move":")"sv, square_name(variant, path.move.from), "-"sv,
                                      square_name(variant, path.move.to), R"(","captures":[]})"sv}) {
    end = std::copy(part.begin(), part.end(), end);
  }
  out.raw({text.data(), end});
}

}  // namespace

JsonWriter begin_event(std::string_view type) {
  JsonWriter out;
  out.begin_object().field("type", type);
  return out;
}

JsonWriter begin_event(std::string_view type, const Stamp& stamp) {
  JsonWriter out;
  out.reserve(768);
  out.begin_object().field("type", type).field("game", stamp.game).field("seq", stamp.seq);
  return out;
}

std::optional<Stamp> stamp_of(std::string_view event) {
  // Takes `before`, and gives the text from there to the next quote.
  const auto take = [&](std::string_view before) -> std::optional<std::string_view> {
    if (!event.starts_with(before)) return std::nullopt;
    event.remove_prefix(before.size());
    const std::string_view text = event.substr(0, event.find('"'));
    event.remove_prefix(text.size());
    return text;
  };
  const auto game = take(R"({"type":")") ? take(R"(","game":")") : std::nullopt;
  const auto digits = game ? take(R"(","seq":)") : std::nullopt;
  if (!digits) return std::nullopt;
  Stamp stamp{*game, 0};
  std::from_chars(digits->data(), digits->data() + digits->size(), stamp.seq);
  return stamp;
}

std::string ok_message(std::string_view id, const ExtraFields& extra) {
  JsonWriter out = begin_event("ok");
  out.key("id").raw(id);
  if (extra) extra(out);
  return out.end_object().take();
}

std::string error_message(std::string_view id, const Refusal& refusal) {
  JsonWriter out = begin_event("error");
  if (!id.empty()) out.key("id").raw(id);
  return out.field("code", refusal.code).field("message", refusal.message).end_object().take();
}

std::string error_body(const Refusal& refusal) {
  return JsonWriter{}
      .begin_object()
      .field("code", refusal.code)
      .field("message", refusal.message)
      .end_object()
      .take();
}

std::string heartbeat_message(const ExtraFields& games) {
  JsonWriter out = begin_event("heartbeat");
  games(out.key("games").begin_object());
  return out.end_object().end_object().take();
}

void write_captures(JsonWriter& out, rules::Variant variant, const rules::Path& path) {
  out.begin_array();
  for (const rules::Square square : captures_in_order(variant, path)) out.value(square_name(variant, square));
  out.end_array();
}

void write_path_fields(JsonWriter& out, rules::Variant variant, const rules::Path& path) {
  write_captures(out.field("move", spell(variant, path)).key("captures"), variant, path);
}

void write_paths(JsonWriter& out, rules::Variant variant, const std::vector<rules::Path>& paths) {
  out.begin_array();
  for (const rules::Path& path : paths) {
    if (path.move.captured == 0 && !path.move.promotes) {
      write_plain_path(out, variant, path);
      continue;
    }
    write_path_fields(out.begin_object(), variant, path);
    if (path.move.promotes) out.field("promotes", true);
    out.end_object();
  }
  out.end_array();
}

void write_position_fields(JsonWriter& out, const rules::Game& game, bool in_play) {
  out.field("ply", game.ply())
      .field("fen", write_fen(game.variant(), game.position()))
      .field("turn", game.turn());
  out.key("legal");
  if (!in_play) {
    out.raw("[]");
  } else if (game.legal().size() <= most_listed_paths) {
    write_paths(out, game.variant(), game.legal());
  } else {
    write_paths(out, game.variant(), one_path_for_each_move(game.legal()));
    out.field("legal_truncated", true);
  }
  if (const auto limit = game.draw_in()) {
    out.field("draw_in", limit->plies).field("draw_rule", limit->reason);
  } else {
    out.key("draw_in").null().key("draw_rule").null();
  }
}

void write_plies_field(JsonWriter& out, const rules::Game& game,
                       const std::function<void(JsonWriter&, int)>& extra) {
  out.key("plies").begin_array();
  for (int ply = 0; ply < game.ply(); ++ply) {
    write_path_fields(out.begin_object(), game.variant(), game.path_at(ply));
    out.field("fen", write_fen(game.variant(), game.position_at(ply + 1)));
    if (extra) extra(out, ply);
    out.end_object();
  }
  out.end_array();
}

void write_clock(JsonWriter& out, const std::optional<rules::BySide<rules::Millis>>& left) {
  if (!left) {
    out.null();
    return;
  }
  out.begin_object();
  for (const Side side : rules::both_sides) out.field(name_of(side), (*left)[side].count());
  out.end_object();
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

void write_terms_fields(JsonWriter& out, const Terms& terms) {
  write_time_control(out.field("variant", rules_of(terms.variant).id).key("clock"), terms.clock);
  out.field("rated", terms.rated).field("opening", terms.random_opening ? "random" : "standard");
}

}  // namespace crownhead::protocol
