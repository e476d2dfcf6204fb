// Where an installed program finds its settings.
#pragma once

#include <optional>
#include <string>

namespace crownhead::cli {

/// For PREFIX/bin/crownhead that is PREFIX/etc/crownhead/crownhead.toml, if it exists; /usr has its in /etc.
/// A program in a build folder has none, so it never touches the database of an installed one.
std::optional<std::string> installed_settings_file();

}  // namespace crownhead::cli
