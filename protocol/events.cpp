#include "protocol/events.hpp"

#include <array>

#include "rules/fen.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace crownhead::protocol {
namespace {

using rules::Side;

std::string end_with_refusal(JsonWriter out, const Refusal& refusal) {
  write_wording_fields(out.field("code", refusal.code).field("message", refusal.message), refusal.key,
                       refusal.args);
  return out.end_object().take();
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

std::string ok_message(std::string_view id, const ExtraFields& extra) {
  JsonWriter out = begin_event("ok");
  out.key("id").raw(id);
  if (extra) extra(out);
  return out.end_object().take();
}

std::string error_message(std::string_view id, const Refusal& refusal) {
  JsonWriter out = begin_event("error");
  if (!id.empty()) out.key("id").raw(id);
  return end_with_refusal(std::move(out), refusal);
}

std::string error_body(const Refusal& refusal) {
  return end_with_refusal(JsonWriter{}.begin_object(), refusal);
}

void write_wording_fields(JsonWriter& out, std::string_view key, const Arguments& arguments) {
  out.field("key", key).key("args").begin_object();
  for (const auto& [name, value] : arguments)
    std::visit([&, &label = name](const auto& held) { out.field(label, held); }, value);
  out.end_object();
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

}  // namespace crownhead::protocol
