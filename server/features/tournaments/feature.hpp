// Tournaments. The database is the truth about each, and the director does whatever that says is due.
#pragma once

#include "server/features/tournaments/board_desk.hpp"
#include "server/features/tournaments/downloads.hpp"
#include "server/features/tournaments/entries.hpp"
#include "server/features/tournaments/organising.hpp"
#include "server/features/tournaments/reading.hpp"
#include "server/features/tournaments/round_desk.hpp"

namespace crownhead::server {

struct TournamentsFeature {
  TournamentsFeature(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                     Online& online, Topics& topics, LiveGames& games)
      : registry(database, slow_work),
        pairer(loop, online, registry),
        usher(api.startup, loop, database, online, games),
        starter(settings, loop, database, games, registry, usher),
        followers(api, loop, online, topics, registry),
        director(api.startup, settings, loop, database, online, games, registry, pairer, starter, followers),
        downloads(api, settings, slow_work, registry),
        reading(api, slow_work, online, registry),
        organising(api, settings, database, registry, director),
        entries(api, settings, loop, database, slow_work, registry),
        rounds(api, online, registry, pairer, director),
        boards(api, settings, database, slow_work, online, games, registry, director) {}

  Registry registry;
  Pairer pairer;
  Usher usher;
  Starter starter;
  TournamentFollowers followers;
  Director director;
  /// Its routes come first, as `{id}` alone would take `{id}.csv` too.
  TournamentDownloads downloads;
  TournamentReading reading;
  Organising organising;
  Entries entries;
  RoundDesk rounds;
  BoardDesk boards;
};

}  // namespace crownhead::server
