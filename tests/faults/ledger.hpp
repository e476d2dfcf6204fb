// All that clients were told about games, to be held against each other and against the database.
#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include <nlohmann/json.hpp>

#include "db/store/connection.hpp"

namespace crownhead::faults {

using nlohmann::json;

/// Throws `std::logic_error` with this text unless the promise holds.
inline void require(bool promise, const std::string& otherwise) {
  if (!promise) throw std::logic_error{otherwise};
}

class Ledger {
 public:
  struct Game {
    /// What was said about the game at each `seq`.
    std::map<std::int64_t, json> facts;
    /// The newest `state`, brought up to date by the moves and the end after it.
    json latest;
  };

  /// Takes a `state`, `move`, `offer` or `end`. Two that have one `seq` must agree.
  void note(const json& event);
  /// -1 for a game that nobody has heard of.
  std::int64_t highest_seq(const std::string& game) const;
  const std::map<std::string, Game>& games() const { return games_; }

  /// Every game must replay to all that was told of it, and every rating follow from the games.
  void check_against(db::Connection& connection) const;

 private:
  std::map<std::string, Game> games_;
};

}  // namespace crownhead::faults
