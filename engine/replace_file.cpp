#include "engine/replace_file.hpp"

#include <fstream>

namespace crownhead::engine {

bool replace_file(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.string() + ".part";
  std::ofstream out{draft, std::ios::binary};
  out << bytes;
  out.close();
  std::error_code error;
  if (out) std::filesystem::rename(draft, file, error);
  return out && !error;
}

}  // namespace crownhead::engine
