// Listing and searching stored games.
//
// A game stands in a few lists: the public one and one for each player, or else its players' or uploaders'
// own. The `listings` table orders each list by facet (variant and result), and within a facet by place (the
// day of play, then the order of storing). A search merges the heads of the facets that it wants, so no
// filter ever reads a game that it does not return, and a page costs the same in an archive of any size.
// Only a search by date may read more: see search_days.hpp.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/records.hpp"
#include "db/store/connection.hpp"

namespace crownhead::db {

using Day = std::chrono::year_month_day;

/// 20240131, as days are stored.
int day_number(Day day);

enum class Source : std::uint8_t { any, played, uploads };

struct ArchiveQuery {
  /// A player's id, or a name in any case.
  std::optional<std::string> player;
  std::optional<rules::Variant> variant;
  std::optional<rules::Result> result;
  /// `played` needs a `player`. `uploads` are the viewer's, and then `player` is a name in them.
  Source source = Source::any;
  /// Days of play, inclusive. They find a game that may be of one of them, and none without a usable date.
  std::optional<Day> from;
  std::optional<Day> to;
  /// How far the clock is ahead of UTC when `from` begins and when `to` ends, for games played here.
  std::chrono::minutes from_offset{};
  std::chrono::minutes to_offset{};
  /// Only the games without a usable date.
  bool undated = false;
  /// The id of whoever asks. A search for them also finds their private, waiting and local games, and a
  /// search for their id, or for a name in them, their uploads.
  std::optional<std::string> viewer;
  /// The `next` of the page before.
  std::optional<std::int64_t> cursor;
  int limit = 20;
};

struct ListedGame {
  GameRecord record;
  /// In UTC for a game that was played here. The first of a range, and none for another vague date.
  std::optional<Day> day;
  std::optional<std::string> event;
  /// An import's date as written, unless it is one clear day.
  std::optional<std::string> date_text;
  /// Whether the viewer uploaded it.
  bool uploaded = false;
};

/// A search costs a little for each player who has the name, so it takes no more than these.
inline constexpr std::size_t most_namesakes = 1000;

inline constexpr int most_undated = 100;

struct ArchivePage {
  std::vector<ListedGame> games;
  std::optional<std::int64_t> next;
  /// In a search by date: the games that it leaves out for want of a usable date, up to `most_undated`.
  std::optional<int> undated;
};

/// The latest day of play first, and within a day the last to be stored. Games without a day come last.
/// None if the name is that of more than `most_namesakes` players.
std::optional<ArchivePage> list_games(Connection& connection, const ArchiveQuery& query);

/// The ids of a player's waiting and running games, whoever the opponent is.
std::vector<std::string> unfinished_games_of(Connection& connection, std::string_view player);

/// The next games that have started, in the order of storing. `after` starts at 0, and is moved past them.
std::vector<GameRecord> games_in_order(Connection& connection, std::int64_t& after, bool only_public,
                                       int most);

}  // namespace crownhead::db
