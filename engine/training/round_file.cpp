#include "engine/training/round_file.hpp"

#include <array>
#include <fstream>
#include <string>

#include "engine/replace_file.hpp"

namespace crownhead::engine {
namespace {

/// After this line come 16-bit words, low byte first: for each game its plies, then each ply's path and
/// score.
constexpr std::string_view heading = "Crownhead games 1\n";

void put(std::string& bytes, std::size_t word) {
  bytes.append({static_cast<char>(word), static_cast<char>(word >> 8)});
}

std::uint16_t take(std::istream& in) {
  std::array<char, 2> bytes{};
  in.read(bytes.data(), bytes.size());
  return static_cast<std::uint16_t>(static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1])
                                                                              << 8);
}

}  // namespace

bool write_round(const std::filesystem::path& file, const std::vector<PlayedGame>& games) {
  std::string bytes{heading};
  for (const PlayedGame& game : games) {
    put(bytes, game.size());
    for (const PlayedPly& ply : game) {
      put(bytes, ply.path);
      put(bytes, static_cast<std::uint16_t>(ply.score));
    }
  }
  return replace_file(file, bytes);
}

std::optional<std::vector<PlayedGame>> read_round(const std::filesystem::path& file) {
  std::ifstream in{file, std::ios::binary};
  std::string first(heading.size(), ' ');
  if (!in.read(first.data(), std::ssize(first)) || first != heading) return std::nullopt;
  std::vector<PlayedGame> games;
  while (in.peek() != std::ifstream::traits_type::eof()) {
    for (PlayedPly& ply : games.emplace_back(take(in))) ply = {take(in), static_cast<std::int16_t>(take(in))};
    if (!in) return std::nullopt;
  }
  if (games.empty()) return std::nullopt;
  return games;
}

}  // namespace crownhead::engine
