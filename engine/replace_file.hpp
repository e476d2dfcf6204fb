// Writing a file so that a program which is killed leaves no half of it.
#pragma once

#include <filesystem>
#include <string_view>

namespace crownhead::engine {

/// Writes the whole file or leaves what was there. False if it cannot.
[[nodiscard]] bool replace_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace crownhead::engine
