#include "db/likeness.hpp"

#include <array>

#include "db/store/digest.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/pdn/period.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::db {
namespace {

constexpr std::array main_tags{"White", "Black", "Event", "Round", "Date"};
constexpr std::size_t bytes_a_key = 8;
constexpr std::size_t bytes_a_tag = 2;
constexpr std::string_view absent_tag{"\0\0", bytes_a_tag};
constexpr int plies_of_a_long_game = 20;
constexpr std::size_t bytes_of_an_opening = 16;
constexpr std::size_t bytes_an_outline = 4;

/// What a text has in common with itself read in the wrong code page: its ASCII, and where the rest stands.
std::string outline_of(std::string_view text) {
  std::string outline;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x80 || byte >= 0xc0) outline += byte < 0x80 ? c : '?';
  }
  return outline;
}

}  // namespace

Likeness likeness_of(const std::vector<rules::pdn::Tag>& tags, std::string_view initial_fen,
                     std::string_view moves, int plies) {
  const auto tag = [&](std::string_view name) {
    const std::string_view value = rules::pdn::trimmed(find_tag(tags, name).value_or(""));
    return std::string{rules::pdn::is_unknown_date(value) ? "" : value};
  };
  const auto has = [&](std::string_view name) { return !tag(name).empty(); };
  const std::string start = std::string{initial_fen} + '\n';
  const bool is_long = plies >= plies_of_a_long_game;

  // Games without a move, such as forfeits, have only their players to tell them apart.
  const std::string round = is_long ? "" : tag("Round") + (plies == 0 ? tag("White") + tag("Black") : "");
  Likeness likeness{.moves = digest(start + round + '\n' + std::string{moves}).substr(0, bytes_a_key),
                    .tags = std::string(1, is_long ? 2 : 1)};
  std::string occasion = start;
  for (const char* name : main_tags) {
    likeness.tags += has(name) ? digest(tag(name)).substr(0, bytes_a_tag) : std::string{absent_tag};
    occasion += tag(name) + '\n';
  }
  // Short games too often share their moves for names of the same length to say anything.
  likeness.tags += digest(is_long ? outline_of(occasion) : occasion).substr(0, bytes_an_outline);
  for (const char* name : {"Site", "Time", "UTCTime", "GameId"}) occasion += tag(name) + '\n';
  if (initial_fen.empty()) {
    if (!has("White") || !has("Black")) return likeness;
    if (!has("Event") && !has("Round") && !has("Date")) occasion += moves.substr(0, bytes_of_an_opening);
  }
  likeness.occasion = digest(occasion).substr(0, bytes_a_key);
  return likeness;
}

bool tags_agree(std::string_view one, std::string_view other) {
  if (one.size() <= bytes_an_outline || one.size() != other.size()) return false;
  const std::size_t outline = one.size() - bytes_an_outline;
  if (one.substr(outline) == other.substr(outline)) return true;
  int differences = 0;
  for (std::size_t at = 1; at < outline; at += bytes_a_tag) {
    const std::string_view ours = one.substr(at, bytes_a_tag);
    const std::string_view theirs = other.substr(at, bytes_a_tag);
    if (ours != theirs && ours != absent_tag && theirs != absent_tag) ++differences;
  }
  return differences <= one[0];
}

}  // namespace crownhead::db
