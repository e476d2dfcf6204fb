// The part of a request that runs off the loop, within its address's share. Refusals are answered here.
#pragma once

#include <functional>

#include "rules/game.hpp"
#include "server/api/http.hpp"
#include "server/app/core.hpp"

namespace crownhead::server {

void in_turn(Core& core, const HttpRequest& request, const Respond& respond, WorkShares::Job job);

/// Runs `work(db::Connection&)` on the browsing thread, and gives `then` what it returned.
template <class Work, class Then>
void browse(Core& core, const HttpRequest& request, const Respond& respond, Work work, Then then) {
  in_turn(core, request, respond,
          [&core, respond, work = std::move(work),
           then = std::move(then)](const std::shared_ptr<Turn>& turn) mutable {
            core.store.browse(
                [turn, work = std::move(work)](db::Connection& connection) {
                  return turn->timed([&] { return work(connection); });
                },
                [turn, respond, then = std::move(then)](auto value) mutable {
                  turn->end();
                  value ? then(std::move(*value)) : respond(error_response(protocol::unavailable()));
                });
          });
}

/// Answers with what `write` makes on the browsing thread.
void answer_from_archive(Core& core, const HttpRequest& request, const Respond& respond,
                         std::function<HttpResponse(db::Connection&)> write);

/// Gives `then` the game that the path names. One that is in memory takes no turn.
void with_room(Core& core, const HttpRequest& request, const Respond& respond,
               const std::function<void(const Room&)>& then);

/// Plays the line that the `variant`, `fen` and `moves` parameters give, on a thread for that: a long one
/// through composed positions takes time. `use` runs there too, and returns what is to run on the loop.
void play_requested_line(Core& core, const HttpRequest& request, const Respond& respond,
                         const std::function<std::function<void()>(rules::Game)>& use);

}  // namespace crownhead::server
