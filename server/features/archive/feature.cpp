// Removing one's own uploads, and replacing them with corrected ones.
#include <algorithm>

#include "protocol/fields.hpp"
#include "protocol/json_writer.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/replacing.hpp"

namespace crownhead::server {
namespace {

using protocol::Code;
using UploaderRoute = void (*)(Core&, const HttpRequest&, const Respond&, const db::Importer&);

std::vector<std::string> game_ids(protocol::Fields& body, const std::string& name) {
  auto ids = body.need(name).texts(name);
  if (ids.size() > most_changed_imports)
    body.refuse('"' + name + "\" has too many games: the limit is " + std::to_string(most_changed_imports) +
                ".");
  return ids;
}

void remove_upload(Core& core, const HttpRequest& request, const Respond& respond,
                   const db::Importer& uploader) {
  remove_imports(core, {request.argument}, uploader, [respond](const auto& removals) {
    if (!removals) return respond(error_response(removals.error()));
    if (removals->front() == db::Removal::not_theirs)
      return respond(error_response({Code::not_found, "This game is not among your uploads."}));
    protocol::JsonWriter out;
    out.begin_object().field("deleted", removals->front() == db::Removal::deleted);
    respond(json_response(out.end_object().take()));
  });
}

void remove_uploads(Core& core, const HttpRequest& request, const Respond& respond,
                    const db::Importer& uploader) {
  auto body = protocol::Fields::parse(request.body, core.settings.limits.json_depth);
  const auto ids = game_ids(body, "games");
  if (const auto& refusal = body.refusal()) return respond(error_response(*refusal));
  remove_imports(core, ids, uploader, [respond](const auto& removals) {
    if (!removals) return respond(error_response(removals.error()));
    const auto count = [&](db::Removal kind) { return std::count(removals->begin(), removals->end(), kind); };
    protocol::JsonWriter out;
    out.begin_object().field("removed", count(db::Removal::deleted) + count(db::Removal::kept_for_others));
    respond(json_response(out.field("deleted", count(db::Removal::deleted)).end_object().take()));
  });
}

void replace_uploads(Core& core, const HttpRequest& request, const Respond& respond,
                     const db::Importer& uploader) {
  auto body = protocol::Fields::parse(request.body, core.settings.limits.json_depth);
  const auto ids = game_ids(body, "games");
  const auto earlier = game_ids(body, "earlier");
  if (ids.size() != earlier.size()) body.refuse(R"("earlier" must have one id for each of "games".)");
  if (const auto& refusal = body.refusal()) return respond(error_response(*refusal));
  std::vector<Correction> corrections;
  corrections.reserve(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) corrections.push_back({ids[i], earlier[i]});
  replace_imports(core, corrections, uploader, [respond](const auto& kept) {
    if (!kept) return respond(error_response(kept.error()));
    protocol::JsonWriter out;
    out.begin_object().key("games").begin_array();
    for (const auto& id : *kept) out.value(id);
    respond(json_response(out.end_array().end_object().take()));
  });
}

void as_uploader(Core& core, UploaderRoute route, const HttpRequest& request, const Respond& respond) {
  with_viewer(core, request, respond,
              [&core, route, &request, respond](const std::optional<db::Player>& viewer) {
                if (!viewer)
                  return respond(error_response({Code::bad_token, "Send the token that you uploaded with."}));
                route(core, request, respond, {.player = viewer->id});
              });
}

}  // namespace

void add_upload_routes(Router& router, Core& core) {
  router.add({"DELETE", "/api/v1/games/{}", std::bind_front(as_uploader, std::ref(core), remove_upload)});
  router.add(
      {"POST", "/api/v1/uploads/remove", std::bind_front(as_uploader, std::ref(core), remove_uploads)});
  router.add(
      {"POST", "/api/v1/uploads/replace", std::bind_front(as_uploader, std::ref(core), replace_uploads)});
}

}  // namespace crownhead::server
