// One game, one position, and the variants.
#include "rules/fen.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

HttpResponse variants() {
  JsonWriter out;
  out.begin_object().key("variants").begin_array();
  for (const rules::Variant variant : rules::all_variants) {
    const rules::VariantRules& rules = rules_of(variant);
    out.begin_object().field("id", rules.id).field("name", rules.name).field("size", rules.board.size);
    out.field("squares", rules.board.every_square ? "all" : "dark");
    out.field("notation", rules.algebraic ? "algebraic" : "numeric").field("first", rules.first_mover);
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

void show_position(Core& core, const HttpRequest& request, const Respond& respond) {
  play_requested_line(core, request, respond, [respond](const rules::Game& game) {
    return [respond, answer = position(game)]() mutable { respond(std::move(answer)); };
  });
}

void show_game(Core& core, const HttpRequest& request, const Respond& respond) {
  with_viewer(core, request, respond, [&core, &request, respond](const std::optional<db::Player>& viewer) {
    with_room(core, request, respond, [&core, &request, respond, viewer](const Room& room) {
      if (room.record().opponent == db::Opponent::import)
        return answer_with_import(core, room.record(), viewer, request, respond);
      respond(json_response(game_document(room, viewer ? viewer->id : "", core.now())));
    });
  });
}

}  // namespace

void add_game_routes(Router& router, Core& core) {
  router.add(
      {"GET", "/api/v1/variants", [](const HttpRequest&, const Respond& respond) { respond(variants()); }});
  router.add({"GET", "/api/v1/position", std::bind_front(show_position, std::ref(core))});
  router.add({"GET", "/api/v1/games/{}", std::bind_front(show_game, std::ref(core))});
}

}  // namespace crownhead::server
