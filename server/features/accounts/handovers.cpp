// Bringing a guest's games and uploads into an account. The asker shows both tokens.
#include "db/games.hpp"
#include "db/handover.hpp"
#include "protocol/fields.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;

struct Handover {
  db::Player guest;
  db::Player account;
  db::Belongings belongings;
  std::size_t open_games_of_account = 0;
};
using WithHandover = std::function<void(const Handover&)>;

HttpResponse handover_response(const Handover& handover) {
  const db::Belongings& has = handover.belongings;
  protocol::JsonWriter out;
  write_player(out.begin_object().key("guest"), handover.guest);
  out.field("games", has.games).field("unfinished", has.unfinished).field("uploads", has.uploads);
  return json_response(out.field("unfinished_between", has.unfinished_between).end_object().take());
}

void weigh_handover(Core& core, const HttpRequest& request, const Respond& respond, const db::Player& account,
                    const WithHandover& then) {
  auto in = protocol::Fields::parse(request.body, core.settings.limits.json_depth);
  const std::string token = in.needed_text("guest_token");
  if (in.refusal()) return respond(error_response(*in.refusal()));
  core.identities.resolve(
      token, [&core, &request, respond, account, then](const protocol::Answer<Identity>& found) {
        if (!found && found.error().code == Code::unavailable) return respond(error_response(found.error()));
        // It is not `bad_token`, which would tell a client to give up the account's session.
        if (!found || found->player.kind != db::PlayerKind::guest) {
          return respond(error_response(
              {Code::not_found,
               "That token is no guest's. The guest may have an account by now, or be banned."}));
        }
        const auto count = [guest = found->player, account](db::Connection& connection) {
          return Handover{guest, account, db::belongings_of(connection, guest.id, account.id),
                          db::open_games_of(connection, account.id).size()};
        };
        browse(core, request, respond, count, then);
      });
}

void with_handover(Core& core, const HttpRequest& request, const Respond& respond, const WithHandover& then) {
  with_viewer(core, request, respond,
              [&core, &request, respond, then](const std::optional<db::Player>& viewer) {
                if (!viewer) return respond(error_response({Code::bad_token, "Sign in first."}));
                if (viewer->kind == db::PlayerKind::guest)
                  return respond(
                      error_response({Code::not_allowed, "You are a guest. Sign in to an account first."}));
                weigh_handover(core, request, respond, *viewer, then);
              });
}

void preview_handover(Core& core, const HttpRequest& request, const Respond& respond) {
  with_handover(core, request, respond,
                [respond](const Handover& handover) { respond(handover_response(handover)); });
}

void make_handover(Core& core, const HttpRequest& request, const Respond& respond) {
  with_handover(core, request, respond, [&core, respond](const Handover& handover) {
    const db::Belongings& has = handover.belongings;
    const int limit = core.settings.limits.open_games;
    const auto together =
        static_cast<int>(handover.open_games_of_account) + has.open - has.unfinished_between;
    if (has.open > 0 && core.settings.is_at(limit, together - 1))
      return respond(error_response(over_limit("open games for the guest and the account together", limit)));
    core.departures.hand_over(handover.guest, handover.account,
                              [respond, handover](const std::optional<protocol::Refusal>& refusal) {
                                respond(refusal ? error_response(*refusal) : handover_response(handover));
                              });
  });
}

}  // namespace

void add_handover_routes(Router& router, Core& core) {
  router.add({"POST", "/api/v1/account/handover/preview", std::bind_front(preview_handover, std::ref(core))});
  router.add({"POST", "/api/v1/account/handover", std::bind_front(make_handover, std::ref(core))});
}

}  // namespace crownhead::server
