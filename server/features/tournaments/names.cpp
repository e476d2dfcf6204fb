#include "server/features/tournaments/names.hpp"

#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "server/api/call.hpp"

namespace crownhead::server {

std::string text_of(EntrantId id) { return std::to_string(static_cast<std::int64_t>(id)); }

std::optional<std::string> text_of(std::optional<EntrantId> id) {
  return id ? std::optional{text_of(*id)} : std::nullopt;
}

EntrantId entrant_id(std::string_view text) { return EntrantId{whole_number(text).value_or(0)}; }

std::optional<EntrantId> read_entrant(protocol::Fields& in, std::string_view field) {
  const auto text = in.text(field);
  return text ? std::optional{entrant_id(*text)} : std::nullopt;
}

std::vector<EntrantId> read_entrants(protocol::Fields& in, std::string_view field) {
  std::vector<EntrantId> ids;
  for (const std::string& text : in.texts(field)) ids.push_back(entrant_id(text));
  return ids;
}

std::vector<std::string> words_in(std::string_view list) {
  std::istringstream words{std::string{list}};
  return {std::istream_iterator<std::string>{words}, std::istream_iterator<std::string>{}};
}

std::string list_of(const std::vector<std::string>& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace crownhead::server
