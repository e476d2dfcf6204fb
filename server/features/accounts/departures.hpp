// Sees to the games of a player who leaves: by a ban, by deleting their account, or as a guest who hands
// their games to an account.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "db/departures.hpp"
#include "server/features/accounts/identities.hpp"

namespace crownhead::server {

/// One commit shuts the player out, and their sockets are closed. Their games follow a few at a time, so that
/// everybody else's moves are stored in between. A task is refused only if that first commit was not made:
/// whatever fails after it, or is cut short by a stop, is taken up again by a running server.
class Departures {
 public:
  Departures(Startup& startup, Loop& loop, Database& database, Online& online, LiveGames& games,
             Identities& identities);

  /// Aborts the player's games that nobody has joined yet. The others run on.
  Task<> ban(const db::Player& player, std::optional<std::int64_t> until, Condition condition) {
    return begin(player, {player.id, Kind::ban}, std::move(condition), until);
  }
  /// Aborts or resigns the player's unfinished games, and deletes their account.
  Task<> delete_account(const db::Player& player, Condition condition = nullptr) {
    return begin(player, {player.id, Kind::deletion}, std::move(condition));
  }
  /// Gives the guest's games and uploads to the account. An unfinished game between the two is aborted, or
  /// resigned by the guest.
  Task<> hand_over(const db::Player& guest, const db::Player& account) {
    return begin(guest, {guest.id, Kind::handover, account.id});
  }

 private:
  using Kind = db::Departure::Kind;
  /// What to do in one of a player's games.
  using Step = Task<> (Departures::*)(std::string game, db::Player player);

  /// `condition` can stop it, and what that writes is stored with the first commit.
  Task<> begin(db::Player player, db::Departure departure, Condition condition = nullptr,
               std::optional<std::int64_t> until = std::nullopt);
  Task<> carry_out(db::Departure departure);
  Task<> see_to_games(db::Departure departure);
  Task<> erase_account(std::string player);
  Task<> hand_over_all(db::Departure departure);
  Task<> resume();
  void resume_after(Millis pause);

  /// A game that fails is passed over, but the walk ends when the database takes no writes.
  Task<> walk(std::vector<std::string> games, std::string player, Step step);
  Task<> give_up_games(std::string player);
  Task<> give_up(std::string game, db::Player player);
  Task<> withdraw(std::string game, db::Player player);
  Task<> reload_seats(std::string game, db::Player guest);

  const Startup& startup_;
  Loop& loop_;
  Database& database_;
  Online& online_;
  LiveGames& games_;
  Identities& identities_;
  std::vector<db::Departure> under_way_;
  std::unique_ptr<Timer> timer_;
};

}  // namespace crownhead::server
