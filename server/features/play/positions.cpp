// The variants, and what is legal in a position.
#include <array>
#include <optional>
#include <string_view>

#include "rules/fen.hpp"
#include "server/features/play/feature.hpp"
#include "server/runtime/offered_variants.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

HttpResponse variants(const Settings& settings) {
  constexpr std::array<std::string_view, 4> corners{"bottom_left", "bottom_right", "top_left", "top_right"};
  JsonWriter out;
  out.begin_object().key("variants").begin_array();
  for (const rules::Variant variant : rules::all_variants) {
    const rules::VariantRules& rules = rules_of(variant);
    out.begin_object().field("id", rules.id).field("name", rules.name).field("size", rules.board.size);
    if (!rules.alias.empty()) out.field("alias", rules.alias);
    out.field("offered", is_offered(settings, variant));
    out.field("squares", rules.board.every_square ? "all" : "dark");
    out.field("notation", rules.algebraic ? "algebraic" : "numeric").field("first", rules.first_mover);
    out.field("rows", rules.board.height).field("mirrored", rules.mirrored);
    out.field("first_square", corners.at(static_cast<std::size_t>(rules.first_square)));
    out.field("family", rules.family)
        .field("kings", rules.has_kings)
        .field("line_moves", rules.men_move_in_lines);
    out.field("lifts_at_once", rules.removes_at_once)
        .field("played_to_lose", rules.goal == rules::Goal::first_without_move);
    out.field("pieces", rules.pieces_a_side())
        .field("start_fen", write_fen(variant, start_position(variant)))
        .end_object();
  }
  return json_response(out.end_array().end_object().take());
}

HttpResponse position(const rules::Game& game) {
  const auto& outcome = game.outcome();
  JsonWriter out;
  protocol::write_position_fields(out.begin_object(), game, !outcome);
  out.field("result", outcome ? std::optional{outcome->result} : std::nullopt);
  out.field("reason", outcome ? std::optional{outcome->reason} : std::nullopt);
  protocol::write_plies_field(out, game);
  return json_response(out.end_object().take());
}

}  // namespace

void add_position_routes(Router& routes, const Settings& settings, LinePlayer& lines) {
  routes.add("GET", "/api/v1/variants", Access::outsider,
             [&settings](Call&) { return ready<HttpResponse>(variants(settings)); });
  routes.add("GET", "/api/v1/position", Access::anyone,
             [&lines](Call& call) { return lines.play(call.caller.address, call.line(), position); });
}

}  // namespace crownhead::server
