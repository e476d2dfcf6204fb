#include "server/api/slow_work.hpp"

#include <sstream>

#include "server/api/routes.hpp"
#include "server/game/line.hpp"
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
  if (!core.work_shares.submit(address_key(request.address), std::move(job)))
    respond(error_response(over_limit("requests waiting from your address", WorkShares::most_waiting)));
}

void answer_from_archive(Core& core, const HttpRequest& request, const Respond& respond,
                         std::function<HttpResponse(db::Connection&)> write) {
  browse(core, request, respond, std::move(write), respond);
}

void play_requested_line(Core& core, const HttpRequest& request, const Respond& respond,
                         const std::function<std::function<void()>(rules::Game)>& use) {
  in_turn(core, request, respond, [&core, &request, respond, use](const WorkShares::Ended& ended) {
    const bool taken = core.line_player.submit([request, respond, use, ended, limits = core.settings.limits] {
      const auto start = std::chrono::steady_clock::now();
      auto game = requested_line(request, limits);
      auto then = game ? use(std::move(*game))
                       : [respond, refusal = game.error()] { respond(error_response(refusal)); };
      return [ended, then = std::move(then), time = time_since(start)] {
        ended(time);
        then();
      };
    });
    if (taken) return;
    ended(Millis{});
    respond(error_response(over_limit("positions waiting", Core::most_waiting_lines)));
  });
}

}  // namespace crownhead::server
