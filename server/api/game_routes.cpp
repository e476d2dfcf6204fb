// One game, one position, and the variants.
#include <sstream>

#include "rules/fen.hpp"
#include "server/api/routes.hpp"
#include "server/core.hpp"
#include "server/game/line.hpp"
#include "server/game/room_messages.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/worker.hpp"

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

HttpResponse position(const HttpRequest& request, const Limits& limits) {
  const auto game = requested_line(request, limits);
  if (!game) return error_response(game.error());
  const auto& outcome = game->outcome();
  JsonWriter out;
  protocol::write_position_fields(out.begin_object(), *game, !outcome);
  out.field("result", outcome ? std::optional{outcome->result} : std::nullopt);
  out.field("reason", outcome ? std::optional{outcome->reason} : std::nullopt);
  protocol::write_plies_field(out, *game);
  return json_response(out.end_object().take());
}

}  // namespace

protocol::Answer<rules::Game> requested_line(const HttpRequest& request, const Limits& limits) {
  const auto variant = variant_parameter(request);
  if (!variant) return variant.error();
  std::vector<std::string> moves;
  std::istringstream list{request.parameter("moves").value_or("")};
  for (std::string move; std::getline(list, move, ',');) moves.push_back(move);
  return play_line(variant->value_or(rules::Variant::international), request.parameter("fen").value_or(""),
                   moves, limits);
}

void add_game_routes(Router& router, Core& core) {
  router.add(
      {"GET", "/api/v1/variants", [](const HttpRequest&, const Respond& respond) { respond(variants()); }});
  const auto worker = std::make_shared<Worker>(core.loop, most_waiting_positions);
  router.add({"GET", "/api/v1/position", [&core, worker](const HttpRequest& request, const Respond& respond) {
                const bool taken = worker->submit([request, respond, limits = core.settings.limits] {
                  return [respond, answer = position(request, limits)] { respond(answer); };
                });
                if (!taken) respond(error_response(over_limit("positions waiting", most_waiting_positions)));
              }});
  router.add({"GET", "/api/v1/games/{}", [&core](const HttpRequest& request, const Respond& respond) {
                with_viewer(core, request, respond,
                            [&core, &request, respond](const std::optional<db::Player>& viewer) {
                              core.games.visit(
                                  request.argument,
                                  [&core, respond, viewer](const protocol::Answer<LiveGame*>& game) {
                                    if (game && (*game)->room().record().opponent == db::Opponent::import) {
                                      return answer_with_import(core, (*game)->room().record(), respond);
                                    }
                                    respond(game ? json_response(game_document(
                                                       (*game)->room(), viewer ? viewer->id : "", core.now()))
                                                 : error_response(game.error()));
                                  });
                            });
              }});
}

}  // namespace crownhead::server
