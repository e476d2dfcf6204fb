// All of one's games, as one PDN file.
#include <unordered_set>

#include "db/archive.hpp"
#include "db/game_pdn.hpp"
#include "rules/pdn/writer.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;

/// Each read is short, so that other people's searches get their turns.
constexpr int games_a_read = 50;

struct Part {
  std::string text;
  std::optional<std::int64_t> next;
};

bool is_of(const db::GameRecord& game, const std::string& player) {
  const auto& [white, black] = game.seats.values;
  // A search for an id also finds the games of a guest who took it for a name.
  return game.opponent == db::Opponent::import ||
         (white && black && (white->player.id == player || black->player.id == player));
}

Part read_part(db::Connection& connection, const db::ArchiveQuery& query) {
  const db::ArchivePage page = db::list_games(connection, query).value();
  Part part{.next = page.next};
  for (const db::ListedGame& listed : page.games) {
    if (!is_of(listed.record, *query.player)) continue;
    try {
      part.text += write_game(load_pdn(connection, listed.record, replay(listed.record)));
    } catch (const db::Error& error) {
      if (error.of_the_file()) throw;
      log::warn("Game " + listed.record.id + " is left out of an export: " + error.what());
    }
  }
  return part;
}

void gather(Core& core, const HttpRequest& request, const Respond& respond, db::ArchiveQuery query,
            std::string text) {
  browse(
      core, request, respond, [query](db::Connection& connection) { return read_part(connection, query); },
      [&core, &request, respond, query, text = std::move(text)](const Part& part) mutable {
        text += part.text;
        if (!part.next) return respond(pdn_response("crownhead-games", std::move(text)));
        query.cursor = part.next;
        gather(core, request, respond, std::move(query), std::move(text));
      });
}

class Exports {
 public:
  explicit Exports(Core& core)
      : core_(core),
        rate_(core.settings.rate(core.settings.limits.exports_a_minute, std::chrono::minutes{1})) {}

  void start(const std::string& player, const HttpRequest& request, const Respond& respond) {
    // Each is held in memory until it is whole.
    if (core_.settings.is_at(1, under_way_.count(player)))
      return respond(error_response(over_limit("exports of yours are under way", 1)));
    if (!rate_.take(player, core_.loop.now()))
      return respond(error_response(over_limit("exports", rate_.rate(), " a minute")));
    under_way_.insert(player);
    const Respond finish = [this, player, respond](HttpResponse response) {
      under_way_.erase(player);
      respond(std::move(response));
    };
    gather(core_, request, finish, {.player = player, .viewer = player, .limit = games_a_read}, "");
  }

 private:
  Core& core_;
  Buckets rate_;
  std::unordered_set<std::string> under_way_;
};

}  // namespace

void add_own_games_route(Router& router, Core& core) {
  const auto download = [&core, exports = std::make_shared<Exports>(core)](const HttpRequest& request,
                                                                           const Respond& respond) {
    with_viewer(core, request, respond,
                [&request, exports, respond](const std::optional<db::Player>& viewer) {
                  if (!viewer)
                    return respond(error_response({Code::bad_token, "Send your token to get your games."}));
                  exports->start(viewer->id, request, respond);
                });
  };
  router.add({"GET", "/api/v1/account/games.pdn", download});
}

}  // namespace crownhead::server
