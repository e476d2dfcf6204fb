// Writing imported games to a server's database, from an upload or from the operator.
#pragma once

#include <string_view>
#include <vector>

#include "db/imports.hpp"
#include "server/api/api.hpp"
#include "server/runtime/database.hpp"

namespace crownhead::server {

class Importing {
 public:
  /// Adds the command `import`.
  Importing(Api& api, Database& database);

  /// While the server runs, it writes a few games at a time and waits for each commit, so that a move never
  /// queues behind more than those. After a failure, some of the games may be stored.
  Task<std::vector<db::Imported>> store(std::vector<db::Import> games, db::Importer importer);

 private:
  const Startup& startup_;
  Database& database_;
};

/// The words that call that command, and what its answer means.
Arguments import_call(const std::vector<db::Import>& games);
std::vector<db::Imported> read_import_answer(std::string_view answer);

}  // namespace crownhead::server
