// Removing and replacing one's own imports on a server, whose memory may hold them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/held_imports.hpp"
#include "server/api/commands.hpp"
#include "server/features/archive/import_tally.hpp"

namespace crownhead::server {

/// Each call is one commit, which moves wait behind, so it takes no more games than these.
inline constexpr std::size_t most_changed_imports = 100;

using RemovalsDone = std::function<void(const protocol::Answer<std::vector<db::Removal>>&)>;
void remove_imports(Core& core, const std::vector<std::string>& ids, const db::Importer& importer,
                    const RemovalsDone& done);

/// Gives the id that each game has afterwards, as `db::replace_import` does.
using ReplacementsDone =
    std::function<void(const protocol::Answer<std::vector<std::optional<std::string>>>&)>;
void replace_imports(Core& core, const std::vector<Correction>& corrections, const db::Importer& importer,
                     const ReplacementsDone& done);

/// The operator's command `replace-imports`, which takes pairs of a game's id and its earlier version's.
/// It answers with a line for each: the id afterwards, or nothing.
OperatorCommand replace_command(Core& core);

}  // namespace crownhead::server
