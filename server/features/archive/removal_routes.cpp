// The routes and commands that reach `Removals`.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "server/features/accounts/account_commands.hpp"
#include "server/features/archive/removals.hpp"

namespace crownhead::server {
namespace {

using protocol::JsonWriter;

std::vector<std::string> game_ids(protocol::Fields& body, const std::string& name) {
  auto ids = body.need(name).texts(name);
  if (ids.size() > most_changed_imports)
    body.refuse("import.too_many_ids"_key, {{"field", name}, {"limit", std::int64_t{most_changed_imports}}});
  return ids;
}

std::vector<Correction> read_corrections(protocol::Fields& body) {
  const auto ids = game_ids(body, "games");
  const auto earlier = game_ids(body, "earlier");
  if (ids.size() != earlier.size()) body.refuse("import.unpaired_ids"_key);
  std::vector<Correction> corrections;
  for (std::size_t i = 0; i < ids.size() && i < earlier.size(); ++i)
    corrections.push_back({ids[i], earlier[i]});
  return corrections;
}

db::Importer uploader(const Call& call) { return {.player = call.caller.player->id}; }

}  // namespace

void add_removal_routes(Api& api, Removals& removals) {
  api.routes.add("DELETE", "/api/v1/games/{id}", Access::player, [&](Call& call) {
    return removals.remove_import(call.path("id"), uploader(call)).map([](bool deleted) {
      return json_response(JsonWriter{}.begin_object().field("deleted", deleted).end_object().take());
    });
  });
  api.routes.add("POST", "/api/v1/uploads/remove", Access::player, [&](Call& call) {
    return removals.remove_imports(game_ids(call.body(), "games"), uploader(call))
        .map([](const std::vector<db::Removal>& made) {
          const auto deleted = std::ranges::count(made, db::Removal::deleted);
          JsonWriter out;
          out.begin_object().field("removed",
                                   deleted + std::ranges::count(made, db::Removal::kept_for_others));
          return json_response(out.field("deleted", deleted).end_object().take());
        });
  });
  api.routes.add("POST", "/api/v1/uploads/replace", Access::player, [&](Call& call) {
    return removals.replace_imports(read_corrections(call.body()), uploader(call))
        .map([](const Removals::Ids& ids) {
          JsonWriter out;
          out.begin_object().key("games").begin_array();
          for (const auto& id : ids) out.value(id);
          return json_response(out.end_array().end_object().take());
        });
  });

  api.commands.add("remove-game", 1, [&](const Arguments& words) {
    return removals.remove_game(the_operator(), words[0]).map([&api, id = words[0]](Nothing) {
      return logged(api.startup, fmt::format("Game {} is removed.", id));
    });
  });
  // It takes pairs of a game's id and its earlier version's, and answers with a line for each: the id
  // afterwards, or nothing.
  api.commands.add("replace-imports", 2, [&](const Arguments& words) {
    std::vector<Correction> corrections;
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) corrections.push_back({words[i], words[i + 1]});
    return removals.replace_imports(corrections, {.is_operator = true}).map([](const Removals::Ids& ids) {
      std::string lines;
      for (const auto& id : ids) lines += id.value_or("") + '\n';
      return lines;
    });
  });
}

}  // namespace crownhead::server
