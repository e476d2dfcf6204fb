#include "server/features/accounts/handovers.hpp"

#include "db/games.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

HttpResponse handover_response(const Handovers::Handover& handover) {
  const db::Belongings& has = handover.belongings;
  protocol::JsonWriter out;
  write_player(out.begin_object().key("guest"), handover.guest);
  out.field("games", has.games).field("unfinished", has.unfinished).field("uploads", has.uploads);
  return json_response(out.field("unfinished_between", has.unfinished_between).end_object().take());
}

}  // namespace

Handovers::Handovers(Api& api, const Settings& settings, SlowWork& slow_work, Identities& identities,
                     Departures& departures)
    : settings_(settings), slow_work_(slow_work), identities_(identities), departures_(departures) {
  api.routes.add("POST", "/api/v1/account/handover/preview", Access::account, [this](Call& call) {
    return preview(call.caller, call.body().needed_text("guest_token")).map(handover_response);
  });
  api.routes.add("POST", "/api/v1/account/handover", Access::account, [this](Call& call) {
    return make(call.caller, call.body().needed_text("guest_token")).map(handover_response);
  });
}

Task<Handovers::Handover> Handovers::preview(Caller caller, std::string guest_token) {
  const auto found = co_await attempt(identities_.resolve(guest_token));
  if (!found && found.error().code == Code::unavailable) co_return found.error();
  // It is not `bad_token`, which would tell a client to give up the account's session.
  if (!found || found->player.kind != db::PlayerKind::guest) co_return not_found("handover.no_guest"_key);
  co_return co_await slow_work_.browse(caller.address, [&](db::Connection& connection) {
    return Handover{found->player, db::belongings_of(connection, found->player.id, caller.player->id),
                    static_cast<int>(db::open_games_of(connection, caller.player->id).size())};
  });
}

Task<Handovers::Handover> Handovers::make(Caller caller, std::string guest_token) {
  const Handover handover = co_await preview(caller, guest_token);
  const db::Belongings& has = handover.belongings;
  const int limit = settings_.limits.open_games;
  if (has.open > 0 &&
      settings_.is_at(limit, handover.open_games_of_account + has.open - has.unfinished_between - 1))
    co_return over_limit("limit.open_games_together"_key, limit);
  co_await departures_.hand_over(handover.guest, *caller.player);
  co_return handover;
}

}  // namespace crownhead::server
