// What `pdn check`, `import` and an upload say of each game.
#pragma once

#include <string>
#include <vector>

#include "db/imports.hpp"
#include "rules/pdn/reader.hpp"
#include "server/features/archive/import_tally.hpp"

namespace crownhead::server {

/// A JSON object with `game`, `line`, `variant`, `white`, `black`, `plies`, `final_fen`, `result`, `error`
/// and `warnings`.
std::string game_report(const rules::pdn::Entry& entry);

/// Adds `id`, `duplicate` and `arrival` to a game's report.
void add_to_report(std::string& report, const db::Imported& stored, Arrival arrival);

/// A JSON array of `{id, earlier, new_id?}`.
std::string corrections_report(const std::vector<Correction>& corrections);

}  // namespace crownhead::server
