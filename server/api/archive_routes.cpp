// The archive: searching it, a game as PDN, and imports.
#include <charconv>

#include "db/archive.hpp"
#include "db/game_pdn.hpp"
#include "db/games.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/tags.hpp"
#include "rules/pdn/writer.hpp"
#include "rules/quote.hpp"
#include "server/api/routes.hpp"
#include "server/api/slow_work.hpp"
#include "server/archive/import_document.hpp"
#include "server/archive/uploads.hpp"
#include "server/core.hpp"
#include "server/game/room_messages.hpp"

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
  db::ArchiveQuery query{.variant = *variant,
                         .result = read("result", result_named, "white, black or draw"),
                         .from = read("from", pdn::read_date, "a date like 2024-01-31"),
                         .to = read("to", pdn::read_date, "a date like 2024-01-31"),
                         .cursor = read("cursor", whole_number, "the \"next\" of an earlier page")};
  if (const auto limit = read("limit", whole_number, "a whole number from 1")) {
    query.limit = static_cast<int>(std::min(*limit, longest_page));
  }
  if (const auto player = request.parameter("player")) query.player = pdn::trimmed(*player);
  if (refusal) return *refusal;
  return query;
}

std::string page_json(const db::ArchivePage& page) {
  protocol::JsonWriter out;
  out.begin_object().key("games").begin_array();
  for (const auto& [game, day, event] : page.games) {
    out.begin_object().field("id", game.id).field("variant", rules_of(game.variant).id);
    out.field("status", game.status).field("opponent", game.opponent);
    out.field("level", game.opponent == db::Opponent::bot ? std::optional{game.level} : std::nullopt);
    out.field("rated", game.rated).field("private", game.is_private);
    write_players_field(out.field("imported", game.opponent == db::Opponent::import), game);
    out.field("result", game.result).field("reason", game.reason).field("ply", game.ply);
    out.field("created_at", protocol::iso_time(game.created_at));
    out.field("date", day ? std::optional{pdn::write_date(*day, '-')} : std::nullopt).field("event", event);
    out.end_object();
  }
  out.end_array().field("next", page.next ? std::optional{std::to_string(*page.next)} : std::nullopt);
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
  const pdn::ReadOptions options{*variant, encoding ? pdn::find_encoding(*encoding) : std::nullopt,
                                 core.settings.limits.variation_depth};
  if (encoding && !options.encoding) {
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

void answer_with_import(Core& core, const db::GameRecord& game, const HttpRequest& request,
                        const Respond& respond) {
  // A room holds every position of its game, which is too much to copy for each request that waits.
  answer_from_archive(core, request, respond, [game, house = core.house_rules()](db::Connection& connection) {
    const Room room{game, house};
    return json_response(import_document(room, load_pdn(connection, room.record(), {room.game(), {}})));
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
