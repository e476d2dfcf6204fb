#include "server/runtime/slow_work.hpp"

#include <sstream>

#include "server/api/routes.hpp"
#include "server/live/line.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

protocol::Answer<rules::Game> requested_line(const HttpRequest& request, const Limits& limits) {
  const auto variant = variant_parameter(request);
  if (!variant) return variant.error();
  std::vector<std::string> moves;
  std::istringstream list{request.parameter("moves").value_or("")};
  for (std::string move; std::getline(list, move, ',');) moves.push_back(move);
  return play_line(variant->value_or(rules::Variant::international), request.parameter("fen").value_or(""),
                   moves, limits);
}

}  // namespace

void in_turn(Core& core, const HttpRequest& request, const Respond& respond, WorkShares::Job job) {
  core.work_shares.submit(
      address_key(request.address), std::move(job), [&core, respond](WorkShares::Obstacle obstacle) {
        respond(error_response(core.work_shares.refusal(obstacle, "slow requests from your address")));
      });
}

void answer_from_archive(Core& core, const HttpRequest& request, const Respond& respond,
                         std::function<HttpResponse(db::Connection&)> write) {
  browse(core, request, respond, std::move(write), respond);
}

void with_room(Core& core, const HttpRequest& request, const Respond& respond,
               const std::function<void(const Room&)>& then) {
  const auto visit = [respond, then](const protocol::Answer<LiveGame*>& game) {
    game ? then((*game)->room()) : respond(error_response(game.error()));
  };
  if (core.games.all().contains(request.argument))
    return core.games.visit(request.argument, visit, request.address);
  in_turn(core, request, respond, [&core, &request, visit](const std::shared_ptr<Turn>& turn) {
    core.games.visit(
        request.argument,
        [turn, visit](const auto& game) {
          // The wait for the reader may be others' doing, and a long game's replay is charged elsewhere.
          turn->timed([&] { visit(game); });
          turn->end();
        },
        request.address);
  });
}

void play_requested_line(Core& core, const HttpRequest& request, const Respond& respond,
                         const std::function<std::function<void()>(rules::Game)>& use) {
  const auto play = [&request, respond, use, &limits = core.settings.limits]() -> std::function<void()> {
    auto game = requested_line(request, limits);
    if (game) return use(std::move(*game));
    return [respond, refusal = game.error()] { respond(error_response(refusal)); };
  };
  in_turn(core, request, respond, [&core, respond, play](const std::shared_ptr<Turn>& turn) {
    const bool taken = core.line_player.submit([turn, play] {
      return [turn, then = turn->timed(play)] {
        turn->end();
        then();
      };
    });
    if (taken) return;
    turn->end();
    respond(error_response(over_limit("positions waiting", Core::most_waiting_lines)));
  });
}

}  // namespace crownhead::server
