// The HTTP routes, a group to a file. docs/openapi.yaml describes each.
#pragma once

#include <functional>
#include <optional>

#include "db/records.hpp"
#include "rules/game.hpp"
#include "server/api/http.hpp"

namespace crownhead::server {

struct Core;
struct Settings;

/// Every route but the page and those of `add_status_routes`. `core` must outlive the router.
Router api_routes(Core& core);

/// How a process is doing.
struct ProcessStatus {
  /// Why it cannot serve, if it cannot.
  std::function<std::optional<protocol::Refusal>()> trouble;
  /// Brings its levels in `metrics` up to date.
  std::function<void()> measure;
};
void add_status_routes(Router& router, const Settings& settings, const ProcessStatus& status);

/// What a plain request for `/ws` gets.
void add_socket_route(Router& router);
void add_account_routes(Router& router, Core& core);
void add_analysis_routes(Router& router, Core& core);
void add_archive_routes(Router& router, Core& core);
void add_game_routes(Router& router, Core& core);
void add_handover_routes(Router& router, Core& core);
void add_own_games_route(Router& router, Core& core);
void add_rating_routes(Router& router, Core& core);
void add_turn_routes(Router& router, Core& core);
void add_upload_routes(Router& router, Core& core);

/// A download of `name`.pdn. The name must be safe in a header, as a game's id is.
HttpResponse pdn_response(const std::string& name, std::string text);

/// Answers with an imported game, its tags and its notes.
void answer_with_import(Core& core, const db::GameRecord& game, const std::optional<db::Player>& viewer,
                        const HttpRequest& request, const Respond& respond);

/// Gives `then` the player behind the request's token, or nobody if it has none. Answers a bad token itself.
void with_viewer(Core& core, const HttpRequest& request, const Respond& respond,
                 const std::function<void(const std::optional<db::Player>&)>& then);

/// The `variant` parameter, if there is one.
protocol::Answer<std::optional<rules::Variant>> variant_parameter(const HttpRequest& request);

}  // namespace crownhead::server
