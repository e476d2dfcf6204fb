// The archive: searching it, a game as PDN, and imports.
#include <array>
#include <charconv>

#include "db/archive.hpp"
#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "db/held_imports.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/period.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "rules/quote.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/import_document.hpp"
#include "server/features/archive/uploads.hpp"
#include "server/live/room_messages.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

namespace pdn = rules::pdn;
using protocol::Code;
using protocol::Refusal;

constexpr std::int64_t longest_page = 100;

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() && number > 0 ? std::optional{number}
                                                                                : std::nullopt;
}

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

std::optional<bool> truth_named(std::string_view name) {
  return name == "true" || name == "false" ? std::optional{name == "true"} : std::nullopt;
}

std::optional<std::chrono::minutes> utc_offset(std::string_view text) {
  constexpr int minutes_a_day = 1440;
  int minutes = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), minutes);
  const bool valid = error == std::errc{} && end == text.data() + text.size() && minutes > -minutes_a_day &&
                     minutes < minutes_a_day;
  return valid ? std::optional{std::chrono::minutes{minutes}} : std::nullopt;
}

/// A year or a month stands for its first day in `from`, and for its last in `to`.
std::optional<db::Day> search_day(db::Day pdn::Period::* end, std::string_view text) {
  if (const auto day = pdn::read_date(text)) return day;
  const auto period = pdn::read_period(text);
  const bool whole =
      period && (period->kind == pdn::Period::Kind::year || period->kind == pdn::Period::Kind::month);
  return whole ? std::optional{(*period).*end} : std::nullopt;
}

protocol::Answer<db::ArchiveQuery> read_query(const HttpRequest& request) {
  const auto variant = variant_parameter(request);
  if (!variant) return variant.error();
  std::optional<Refusal> refusal;
  const auto read = [&](const std::string& name, const auto& parse, const char* form) {
    const auto text = request.parameter(name);
    const auto value = text ? parse(*text) : std::nullopt;
    if (text && !value)
      refusal = {Code::bad_request, '"' + name + "\" must be " + form + ", not " + rules::quote(*text) + "."};
    return value;
  };
  const char* const day_form = "a date like 2024-01-31, a month or a year";
  const char* const offset_form = "the minutes ahead of UTC, like 60 or -300";
  db::ArchiveQuery query{
      .variant = *variant,
      .result = read("result", result_named, "white, black or draw"),
      .source = read("source", source_named, "played or uploads").value_or(db::Source::any),
      .from = read("from", std::bind_front(search_day, &pdn::Period::first), day_form),
      .to = read("to", std::bind_front(search_day, &pdn::Period::last), day_form),
      .from_offset = read("from_offset", utc_offset, offset_form).value_or(std::chrono::minutes{}),
      .to_offset = read("to_offset", utc_offset, offset_form).value_or(std::chrono::minutes{}),
      .undated = read("undated", truth_named, "true or false").value_or(false),
      .cursor = read("cursor", whole_number, "the \"next\" of an earlier page")};
  if (const auto limit = read("limit", whole_number, "a whole number from 1")) {
    query.limit = static_cast<int>(std::min(*limit, longest_page));
  }
  if (const auto player = request.parameter("player")) query.player = pdn::trimmed(*player);
  if (refusal) return *refusal;
  if (query.source == db::Source::played && !query.player)
    return Refusal{Code::bad_request, R"("source=played" needs a "player".)"};
  if (query.source == db::Source::uploads && !request.token)
    return Refusal{Code::bad_token, "Send your token to search your uploads."};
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

void list_games(Core& core, const HttpRequest& request, const Respond& respond) {
  const auto wanted = read_query(request);
  if (!wanted) return respond(error_response(wanted.error()));
  with_viewer(
      core, request, respond, [&core, &request, respond, wanted](const std::optional<db::Player>& viewer) {
        db::ArchiveQuery query = *wanted;
        if (viewer) query.viewer = viewer->id;
        answer_from_archive(core, request, respond, [query](db::Connection& connection) {
          const auto page = db::list_games(connection, query);
          if (page) return json_response(page_json(*page));
          return error_response({Code::bad_request, "More than " + std::to_string(db::most_namesakes) +
                                                        " players have this name. Search by id."});
        });
      });
}

void download_game(Core& core, const HttpRequest& request, const Respond& respond) {
  const std::string& id = request.argument;
  const auto write = [id](db::Connection& connection) -> std::optional<std::string> {
    const auto game = db::load_game(connection, id);
    if (!game) return std::nullopt;
    return write_game(load_pdn(connection, *game, replay(*game)));
  };
  browse(core, request, respond, write, [&core, id, respond](std::optional<std::string> text) {
    if (text) return respond(pdn_response(id, std::move(*text)));
    // A bot or local game is only in memory until its first move.
    core.games.visit(id, [id, respond](const protocol::Answer<LiveGame*>& game) {
      if (!game) return respond(error_response(game.error()));
      const Room& room = (*game)->room();
      respond(pdn_response(id, write_game(pdn_of_played(room.record(), {room.game(), room.clocks()}))));
    });
  });
}

void import_games(Core& core, Uploads& uploads, const HttpRequest& request, const Respond& respond) {
  const auto variant = variant_parameter(request);
  if (!variant) return respond(error_response(variant.error()));
  const auto encoding = request.parameter("encoding");
  const pdn::ReadOptions options{.variant = *variant,
                                 .variation_depth = core.settings.limits.variation_depth,
                                 .encoding_name = encoding.value_or("")};
  if (encoding && !pdn::is_encoding(*encoding)) {
    return respond(error_response({Code::bad_request, pdn::unknown_encoding_message(*encoding)}));
  }
  const std::string& allowed = core.settings.uploads;
  if (allowed == "nobody")
    return respond(error_response({Code::not_allowed, "This server takes no uploads."}));
  with_viewer(core, request, respond, [&, options, respond](const std::optional<db::Player>& viewer) {
    if (allowed == "accounts" && (!viewer || viewer->kind == db::PlayerKind::guest)) {
      return respond(error_response({Code::not_allowed, "Sign in to import games on this server."}));
    }
    uploads.take(request, options, viewer ? std::optional{viewer->id} : std::nullopt, respond);
  });
}

}  // namespace

HttpResponse pdn_response(const std::string& name, std::string text) {
  return {.content_type = "application/x-draughts-pdn; charset=utf-8",
          .body = std::move(text),
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + ".pdn\""}}};
}

void answer_with_import(Core& core, const db::GameRecord& game, const std::optional<db::Player>& viewer,
                        const HttpRequest& request, const Respond& respond) {
  // A room holds every position of its game, which is too much to copy for each request that waits.
  answer_from_archive(
      core, request, respond, [game, viewer, house = core.house_rules()](db::Connection& connection) {
        const Room room{game, house};
        return json_response(import_document(room, load_pdn(connection, room.record(), {room.game(), {}}),
                                             viewer && has_uploaded(connection, viewer->id, game.id)));
      });
}

void add_archive_routes(Router& router, Core& core) {
  router.add({"GET", "/api/v1/games", std::bind_front(list_games, std::ref(core))});
  router.add({"GET", "/api/v1/games/{}.pdn", std::bind_front(download_game, std::ref(core))});
  router.add({"POST", "/api/v1/import",
              [&core, uploads = std::make_shared<Uploads>(core)](const HttpRequest& request,
                                                                 const Respond& respond) {
                import_games(core, *uploads, request, respond);
              },
              static_cast<std::size_t>(core.settings.limits.import_bytes)});
}

}  // namespace crownhead::server
