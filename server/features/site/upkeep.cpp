#include "server/features/site/upkeep.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "db/reports.hpp"
#include "db/site.hpp"
#include "db/store/backup.hpp"
#include "db/store/file_lock.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

constexpr int acts_a_page = 50;

Refusal backup_under_way() { return not_allowed("backup.under_way"_key).with_status(409); }

/// The copy is made beside the database, where it is as private. One that a kill leaves is replaced by the
/// next.
Answer<std::string> copy_of(const std::string& database) try {
  const std::filesystem::path copy = db::back_up(database, db::side_file(database, ".download"));
  std::string bytes(file_size(copy), '\0');
  const bool whole = std::ifstream{copy, std::ios::binary}.read(bytes.data(), std::ssize(bytes)).good();
  remove(copy);
  if (!whole) throw db::Error{"the copy cannot be read"};
  return bytes;
} catch (const std::exception& error) {
  log::error(fmt::format("A backup failed: {}", error.what()));
  return Refusal{Code::unavailable, "backup.failed"_key, {{"cause", error.what()}}};
}

}  // namespace

Upkeep::Upkeep(Api& api, const Settings& settings, Loop& loop, Database& database, const Online& online,
               const LiveGames& games, const Bots& bots)
    : settings_(settings),
      loop_(loop),
      database_(database),
      online_(online),
      games_(games),
      bots_(bots),
      copier_(loop, 1) {
  api.routes.add("GET", "/api/v1/site/health", Access::admin,
                 [this](Call&) { return health().map(json_response); });
  api.routes.add("GET", "/api/v1/site/log", Access::admin, [this](Call& call) {
    return acts(call.request.parameter("player"), call.cursor()).map(json_response);
  });
  api.routes.add("POST", "/api/v1/site/backup", Access::admin, [this](Call& call) {
    return backup(call.caller).map([](std::string bytes) {
      HttpResponse response = download(
          "application/vnd.sqlite3",
          fmt::format("crownhead-{}.db", protocol::iso_time(unix_now()).substr(0, 10)), std::move(bytes));
      response.free_of_charge = true;
      return response;
    });
  });
}

Task<std::string> Upkeep::health() {
  JsonWriter out;
  out.begin_object()
      .field("healthy", database_.store.healthy())
      .field("uptime_seconds", loop_.now() / std::chrono::seconds{1});
  out.field("players_online", online_.player_count()).field("searches_waiting", bots_.backlog());
  out.field("games_in_play", std::ranges::count_if(games_.all(), [](const auto& entry) {
              const LiveGame& game = *entry.second;
              return game.record() != nullptr && game.glimpse().status == db::Status::playing &&
                     (game.glimpse().ply > 0 || game.record()->opponent == db::Opponent::person) &&
                     !game.audience().players().empty();
            }));
  co_return co_await database_.browse([&](db::Connection& connection) {
    const db::Totals totals = db::load_totals(connection);
    std::error_code unknown;
    const std::uintmax_t available = std::filesystem::space(settings_.db, unknown).available;
    out.field("accounts", totals.accounts)
        .field("stored_games", totals.games)
        .field("database_bytes", totals.bytes)
        .field("free_bytes", unknown ? 0 : available);
    return out.field("open_reports", db::count_open_reports(connection))
        .field("last_backup_at", time_if_any(totals.last_backup_at))
        .end_object()
        .take();
  });
}

Task<std::string> Upkeep::acts(std::optional<std::string> player, std::optional<std::int64_t> cursor) {
  co_return co_await database_.browse([&](db::Connection& connection) {
    const auto known = player ? db::find_player(connection, *player) : std::nullopt;
    auto page = db::list_acts(connection, known ? known->id : player, cursor, acts_a_page + 1);
    const bool more = page.size() > acts_a_page;
    if (more) page.pop_back();
    return document([&](JsonWriter& out) {
      write_acts(out, connection, page);
      out.field("next", more ? std::optional{std::to_string(*page.back().number)} : std::nullopt);
    });
  });
}

Task<std::string> Upkeep::backup(Caller by) {
  const db::Totals totals = co_await database_.browse(&db::load_totals);
  const int limit = settings_.limits.backup_mebibytes;
  if (totals.bytes > std::int64_t{limit} << 20)
    co_return not_allowed("backup.too_large"_key, {{"limit", limit}}).with_status(413);
  if (std::exchange(copying_, true)) co_return backup_under_way();
  auto bytes = co_await attempt(copier_.perform([&] { return copy_of(settings_.db); }, backup_under_way));
  copying_ = false;
  if (!bytes) co_return bytes.error();
  // A database that takes no writes needs its backup most of all.
  if (database_.store.healthy())
    co_await database_.write(
        [&](db::Connection& connection) { record(connection, by, {.action = "backup"}); });
  log::info(fmt::format("The admin {} has downloaded a backup.", by.player->id));
  co_return std::move(bytes);
}

}  // namespace crownhead::server
