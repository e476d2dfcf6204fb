#include "server/features/archive/replacing.hpp"

#include "db/games.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/removal.hpp"

namespace crownhead::server {
namespace {

struct Replacements {
  std::vector<std::optional<std::string>> ids;
  std::vector<std::string> gone;
  std::vector<std::string> changed;
};

}  // namespace

void remove_imports(Core& core, const std::vector<std::string>& ids, const db::Importer& importer,
                    const RemovalsDone& done) {
  core.store.write(
      [ids, importer](db::Connection& connection) {
        std::vector<db::Removal> removals;
        removals.reserve(ids.size());
        for (const std::string& id : ids) removals.push_back(remove_import(connection, id, importer));
        return removals;
      },
      [&core, ids, done](const auto& removals) {
        if (!removals) return done(protocol::unavailable());
        for (std::size_t i = 0; i < ids.size(); ++i) {
          if ((*removals)[i] == db::Removal::deleted) forget_deleted(core, {ids[i], std::nullopt});
        }
        done(*removals);
      });
}

void replace_imports(Core& core, const std::vector<Correction>& corrections, const db::Importer& importer,
                     const ReplacementsDone& done) {
  core.store.write(
      [corrections, importer](db::Connection& connection) {
        Replacements made;
        for (const Correction& game : corrections)
          made.ids.push_back(replace_import(connection, game.earlier, game.id, importer));
        for (std::size_t i = 0; i < corrections.size(); ++i) {
          if (!made.ids[i]) continue;
          for (const std::string& id : {corrections[i].id, corrections[i].earlier})
            (db::load_game(connection, id) ? made.changed : made.gone).push_back(id);
        }
        return made;
      },
      [&core, done](const auto& made) {
        if (!made) return done(protocol::unavailable());
        for (const std::string& id : made->gone) forget_deleted(core, {id, std::nullopt});
        for (const std::string& id : made->changed) {
          if (core.games.all().contains(id)) core.games.find_or_add(id)->reload();
        }
        done(made->ids);
      });
}

OperatorCommand replace_command(Core& core) {
  return {2, [&core](const Arguments& words, const CommandDone& done) {
            std::vector<Correction> corrections;
            for (std::size_t i = 0; i + 1 < words.size(); i += 2)
              corrections.push_back({words[i], words[i + 1]});
            replace_imports(core, corrections, {.is_operator = true}, [done](const auto& ids) {
              if (!ids) return done(ids.error());
              std::string lines;
              for (const auto& id : *ids) lines += id.value_or("") + '\n';
              done(std::move(lines));
            });
          }};
}

}  // namespace crownhead::server
