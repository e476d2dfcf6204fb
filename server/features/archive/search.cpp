
#include "server/features/archive/search.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "rules/pdn/ascii.hpp"
#include "rules/pdn/period.hpp"
#include "rules/pdn/tags.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::server {
namespace {

namespace pdn = rules::pdn;

constexpr int longest_page = 100;

std::optional<rules::Result> result_named(std::string_view name) {
  for (const auto result : {rules::Result::white, rules::Result::black, rules::Result::draw}) {
    if (name == name_of(result)) return result;
  }
  return std::nullopt;
}

std::optional<db::Source> source_named(std::string_view name) {
  if (name == "played") return db::Source::played;
  return name == "uploads" ? std::optional{db::Source::uploads} : std::nullopt;
}

std::optional<std::chrono::minutes> utc_offset(std::string_view text) {
  constexpr int minutes_a_day = 1440;
  const auto minutes = whole_number(text);
  return minutes > -minutes_a_day && minutes < minutes_a_day ? std::optional{std::chrono::minutes{*minutes}}
                                                             : std::nullopt;
}

/// A year or a month stands for its first day in `from`, and for its last in `to`.
std::optional<db::Day> search_day(db::Day pdn::Period::* end, std::string_view text) {
  if (const auto day = pdn::read_date(text)) return day;
  const auto period = pdn::read_period(text);
  const bool whole =
      period && (period->kind == pdn::Period::Kind::year || period->kind == pdn::Period::Kind::month);
  return whole ? std::optional{(*period).*end} : std::nullopt;
}

db::ArchiveQuery read_query(Call& call) {
  constexpr auto no_day = "query.day"_key;
  constexpr auto no_offset = "query.offset"_key;
  db::ArchiveQuery query{
      .variant = call.variant(),
      .result = call.query("result", result_named, "query.result"_key),
      .source = call.query("source", source_named, "query.source"_key).value_or(db::Source::any),
      .from = call.query("from", std::bind_front(search_day, &pdn::Period::first), no_day),
      .to = call.query("to", std::bind_front(search_day, &pdn::Period::last), no_day),
      .from_offset = call.query("from_offset", utc_offset, no_offset).value_or(std::chrono::minutes{}),
      .to_offset = call.query("to_offset", utc_offset, no_offset).value_or(std::chrono::minutes{}),
      .undated = call.flag("undated").value_or(false),
      .cursor = call.cursor()};
  query.limit = call.limit(longest_page).value_or(query.limit);
  if (const auto player = call.request.parameter("player")) query.player = pdn::trimmed(*player);
  return query;
}

void write_vague_date(protocol::JsonWriter& out, const std::string& text) {
  out.field("date_text", text);
  const auto period = pdn::read_period(text);
  if (!period) return;
  constexpr std::array kinds{"day", "month", "year", "range", "either"};
  out.key("period").begin_object().field("kind", kinds.at(static_cast<std::size_t>(period->kind)));
  out.field("first", pdn::write_date(period->first, '-')).field("last", pdn::write_date(period->last, '-'));
  out.end_object();
}

std::string page_json(const db::ArchivePage& page) {
  protocol::JsonWriter out;
  out.begin_object().key("games").begin_array();
  for (const auto& [game, day, event, date_text, uploaded] : page.games) {
    out.begin_object().field("id", game.id).field("variant", rules_of(game.variant).id);
    out.field("status", game.status).field("opponent", game.opponent);
    out.field("level", game.opponent == db::Opponent::bot ? std::optional{game.level} : std::nullopt);
    out.field("rated", game.rated).field("private", game.is_private);
    write_players_field(out.field("imported", game.opponent == db::Opponent::import), game);
    out.field("result", game.result).field("reason", game.reason).field("ply", game.ply);
    out.field("created_at", protocol::iso_time(game.created_at));
    out.field("date", day ? std::optional{pdn::write_date(*day, '-')} : std::nullopt).field("event", event);
    if (date_text) write_vague_date(out, *date_text);
    if (uploaded) out.field("uploaded", true);
    out.end_object();
  }
  out.end_array().field("next", page.next ? std::optional{std::to_string(*page.next)} : std::nullopt);
  if (page.undated) out.field("undated", *page.undated);
  return out.end_object().take();
}

}  // namespace

Task<std::string> search_games(SlowWork& slow_work, Caller caller, db::ArchiveQuery query) {
  if (query.source == db::Source::played && !query.player) co_return bad_request("search.needs_player"_key);
  if (query.source == db::Source::uploads && !caller.player)
    co_return Refusal{Code::bad_token, "search.needs_token"_key};
  if (caller.player && !query.viewer) query.viewer = caller.player->id;
  co_return co_await slow_work.browse(caller.address, [&](db::Connection& connection) -> Answer<std::string> {
    if (const auto page = db::list_games(connection, query)) return page_json(*page);
    return bad_request("search.namesakes"_key, {{"limit", static_cast<std::int64_t>(db::most_namesakes)}});
  });
}

void add_search_route(Router& routes, SlowWork& slow_work) {
  routes.add("GET", "/api/v1/games", Access::viewer, [&](Call& call) {
    return search_games(slow_work, call.caller, read_query(call)).map(json_response);
  });
}

}  // namespace crownhead::server
