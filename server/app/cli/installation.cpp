#include "server/app/cli/installation.hpp"

#include <filesystem>

namespace crownhead::cli {

std::optional<std::string> installed_settings_file() {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::path folder = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  if (folder.filename() != "bin") return std::nullopt;
  const fs::path prefix = folder.parent_path();
  fs::path file =
      (prefix.filename() == "usr" ? prefix.parent_path() : prefix) / "etc/crownhead/crownhead.toml";
  // A file that is out of this user's reach must be an error, and no reason to fall back on the defaults.
  if (status(file, unknown).type() == fs::file_type::not_found) return std::nullopt;
  return file;
}

}  // namespace crownhead::cli
