#include "server/features/tournaments/downloads.hpp"

#include <span>

#include "server/features/tournaments/exports.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

/// Each read is short, so that others get their turns.
constexpr std::size_t games_a_read = 50;
/// Each file is held in memory until it is whole.
constexpr int most_under_way = 4;

/// The id is safe in a header, as it is used only once the tournament has been found.
auto as_file(const Call& call, const char* content_type, const char* ending) {
  return std::bind_front(download, content_type, "tournament-" + call.path("id") + ending);
}

}  // namespace

TournamentDownloads::TournamentDownloads(Api& api, const Settings& settings, SlowWork& slow_work,
                                         Registry& registry)
    : settings_(settings), slow_work_(slow_work), registry_(registry) {
  api.routes.add("GET", "/api/v1/tournaments/{id}.csv", Access::viewer, [this](Call& call) {
    return registry_
        .read(call.caller, call.path("id"),
              [](db::Connection&, const SharedView& view) { return standings_csv(*view); })
        .map(as_file(call, "text/csv; charset=utf-8", ".csv"));
  });
  api.routes.add("GET", "/api/v1/tournaments/{id}.ics", Access::viewer, [this](Call& call) {
    return registry_
        .read(call.caller, call.path("id"),
              [](db::Connection&, const SharedView& view) { return calendar_of(*view); })
        .map(as_file(call, "text/calendar; charset=utf-8", ".ics"));
  });
  api.routes.add("GET", "/api/v1/tournaments/{id}.pdn", Access::viewer, [this](Call& call) {
    return pdn(call.caller, call.path("id"))
        .map(as_file(call, "application/x-draughts-pdn; charset=utf-8", ".pdn"));
  });
}

Task<std::string> TournamentDownloads::pdn(Caller by, std::string id) {
  const std::string key = address_key(by.address);
  if (settings_.is_at(most_under_way, under_way_.count(key)))
    co_return over_limit("limit.exports_under_way"_key, most_under_way);
  const auto place = under_way_.insert(key);
  auto text = co_await attempt(gather(by, id));
  under_way_.erase(place);
  co_return std::move(text);
}

Task<std::string> TournamentDownloads::gather(Caller by, std::string id) {
  std::vector<const db::BoardGame*> played;
  const SharedView view = co_await registry_.read(by, id, [&](db::Connection&, const SharedView& found) {
    found->each_game([&](const db::BoardGame& game) {
      if (game.result && !game.forfeit) played.push_back(&game);
    });
    return found;
  });
  std::string text;
  for (std::span rest{played}; !rest.empty();) {
    const std::span part = rest.first(std::min(games_a_read, rest.size()));
    rest = rest.subspan(part.size());
    text += co_await slow_work_.browse(
        by.address, [&](db::Connection& connection) { return games_pdn(connection, *view, part); });
  }
  co_return std::move(text);
}

}  // namespace crownhead::server
