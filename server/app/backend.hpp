// The one place where a server is put together, short of the network. Nothing is handed all of it.
#pragma once

#include <memory>

#include "server/features/accounts/feature.hpp"
#include "server/features/analysis/feature.hpp"
#include "server/features/archive/feature.hpp"
#include "server/features/bots/feature.hpp"
#include "server/features/bots/pool.hpp"
#include "server/features/chat/feature.hpp"
#include "server/features/clubs/feature.hpp"
#include "server/features/lobby/feature.hpp"
#include "server/features/moderation/feature.hpp"
#include "server/features/people/feature.hpp"
#include "server/features/play/feature.hpp"
#include "server/features/site/feature.hpp"
#include "server/features/tournaments/feature.hpp"

namespace crownhead::server {

/// Destroy it only once the loop has stopped: work that is under way points into it.
struct Backend {
  /// Opens the database. Without `workers`, it thinks on threads of its own. Throws `db::InUse` or
  /// `db::Error`.
  Backend(Settings given, Loop& on, std::unique_ptr<Bots> workers = nullptr)
      : settings(std::move(given)),
        loop(on),
        bots(workers ? std::move(workers) : std::make_unique<BotPool>(on, settings.bot_threads)) {}
  /// The database's threads end first, as their work may use any other part.
  ~Backend() { database.reset(); }

  /// Only the site's feature changes them.
  Settings settings;
  Loop& loop;
  Startup startup;
  std::unique_ptr<Database> database = std::make_unique<Database>(settings.db, loop);
  std::unique_ptr<Bots> bots;
  SlowWork slow_work{settings, loop, *database};

  PlayClock clock{loop, *database, startup};
  Online online;
  Topics topics;
  LiveGames games{settings, loop, *database, slow_work, clock, topics, startup};
  LinePlayer lines{settings.limits, loop, slow_work};

  Api api{settings, loop, online, startup};

  AccountsFeature accounts{api, settings, loop, *database, slow_work, online, games};
  AnalysisFeature analysis{api, settings, loop, *database, slow_work, games, lines, *bots};
  ArchiveFeature archive{api, settings, loop, *database, slow_work, games};
  BotsFeature cpu{games, *bots};
  ChatFeature chat{api, settings, loop, games};
  LobbyFeature lobby{api, settings, loop, *database, online, topics, games};
  PlayFeature play{api, settings, *database, slow_work, online, games, lines, accounts.identities};
  ClubsFeature clubs{api,    settings,          loop,           *database,    slow_work,
                     online, accounts.accounts, accounts.staff, play.requests};
  ModerationFeature moderation{api,
                               settings,
                               loop,
                               *database,
                               slow_work,
                               online,
                               games,
                               *bots,
                               accounts.identities,
                               accounts.sanctions,
                               archive.removals};
  PeopleFeature people{api, settings, *database, slow_work, online, accounts.identities, lobby};
  SiteFeature site{api, settings, loop, *database, online, games, *bots};
  TournamentsFeature tournaments{api, settings, loop, *database, slow_work, online, topics, games};
};

}  // namespace crownhead::server
