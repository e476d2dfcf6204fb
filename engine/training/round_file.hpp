// The games of one round of training, on disk.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/training/self_play.hpp"

namespace crownhead::engine {

[[nodiscard]] bool write_round(const std::filesystem::path& file, const std::vector<PlayedGame>& games);
/// Nothing if the file cannot be read or is no whole round.
std::optional<std::vector<PlayedGame>> read_round(const std::filesystem::path& file);

}  // namespace crownhead::engine
