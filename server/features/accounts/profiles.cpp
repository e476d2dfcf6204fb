// Profiles, rating histories and leaderboards.
#include <charconv>

#include "db/accounts.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"
#include "rules/quote.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;
using protocol::JsonWriter;

constexpr int longest_history = 1000;
constexpr int usual_board = 50;
constexpr int longest_board = 200;

HttpResponse no_such_player(const std::string& name) {
  return error_response({Code::not_found, "There is no player " + rules::quote(name) + "."});
}

void write_rating_fields(JsonWriter& out, const db::Rating& rating) {
  out.field("rating", rating.value()).field("deviation", rating.deviation());
  out.field("provisional", rating.provisional()).field("games", rating.games());
}

struct Profile {
  db::Player player;
  /// A guest has none.
  std::optional<std::string> created_at;
  std::vector<db::Rating> ratings;
  bool banned = false;
};

std::optional<Profile> load_profile(db::Connection& connection, const std::string& name) {
  const auto player = db::find_player(connection, name);
  if (!player) return std::nullopt;
  const auto account = db::load_account(connection, player->id);
  return Profile{*player, account ? std::optional{protocol::iso_time(account->created_at)} : std::nullopt,
                 db::ratings_of(connection, player->id), db::standing_of(connection, player->id).banned};
}

HttpResponse profile_response(const Profile& profile, bool online) {
  JsonWriter out;
  write_player(out.begin_object().key("player"), profile.player);
  out.field("created_at", profile.created_at).field("online", online).field("banned", profile.banned);
  out.key("ratings").begin_array();
  for (const db::Rating& rating : profile.ratings) {
    write_rating_fields(out.begin_object().field("variant", rules_of(rating.variant).id), rating);
    out.field("wins", rating.wins).field("draws", rating.draws).field("losses", rating.losses).end_object();
  }
  return json_response(out.end_array().end_object().take());
}

void show_profile(Core& core, const HttpRequest& request, const Respond& respond) {
  const std::string& name = request.argument;
  browse(
      core, request, respond, [name](db::Connection& connection) { return load_profile(connection, name); },
      [&core, name, respond](const std::optional<Profile>& profile) {
        const auto clients = core.online.clients_of(profile ? profile->player.id : name);
        if (profile) return respond(profile_response(*profile, !clients.empty()));
        // A guest who has not played yet is not stored.
        respond(clients.empty() ? no_such_player(name) : profile_response({*clients.front()->player}, true));
      });
}

void show_history(Core& core, const HttpRequest& request, const Respond& respond) {
  const auto wanted = variant_parameter(request);
  if (!wanted) return respond(error_response(wanted.error()));
  const rules::Variant variant = wanted->value_or(rules::Variant::international);
  answer_from_archive(core, request, respond, [name = request.argument, variant](db::Connection& connection) {
    const auto player = db::find_player(connection, name);
    if (!player) return no_such_player(name);
    JsonWriter out;
    out.begin_object().key("history").begin_array();
    for (const auto& point : db::rating_history(connection, player->id, variant, longest_history)) {
      out.begin_object().field("game", point.game).field("at", protocol::iso_time(point.at));
      out.field("rating", point.rating).end_object();
    }
    return json_response(out.end_array().end_object().take());
  });
}

protocol::Answer<int> board_length(const HttpRequest& request) {
  const auto text = request.parameter("limit");
  if (!text) return usual_board;
  std::int64_t limit = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), limit);
  if (error == std::errc{} && end == text->data() + text->size() && limit > 0)
    return static_cast<int>(std::min<std::int64_t>(limit, longest_board));
  return protocol::Refusal{Code::bad_request,
                           "\"limit\" must be a whole number from 1, not " + rules::quote(*text) + "."};
}

void show_leaderboard(Core& core, const HttpRequest& request, const Respond& respond) {
  const auto wanted = variant_parameter(request);
  if (!wanted) return respond(error_response(wanted.error()));
  const auto length = board_length(request);
  if (!length) return respond(error_response(length.error()));
  const rules::Variant variant = wanted->value_or(rules::Variant::international);
  answer_from_archive(core, request, respond, [variant, most = *length](db::Connection& connection) {
    JsonWriter out;
    out.begin_object().key("players").begin_array();
    for (const auto& [player, rating] : db::leaderboard(connection, variant, most)) {
      out.begin_object().field("id", player.id).field("name", player.name).field("kind", player.kind);
      write_rating_fields(out, rating);
      out.end_object();
    }
    return json_response(out.end_array().end_object().take());
  });
}

}  // namespace

void add_rating_routes(Router& router, Core& core) {
  router.add({"GET", "/api/v1/players/{}", std::bind_front(show_profile, std::ref(core))});
  router.add({"GET", "/api/v1/players/{}/ratings", std::bind_front(show_history, std::ref(core))});
  router.add({"GET", "/api/v1/leaderboard", std::bind_front(show_leaderboard, std::ref(core))});
}

}  // namespace crownhead::server
