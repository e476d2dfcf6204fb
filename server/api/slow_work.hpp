// The part of a request that runs off the loop, within its address's share. Refusals are answered here.
#pragma once

#include <chrono>
#include <functional>

#include "rules/game.hpp"
#include "server/api/http.hpp"
#include "server/core.hpp"

namespace crownhead::server {

/// Runs `job` in the turn of the request's address.
void in_turn(Core& core, const HttpRequest& request, const Respond& respond, WorkShares::Job job);

inline Millis time_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::round<Millis>(std::chrono::steady_clock::now() - start);
}

/// Runs `work(db::Connection&)` on the browsing thread, and gives `then` what it returned.
template <class Work, class Then>
void browse(Core& core, const HttpRequest& request, const Respond& respond, Work work, Then then) {
  in_turn(core, request, respond,
          [&core, respond, work = std::move(work), then = std::move(then)](WorkShares::Ended ended) mutable {
            core.store.browse(
                [work = std::move(work)](db::Connection& connection) {
                  const auto start = std::chrono::steady_clock::now();
                  auto value = work(connection);
                  return std::pair{std::move(value), time_since(start)};
                },
                [respond, then = std::move(then), ended = std::move(ended)](auto done) {
                  ended(done ? done->second : Millis{});
                  done ? then(std::move(done->first)) : respond(error_response(protocol::unavailable()));
                });
          });
}

/// Answers with what `write` makes on the browsing thread.
void answer_from_archive(Core& core, const HttpRequest& request, const Respond& respond,
                         std::function<HttpResponse(db::Connection&)> write);

/// Plays the line that the `variant`, `fen` and `moves` parameters give, on a thread for that: a long one
/// through composed positions takes time. `use` runs there too, and returns what is to run on the loop.
void play_requested_line(Core& core, const HttpRequest& request, const Respond& respond,
                         const std::function<std::function<void()>(rules::Game)>& use);

}  // namespace crownhead::server
