// Writing imported games to a server's database, from an upload or from the operator.
#pragma once

#include <functional>
#include <vector>

#include "db/imports.hpp"
#include "server/api/commands.hpp"

namespace crownhead::server {

using ImportsDone = std::function<void(const protocol::Answer<std::vector<db::Imported>>&)>;

/// While the server runs, it writes a few games at a time and waits for each commit, so that a move never
/// queues behind more than those. After a failure, some of the games may be stored.
void store_imports(Core& core, std::vector<db::Import> games, db::Importer importer, ImportsDone done);

/// The operator's command `import`, the words that call it, and what its answer means.
OperatorCommand import_command(Core& core);
Arguments import_call(const std::vector<db::Import>& games);
std::vector<db::Imported> read_import_answer(std::string_view answer);

}  // namespace crownhead::server
