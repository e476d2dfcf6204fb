#include "tests/faults/organiser.hpp"

#include "db/tournament_rounds.hpp"
#include "protocol/json_writer.hpp"

namespace crownhead::faults {
namespace {

void require_none(db::Connection& connection, const std::string& query, const std::string& otherwise) {
  const auto found = connection.first<std::string>(query);
  require(!found, otherwise + ": " + found.value_or(""));
}

json facts_of_board_game(const db::BoardGame& game) {
  const auto id = [](db::EntrantId entrant) { return std::to_string(static_cast<std::int64_t>(entrant)); };
  json facts{{"white", id(game.white.value())}, {"black", id(game.black.value())}};
  if (game.game) facts["game"] = *game.game;
  if (game.result)
    facts["result"] = std::array{"white", "black", "draw", "none"}.at(static_cast<std::size_t>(*game.result));
  return facts;
}

}  // namespace

void Organiser::act(server::Router& router) {
  if (event_.empty() || (!shown_.is_null() && shown_["status"] == "finished")) return create(router);
  if (shown_.is_null() || shown_["entrant_count"] == 0) {
    send(router, "enter", "POST", "/list",
         {{"accounts", accounts}, {"text", dice_.percent(30) ? "Visitor" : ""}});
  } else if (shown_["round"] == 0 && shown_["starts_at"].is_null() && dice_.percent(40)) {
    json settings = shown_["settings"];
    settings["starts_at"] = protocol::iso_time(server::unix_now() + 2);
    send(router, "schedule", "PUT", "", settings);
  } else if (shown_["round"] == 0) {
    // As two arbiters might.
    for (int twice = 0; twice < 2 && shown_["starts_at"].is_null(); ++twice)
      send(router, "pair", "POST", "/rounds", {{"number", 1}});
  } else if (shown_["paused"] == true || dice_.percent(10)) {
    send(router, "pause", "PUT", "/pause", {{"paused", shown_["paused"] == false}});
  } else {
    type_result(router);
  }
  send(router, "read", "GET", "");
}

void Organiser::create(server::Router& router) {
  event_.clear();
  shown_ = nullptr;
  const std::string system = dice_.pick(std::array{"swiss", "round_robin", "keizer", "knockout", "arena"});
  send(router, "organise", "POST", "",
       {{"name", "Cup"},
        {"system", system},
        {"variant", "russian"},
        {"venue", dice_.percent(70) ? "online" : "board"},
        {"clock", {{"initial", dice_.percent(50) ? 5 : 60}}},
        {"rated", dice_.percent(60)},
        {"micro_match", system != "arena" && dice_.percent(25)},
        {"play_off", true},
        {"duration", 40},
        {"rounds", 2},
        {"automatic", true},
        {"interval", dice_.below(3)},
        {"wait", 20}});
}

/// With its version, so that it cannot correct a result that has come meanwhile.
void Organiser::type_result(server::Router& router) {
  const json& round = shown_["rounds"].back();
  for (const json& board : round["boards"]) {
    for (const json& game : board["games"]) {
      if (!game["result"].is_null()) continue;
      if (game["playing"] == true && dice_.percent(60)) break;
      send(router, "result", "PUT", "/rounds/" + round["number"].dump() + "/boards/" + board["board"].dump(),
           {{"result", dice_.pick(std::array{"white", "black", "draw"})},
            {"nth", game["nth"]},
            {"version", game["version"]}});
      break;
    }
  }
}

void Organiser::send(server::Router& router, const std::string& name, const std::string& method,
                     const std::string& route, const json& body) {
  const std::string path = "/api/v1/tournaments" + (event_.empty() ? "" : "/" + event_) + route;
  Call& call = calls_.emplace_back(
      Call{name, event_, {.method = method, .path = path, .body = body.dump(), .token = token}});
  tell_("organiser calls", method + " " + path + " " + call.request.body);
  (*router.find(call.request))->handle(call.request, [&call](server::HttpResponse response) {
    call.answer = std::move(response);
  });
}

void Organiser::listen() {
  std::erase_if(calls_, [this](const Call& call) {
    if (!call.answer) return false;
    const int status = call.answer->status;
    tell_((status < 300 ? "ok " : "refused ") + call.name, std::to_string(status));
    require(status < 300 || status == 409 || status == 429 || status == 503,
            call.name + " got " + call.answer->body);
    if (status < 300) hear(call, json::parse(call.answer->body));
    return true;
  });
}

void Organiser::hear(const Call& call, const json& answer) {
  if (call.name == "organise" && event_.empty()) event_ = answer["id"];
  if (call.name == "pair") note_round(call.event, answer);
  if (call.name == "result") {
    const int round = std::stoi(call.request.arguments.at("round"));
    note_round(call.event, {{"number", round}, {"boards", json::array({answer})}});
  }
  if (call.name != "read") return;
  for (const json& round : answer["rounds"]) note_round(call.event, round);
  if (call.event == event_) shown_ = answer;
  if (answer["round"] > 1) tell_("automatic round", call.event);
  if (answer["round"] > 0 && !answer["settings"].value("starts_at", json{}).is_null())
    tell_("scheduled start", call.event);
  if (answer["system"] == "arena" && answer["round"] > 0 && !answer["rounds"][0]["boards"].empty())
    tell_("arena board", call.event);
  if (answer["status"] == "finished") tell_("finished tournament", call.event);
}

void Organiser::note_round(const std::string& event, const json& round) {
  for (const json& board : round["boards"]) {
    for (const json& game : board["games"]) {
      if (game["play_off"] == true) tell_("play-off", event);
      json& facts =
          games_[{event, round["number"].get<int>(), board["board"].get<int>(), game["nth"].get<int>()}];
      for (const char* key : {"white", "black", "game", "result"}) {
        if (game[key].is_null()) continue;
        require(!facts.contains(key) || facts[key] == game[key],
                "in tournament " + event + ", " + facts.dump() + " is now shown as " + game.dump());
        facts[key] = game[key];
      }
    }
  }
}

void Organiser::check_against(db::Connection& connection) const {
  for (const auto& [place, shown] : games_) {
    const auto& [event, round, number, nth] = place;
    const std::string what = "in tournament " + event + ", " + shown.dump();
    const auto board = db::load_board(connection, event, round, number);
    require(board && nth <= std::ssize(board->games), what + " is gone");
    const json stored = facts_of_board_game(board->games.at(nth - 1));
    for (const auto& [key, value] : shown.items())
      require(stored.value(key, json{}) == value, what + " is stored as " + stored.dump());
  }
  require_none(connection,
               "SELECT id FROM games JOIN board_games AS b ON b.game = id WHERE playing = (status = 2)"
               " OR iif(forfeit, 3, b.result) IS NOT games.result",
               "a board does not agree with its game");
  require_none(connection,
               "SELECT id FROM games WHERE origin = 'tournament'"
               " AND NOT EXISTS (SELECT 1 FROM board_games WHERE game = games.id)",
               "a game was started that has no board");
  require_none(connection,
               "SELECT tournament FROM tournament_acts WHERE action = 'pair' GROUP BY tournament, round"
               " HAVING count(*) > 1",
               "a round was paired twice");
}

void Organiser::check_recovery(db::Connection& connection) const {
  require(calls_.empty(), "the organiser still waits for an answer");
  const std::string long_ago = std::to_string(server::unix_now() - 10);
  const std::string going = "SELECT id FROM tournaments WHERE status != 2 AND paused_at IS NULL";
  require_none(connection,
               going + " AND ends_at IS NULL AND coalesce(started_at, starts_at) < " + long_ago +
                   " AND id NOT IN (SELECT tournament FROM board_games"
                   " WHERE playing OR (result IS NULL AND NOT online) OR ended_at >= " +
                   long_ago + ")",
               "a round or a game that is due has not started");
  require_none(connection, going + " AND ends_at < " + long_ago, "an arena has outlasted its time");
  require_none(connection,
               "SELECT game FROM board_games JOIN games ON games.id = game"
               " JOIN tournaments ON tournaments.id = tournament"
               " WHERE playing AND (games.paused_at IS NULL) != (tournaments.paused_at IS NULL)",
               "a pause, or its end, has not reached a game");
}

}  // namespace crownhead::faults
