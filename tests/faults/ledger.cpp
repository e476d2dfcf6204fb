#include "tests/faults/ledger.hpp"

#include "db/games.hpp"
#include "server/live/room.hpp"
#include "server/live/room_messages.hpp"

namespace crownhead::faults {
namespace {

/// What an event says that must never be said otherwise. Running clocks and names may change.
json facts_of(const json& event) {
  json facts = json::object();
  for (const char* key : {"variant", "rated", "status", "initial_fen", "moves", "move", "ply", "fen",
                          "offers", "result", "reason", "next_game"}) {
    if (event.contains(key)) facts[key] = event[key];
  }
  if (event.contains("players")) {
    for (const auto& [side, player] : event["players"].items()) {
      facts[side] =
          player.is_null() ? json{} : json::array({player["id"], player.value("rating_change", json{})});
    }
  }
  if (event["type"] == "move" && !event["clock"].is_null())
    facts["time_left"] = event["clock"][event["turn"] == "white" ? "black" : "white"];
  return facts;
}

void require_agreement(const json& told, const json& other, const std::string& what) {
  for (const auto& [key, value] : told.items()) {
    if (other.contains(key) && other[key] != value)
      require(false, what + json{{key, other[key]}}.dump() + ", but " + value.dump() + " was told");
  }
}

void check_game(const std::string& id, const Ledger::Game& game, db::Connection& connection) {
  const std::int64_t highest = game.facts.rbegin()->first;
  const auto record = db::load_game(connection, id);
  // A bot or local game is stored from its first move.
  if (!record) return require(highest == 0 && game.latest["opponent"] != "person", "game " + id + " is gone");
  require(record->seq >= highest, "game " + id + " is stored at seq " + std::to_string(record->seq) +
                                      ", but " + std::to_string(highest) + " was told");

  const server::Room room{*record, {}};
  const json stored = facts_of(json::parse(state_message(room, "", {})));
  const json& moves = stored["moves"];
  for (const auto& [seq, told] : game.facts) {
    const std::string what = "game " + id + ", at seq " + std::to_string(seq) + ", is stored with ";
    if (seq == record->seq) require_agreement(told, stored, what);
    if (seq < record->rewound_at) continue;
    if (!told.value("result", json{}).is_null()) {
      for (const char* key : {"result", "reason", "white", "black"})
        require_agreement(told, {{key, stored[key]}}, what);
    }
    if (!told.contains("ply")) continue;
    const auto ply = told["ply"].get<int>();
    require(ply <= std::ssize(moves), what + "too few moves");
    json then{{"moves", json(moves.begin(), moves.begin() + ply)}};
    if (ply > 0) then["move"] = moves[ply - 1];
    if (ply > 0 && record->clock) then["time_left"] = room.clocks()[ply - 1].count();
    require_agreement(told, then, what);
  }
}

void check_ratings(db::Connection& connection) {
  const std::string by_games =
      "SELECT player, games.variant, sum(result = side), sum(result = 2), sum(result = 1 - side),"
      " 1500 + sum(change)"
      " FROM (SELECT id, white AS player, 0 AS side FROM games UNION ALL SELECT id, black, 1 FROM games)"
      " JOIN games USING (id) LEFT JOIN (SELECT game AS id, side, change FROM seat_ratings) USING (id, side)"
      " WHERE rated AND result < 3 GROUP BY 1, 2";
  const std::string by_ratings =
      "SELECT player, variant, wins, draws, losses, CAST(rating + 0.5 AS INTEGER) FROM ratings";
  require(!connection.first<std::string>(by_games + " EXCEPT " + by_ratings) &&
              !connection.first<std::string>(by_ratings + " EXCEPT " + by_games),
          "a rating does not follow from the games");
}

}  // namespace

void Ledger::note(const json& event) {
  const auto id = event["game"].get<std::string>();
  const auto seq = event["seq"].get<std::int64_t>();
  const bool newest = seq >= highest_seq(id);
  Game& game = games_[id];
  json& told = game.facts.try_emplace(seq, json::object()).first->second;
  const json facts = facts_of(event);
  require_agreement(told, facts, "game " + id + ", at seq " + std::to_string(seq) + ", is now shown with ");
  told.update(facts);
  if (!newest) return;
  game.latest.update(event);
  if (event["type"] == "end") game.latest["status"] = "over";
}

std::int64_t Ledger::highest_seq(const std::string& game) const {
  const auto found = games_.find(game);
  return found == games_.end() ? -1 : found->second.facts.rbegin()->first;
}

void Ledger::check_against(db::Connection& connection) const {
  for (const auto& [id, game] : games_) check_game(id, game, connection);
  check_ratings(connection);
  require(!connection.first<int>("SELECT 1 FROM games WHERE opponent = 0 AND white = black"),
          "somebody was paired with themselves");
  const std::string verdict = connection.first<std::string>("PRAGMA integrity_check(1)").value();
  require(verdict == "ok", verdict);
}

}  // namespace crownhead::faults
