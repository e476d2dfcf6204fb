#include "server/features/accounts/profiles.hpp"

#include <optional>
#include <vector>

#include "db/accounts.hpp"
#include "db/players.hpp"
#include "db/ratings.hpp"
#include "server/features/accounts/identities.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

constexpr int longest_history = 1000;
constexpr int usual_board = 50;
constexpr int longest_board = 200;

void write_rating_fields(JsonWriter& out, const db::Rating& rating) {
  out.field("rating", rating.value()).field("deviation", rating.deviation());
  out.field("provisional", rating.provisional()).field("games", rating.games());
}

std::optional<db::Speed> find_speed(std::string_view name) {
  using enum db::Speed;
  for (const db::Speed speed : {bullet, blitz, rapid, classical, correspondence}) {
    if (name_of(speed) == name) return speed;
  }
  return std::nullopt;
}

struct Profile {
  db::Player player;
  /// A guest has none.
  std::optional<std::string> created_at;
  std::vector<db::Rating> ratings;
  std::vector<db::Rating> by_speed;
  bool banned = false;
};

std::optional<Profile> load_profile(db::Connection& connection, const std::string& name) {
  const auto player = db::find_player(connection, name);
  if (!player) return std::nullopt;
  const auto account = db::load_account(connection, player->id);
  return Profile{*player, account ? std::optional{protocol::iso_time(account->created_at)} : std::nullopt,
                 db::ratings_of(connection, player->id), db::speed_ratings_of(connection, player->id),
                 db::standing_of(connection, player->id).banned};
}

std::string profile_document(const Profile& profile, bool online) {
  JsonWriter out;
  write_player(out.begin_object().key("player"), profile.player);
  out.field("created_at", profile.created_at).field("online", online).field("banned", profile.banned);
  out.key("ratings").begin_array();
  for (const db::Rating& rating : profile.ratings) {
    write_rating_fields(out.begin_object().field("variant", rules_of(rating.variant).id), rating);
    out.field("wins", rating.wins).field("draws", rating.draws).field("losses", rating.losses);
    out.key("speeds").begin_array();
    for (const db::Rating& at_speed : profile.by_speed) {
      if (at_speed.variant != rating.variant) continue;
      write_rating_fields(out.begin_object().field("speed", at_speed.speed), at_speed);
      out.end_object();
    }
    out.end_array().end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace

Profiles::Profiles(Api& api, SlowWork& slow_work, const Online& online)
    : slow_work_(slow_work), online_(online) {
  constexpr auto usual = rules::Variant::international;
  api.routes.add("GET", "/api/v1/players/{id}", Access::anyone,
                 [this](Call& call) { return profile(call.caller, call.path("id")).map(json_response); });
  api.routes.add("GET", "/api/v1/players/{id}/ratings", Access::anyone, [=, this](Call& call) {
    return history(call.caller, call.path("id"), call.variant().value_or(usual)).map(json_response);
  });
  api.routes.add("GET", "/api/v1/leaderboard", Access::anyone, [=, this](Call& call) {
    return leaderboard(call.caller, call.variant().value_or(usual),
                       call.query("speed", find_speed, "query.speed"_key),
                       call.limit(longest_board).value_or(usual_board))
        .map(json_response);
  });
}

Task<std::string> Profiles::profile(Caller caller, std::string name) {
  const auto stored = co_await slow_work_.browse(
      caller.address, [&](db::Connection& connection) { return load_profile(connection, name); });
  const auto online = online_.player(stored ? stored->player.id : name);
  if (!stored && !online) co_return no_such_player(name);
  co_return profile_document(stored.value_or(Profile{online.value_or(db::Player{})}), online.has_value());
}

Task<std::string> Profiles::history(Caller caller, std::string name, rules::Variant variant) {
  co_return co_await slow_work_.browse(
      caller.address, [&](db::Connection& connection) -> Answer<std::string> {
        const auto player = db::find_player(connection, name);
        if (!player) return no_such_player(name);
        JsonWriter out;
        out.begin_object().key("history").begin_array();
        for (const auto& point : db::rating_history(connection, player->id, variant, longest_history)) {
          out.begin_object().field("game", point.game).field("at", protocol::iso_time(point.at));
          out.field("rating", point.rating).end_object();
        }
        return out.end_array().end_object().take();
      });
}

Task<std::string> Profiles::leaderboard(Caller caller, rules::Variant variant, std::optional<db::Speed> speed,
                                        int most) {
  co_return co_await slow_work_.browse(caller.address, [&](db::Connection& connection) {
    JsonWriter out;
    out.begin_object().key("players").begin_array();
    for (const auto& [player, rating] : db::leaderboard(connection, variant, most, db::date_now(), speed)) {
      out.begin_object().field("id", player.id).field("name", player.name).field("kind", player.kind);
      write_rating_fields(out, rating);
      out.end_object();
    }
    return out.end_array().end_object().take();
  });
}

}  // namespace crownhead::server
