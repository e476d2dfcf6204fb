#include "server/net/http_date.hpp"

#include <array>
#include <ctime>

namespace crownhead::server {

std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  gmtime_r(&now, &parts);
  std::array<char, 32> text{};
  // The names are English, as the program stays in the C locale.
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", &parts)};
}

}  // namespace crownhead::server
