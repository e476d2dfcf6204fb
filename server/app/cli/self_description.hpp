// The man page and shell completion. Both are read off the commands themselves, so neither can fall behind.
#pragma once

#include <span>
#include <string>

#include "server/app/cli/commands.hpp"

namespace crownhead::cli {

/// crownhead(1), in roff.
std::string man_page(const CLI::App& app);

/// What the last of `words` may become, a line each: the word, a tab and what it means. `words` follow the
/// program's name. Nothing means that a file's name may do.
std::string completions(const CLI::App& app, std::span<const std::string> words);

}  // namespace crownhead::cli
