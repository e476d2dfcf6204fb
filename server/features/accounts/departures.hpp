// Sees to the games of a player who leaves: by a ban, by deleting their account, or as a guest who hands
// their games to an account.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "db/departures.hpp"
#include "db/records.hpp"
#include "protocol/refusal.hpp"
#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Core;

/// One commit shuts the player out, and their sockets are closed. Their games follow a few at a time, and
/// then `done` is called. It hears a refusal only if that first commit was not made: whatever fails after it,
/// or is cut short by a stop, is taken up again by a core that has been started.
class Departures {
 public:
  using Done = std::function<void(const std::optional<protocol::Refusal>&)>;

  /// Of `core`, only the loop need exist yet.
  explicit Departures(Core& core);

  /// Aborts the player's games that nobody has joined yet. The others run on.
  void ban(const db::Player& player, const Done& done);
  /// Aborts or resigns the player's unfinished games, and deletes their account.
  void delete_account(const db::Player& player, const Done& done);
  /// Gives the guest's games and uploads to the account. An unfinished game between the two is aborted, or
  /// resigned by the guest.
  void hand_over(const db::Player& guest, const db::Player& account, const Done& done);

 private:
  /// Hears whether all went well.
  using Then = std::function<void(bool)>;

  void begin(const db::Player& player, const db::Departure& departure, const Done& done);
  void carry_out(const db::Departure& departure, const std::function<void()>& then);
  void see_to_games(const db::Departure& departure, const Then& then);
  void resume_after(Millis pause);

  Core& core_;
  std::vector<db::Departure> under_way_;
  std::unique_ptr<Timer> timer_;
};

}  // namespace crownhead::server
