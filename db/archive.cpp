#include "db/archive.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "db/games.hpp"
#include "db/held_imports.hpp"
#include "db/name_spellings.hpp"
#include "db/players.hpp"
#include "db/search_days.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::db {
namespace {

// As the `game_listings` view computes facets.
constexpr int first_vague_facet = 1024;
constexpr int results_a_variant = 8;

using Places = std::set<std::int64_t, std::greater<>>;

/// The lists that are named `prefix` and then `name`, in any case.
std::vector<std::string> lists_named(Connection& connection, const std::string& prefix,
                                     const std::string& name) {
  auto lists = stored_spellings(name, [&](const std::string& start) -> std::optional<std::string> {
    const auto list = connection.first<std::string>(
        "SELECT list FROM listings WHERE list >= ? ORDER BY list LIMIT 1", prefix + start);
    return list && list->starts_with(prefix) ? std::optional{list->substr(prefix.size())} : std::nullopt;
  });
  for (std::string& list : lists) list.insert(0, prefix);
  return lists;
}

std::vector<std::string> upload_lists(Connection& connection, const ArchiveQuery& query) {
  if (!query.viewer || query.source == Source::played) return {};
  if (!query.player || query.player == query.viewer) return {'u' + *query.viewer};
  return lists_named(connection, 'm' + *query.viewer + ' ', *query.player);
}

/// A list's name starts with its kind: a player's public games (p), their hidden ones (h), their uploads (u),
/// their uploads with a name (m), or the public imports with a name (n).
std::optional<std::vector<std::string>> lists_for(Connection& connection, const ArchiveQuery& query) {
  if (query.source == Source::uploads) return upload_lists(connection, query);
  if (!query.player) return std::vector<std::string>{""};
  std::vector<std::string> lists = upload_lists(connection, query);
  const auto add_player = [&](const std::string& id) {
    lists.push_back('p' + id);
    if (id == query.viewer) lists.push_back('h' + id);
  };
  add_player(*query.player);

  // An account's name is its own: guests who use it too are left out.
  const auto known = find_player(connection, *query.player);
  if (known && known->id != *query.player) add_player(known->id);
  const auto names =
      known ? std::vector<std::string>{} : stored_spellings(*query.player, [&](const std::string& start) {
        return connection.first<std::string>(
            "SELECT lower(name) FROM players WHERE lower(name) >= ? ORDER BY 1 LIMIT 1", start);
      });
  std::size_t namesakes = 0;
  for (const std::string& name : names) {
    for (Statement row = connection.query("SELECT id FROM players WHERE lower(name) = ?", name);
         row.step();) {
      if (++namesakes > most_namesakes) return std::nullopt;
      add_player(row.get<std::string>(0));
    }
  }
  if (query.source == Source::played) return lists;
  const auto imported = lists_named(connection, "n", *query.player);
  lists.insert(lists.end(), imported.begin(), imported.end());
  return lists;
}

/// Merges one list into `places`, which keeps the highest `query.limit + 1`.
void merge_list(Connection& connection, const std::string& list, const ArchiveQuery& query, Places& places) {
  const auto most = static_cast<std::size_t>(query.limit) + 1;
  const auto facet_after = [&](int facet) {
    return connection.first<int>(
        "SELECT facet FROM listings WHERE list = ? AND facet > ? ORDER BY facet LIMIT 1", list, facet);
  };
  for (auto facet = facet_after(-1); facet; facet = facet_after(*facet)) {
    if (query.variant && *facet % first_vague_facet / results_a_variant != static_cast<int>(*query.variant))
      continue;
    if (query.result && *facet % results_a_variant != static_cast<int>(*query.result) + 1) continue;
    const SearchDays days{query, *facet >= first_vague_facet};
    Statement row = connection.query(
        "SELECT place FROM listings WHERE list = ? AND facet = ? AND place >= ? AND place < ? ORDER BY place "
        "DESC",
        list, *facet, days.least(), std::min(days.below(), query.cursor.value_or(days.below())));
    while (row.step()) {
      const auto place = row.get<std::int64_t>(0);
      if (places.size() == most && place <= *places.rbegin()) break;
      if (!days.wants(connection, place)) continue;
      places.insert(place);
      if (places.size() > most) places.erase(*places.rbegin());
    }
  }
}

int count_undated(Connection& connection, const std::vector<std::string>& lists, const ArchiveQuery& query) {
  const ArchiveQuery undated{
      .variant = query.variant, .result = query.result, .undated = true, .limit = most_undated - 1};
  Places places;
  for (const std::string& list : lists) merge_list(connection, list, undated, places);
  return static_cast<int>(places.size());
}

ListedGame load_listed(Connection& connection, std::int64_t place, const std::optional<std::string>& viewer) {
  Statement row = connection.query(
      "SELECT id, event, date_text FROM games LEFT JOIN imports ON game = number WHERE number = ?",
      place % first_place_of(1));
  if (!row.step()) throw Error{"the archive lists a game that is not stored", false};
  ListedGame game{.record = load_game(connection, row.get<std::string>(0)).value(),
                  .event = row.get<std::optional<std::string>>(1),
                  .date_text = row.get<std::optional<std::string>>(2)};
  game.uploaded =
      viewer && game.record.opponent == Opponent::import && has_uploaded(connection, *viewer, game.record.id);
  if (game.date_text) {
    game.day = rules::pdn::read_date(*game.date_text);
  } else if (const auto day = static_cast<int>(place / first_place_of(1)); day != 0) {
    game.day = std::chrono::year{day / 10000} / (day / 100 % 100) / (day % 100);
  }
  return game;
}

}  // namespace

int day_number(Day day) {
  return static_cast<int>(day.year()) * 10000 +
         static_cast<int>(static_cast<unsigned>(day.month()) * 100 + static_cast<unsigned>(day.day()));
}

std::optional<ArchivePage> list_games(Connection& connection, const ArchiveQuery& query) {
  const auto lists = lists_for(connection, query);
  if (!lists) return std::nullopt;
  Places places;
  for (const std::string& list : *lists) merge_list(connection, list, query, places);
  ArchivePage page;
  if (static_cast<int>(places.size()) > query.limit) {
    places.erase(*places.rbegin());
    page.next = *places.rbegin();
  }
  for (const std::int64_t place : places) page.games.push_back(load_listed(connection, place, query.viewer));
  if (query.from || query.to) page.undated = count_undated(connection, *lists, query);
  return page;
}

std::vector<std::string> unfinished_games_of(Connection& connection, std::string_view player) {
  return connection.all(
      "SELECT id FROM listings JOIN games ON number = place % ?2"
      " WHERE list IN ('p' || ?1, 'h' || ?1) AND facet % ?3 = 0 AND status < 2",
      player, first_place_of(1), results_a_variant);
}

std::vector<GameRecord> games_in_order(Connection& connection, std::int64_t& after, bool only_public,
                                       int most) {
  Statement row = connection.query(
      "SELECT number, id FROM games WHERE number > ? AND (white IS NULL) = (black IS NULL)"
      " AND NOT (? AND (private OR opponent = 2))"
      " ORDER BY number LIMIT ?",
      after, only_public, most);
  std::vector<GameRecord> games;
  while (row.step()) {
    after = row.get<std::int64_t>(0);
    games.push_back(load_game(connection, row.get<std::string>(1)).value());
  }
  return games;
}

}  // namespace crownhead::db
