#include "tests/faults/simulation.hpp"

#include "db/accounts.hpp"
#include "db/games.hpp"
#include "db/members.hpp"
#include "server/features/accounts/credentials.hpp"
#include "tests/faults/dice.hpp"
#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/ledger.hpp"
#include "tests/faults/made_up_date.hpp"
#include "tests/faults/organiser.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {
namespace {

using namespace std::chrono_literals;
using Fault = FaultyDisk::Fault;

constexpr int steps = 400;
constexpr std::size_t accounts = 4;

/// Somebody's tab. It outlives its sockets.
struct Tab {
  std::string token;
  std::string player;
  std::shared_ptr<Visitor> socket;
  /// The type of each request that has had no answer yet, by its id.
  std::map<int, std::string> unanswered;
  /// The `seq` that this socket has reached in each game.
  std::map<std::string, std::int64_t> seq;
};

class Simulation {
 public:
  Simulation(std::uint64_t seed, SimulationReport& report) : report_(report), dice_(seed), disk_(seed) {
    seed_secrets(seed);
    settings_.db = disk_.file();
    settings_.rate_limits = dice_.percent(30);
    settings_.claim_seconds = 5;
    // This allowance is spent in real time, which no seed decides.
    settings_.limits.work_ms_in_10_seconds_per_address = 1'000'000;
    server_.emplace(settings_);
    make_accounts();
  }

  void run() {
    for (int step = 0; step < steps; ++step) {
      const std::size_t roll = dice_.below(100);
      if (organised_ && dice_.percent(15)) organiser_.act(server_->router);
      roll < 50 ? act() : roll < 87 ? work() : roll < 96 ? pass_time() : make_trouble();
      listen();
      if (disk_.dead()) restart();
    }
    check_recovery();
    disk_.die_after(0);
    restart();
  }

 private:
  void happened(const std::string& what, const std::string& detail = "") {
    ++report_.counts[what];
    report_.transcript.push_back(what + " " + detail);
  }

  void make_accounts() {
    for (std::size_t i = 0; i < accounts; ++i) {
      const db::Player player{"account" + std::to_string(i), "Player " + std::to_string(i),
                              db::PlayerKind::account};
      const server::NewSession session = server::new_session(player.id);
      tabs_[i].token = session.token;
      organiser_.accounts.push_back(player.id);
      server_->store.write(
          [player, session, i](db::Connection& connection) {
            db::add_account(connection, {player, "no password"});
            db::add_session(connection, session.stored);
            if (i == 0) db::set_role(connection, player.id, db::Role::organiser);
          },
          [](const auto& stored) { require(static_cast<bool>(stored), "an account was not stored"); });
    }
    organiser_.token = tabs_.back().token = tabs_.front().token;
    server_->settle();
  }

  // What the players do.

  void send(Tab& tab, const std::string& type, json request = json::object()) {
    if (!tab.socket) {
      tab.socket = server_->connect();
      send(tab, "hello", tab.token.empty() ? json::object() : json{{"token", tab.token}});
    }
    request["type"] = type;
    request["id"] = ++last_id_;
    tab.unanswered[last_id_] = type;
    const std::string text = request.dump();
    report_.transcript.push_back(name_of(tab) + " sends " + text);
    server_->api.on_text(*tab.socket, text);
  }

  std::string name_of(const Tab& tab) const { return "tab " + std::to_string(&tab - tabs_.data()); }

  json terms() {
    static const json clocks = json::parse(
        R"([null, null, {"initial":5}, {"initial":60,"increment":2}, {"initial":60,"increment":2}, {"days":1}])");
    return {{"variant", dice_.percent(80) ? "russian" : "international"},
            {"clock", dice_.pick(clocks)},
            {"rated", dice_.percent(40)}};
  }

  void create(Tab& tab) {
    json request = terms();
    const std::size_t kind = dice_.below(6);
    if (kind < 3) request["rated"] = false;
    if (kind == 0) request["opponent"] = "local";
    // On a clock, the engine would look at the real time.
    if (kind == 1) request.update({{"opponent", "bot"}, {"level", 1}, {"clock", nullptr}});
    if (kind <= 2 && dice_.percent(50))
      request.update({{"variant", "international"}, {"fen", "W:W28,32:B13,19"}});
    send(tab, "create", request);
  }

  void use_lobby(Tab& tab) {
    static const json usual = json::parse(R"({"variant":"russian","clock":{"initial":60},"rated":true})");
    const std::size_t roll = dice_.below(10);
    if (roll < 5) return send(tab, "seek", dice_.percent(60) ? usual : terms());
    if (roll == 5) return send(tab, dice_.percent(50) ? "cancel_seek" : "lobby");
    if (roll == 6) return send(tab, "accept_seek", {{"seek", last_seek_}});
    if (last_challenge_.is_null() || roll == 7) {
      json request = terms();
      request["player"] = dice_.pick(tabs_).player;
      return send(tab, "challenge", request);
    }
    send(tab_of(last_challenge_["to"]), "answer_challenge",
         {{"challenge", last_challenge_["challenge"]}, {"action", dice_.percent(80) ? "accept" : "decline"}});
  }

  /// Now and then it is somebody else's.
  Tab& tab_of(const json& player) {
    std::vector<Tab*> own;
    for (Tab& tab : tabs_) {
      if (!player.is_null() && player["id"] == tab.player) own.push_back(&tab);
    }
    return own.empty() || dice_.percent(3) ? dice_.pick(tabs_) : *dice_.pick(own);
  }

  /// One of the last few games that were begun, and mostly one that is not over.
  const json& some_game() {
    while (true) {
      const std::size_t back = dice_.below(std::min<std::size_t>(game_ids_.size(), 5));
      const json& game = ledger_.games().at(game_ids_[game_ids_.size() - 1 - back]).latest;
      if (game["status"] != "over" || dice_.percent(25)) return game;
    }
  }

  void act() {
    Tab& anybody = dice_.pick(tabs_);
    const std::size_t roll = dice_.below(100);
    if (roll < 4 || game_ids_.empty()) return create(anybody);
    if (roll < 14) return use_lobby(anybody);
    if (roll < 16) return hang_up(anybody);

    const json& game = some_game();
    json request{{"game", game["game"]}};
    if (roll < 20) return send(anybody, dice_.percent(70) ? "watch" : "leave", request);
    if (game["status"] == "waiting") return send(anybody, dice_.percent(95) ? "join" : "abort", request);

    const bool moves = roll < 84 && game["status"] == "playing" && !game["legal"].empty();
    const std::string side = moves ? game["turn"].get<std::string>() : dice_.percent(50) ? "white" : "black";
    Tab& tab = tab_of(game["players"][side]);
    if (!tab.seq.contains(game["game"])) send(tab, "join", request);
    if (dice_.percent(30)) request["seq"] = game["seq"];
    if (moves) {
      request.update({{"ply", game["ply"]}, {"move", dice_.pick(game["legal"])["move"]}});
      return send(tab, "move", request);
    }
    if (game["status"] != "over" && dice_.percent(35))
      return send(tab, dice_.pick(std::array{"resign", "resign", "abort", "claim"}), request);

    const std::string kind = game["status"] == "over" ? "rematch" : dice_.percent(60) ? "takeback" : "draw";
    request["action"] = "offer";
    send(tab, kind, request);
    request["action"] = dice_.pick(std::array{"accept", "accept", "decline", "cancel"});
    if (dice_.percent(70)) send(tab_of(game["players"][side == "white" ? "black" : "white"]), kind, request);
  }

  void hang_up(Tab& tab) {
    if (tab.socket && server_) server_->api.on_close(*tab.socket);
    tab = {tab.token, tab.player};
  }

  // What the machine does.

  void work() {
    const std::size_t roll = dice_.below(10);
    if (roll < 6) {
      server_->think();
      return server_->settle();
    }
    roll < 8 ? server_->write() : roll < 9 ? server_->read() : void(server_->loop.run_posted());
  }

  void pass_time() {
    const std::size_t roll = dice_.below(100);
    const Millis most = roll < 88 ? 1500ms : roll < 98 ? 40s : roll < 99 ? 30h : Millis{24h * 40};
    const Millis time{dice_.below(most.count())};
    happened("time passes", std::to_string(time.count()));
    // The date makes no leap of weeks, after which guests' games would be deleted.
    MadeUpDate::advance(std::min<Millis>(time, 1h));
    server_->loop.advance(time);
    if (dice_.percent(50)) disk_.set(Fault::none);
  }

  void make_trouble() {
    const std::size_t roll = dice_.below(100);
    if (roll < 55) {
      const Fault fault = dice_.pick(std::array{Fault::full, Fault::failing_sync, Fault::failing_sync,
                                                Fault::failing_checkpoint, Fault::locked, Fault::unreadable});
      happened("fault " + std::to_string(static_cast<int>(fault)));
      disk_.set(fault);
    } else if (roll < 58) {
      // As an import would, this fills the log, so that a checkpoint follows.
      happened("large write");
      server_->store.write(
          [](db::Connection& connection) {
            connection.run("REPLACE INTO meta VALUES ('ballast', zeroblob(4200000))");
          },
          [](const auto&) {});
    } else if (roll < 75) {
      disk_.die_after(static_cast<int>(dice_.below(30)));
    } else if (roll < 79) {
      happened("stop");
      restart();
    } else {
      disk_.set(Fault::none);
    }
  }

  void restart() {
    server_.reset();
    organiser_.give_up();
    for (Tab& tab : tabs_) hang_up(tab);
    const bool power_cut = dice_.percent(50);
    happened(power_cut ? "power cut" : "new process");
    power_cut ? disk_.cut_power() : disk_.revive();
    MadeUpDate::advance(Millis{dice_.below(20'000)});
    server_.emplace(settings_);
    db::Connection connection{disk_.file(), db::Connection::Access::read};
    ledger_.check_against(connection);
    organiser_.check_against(connection);
  }

  // What must hold.

  void listen() {
    organiser_.listen();
    std::vector<json> events;
    for (Tab& tab : tabs_) {
      if (!tab.socket) continue;
      for (const std::string& text : std::exchange(tab.socket->inbox, {})) {
        json message = json::parse(text);
        if (hear(tab, message)) events.push_back(std::move(message));
      }
      const bool greeting = std::any_of(tab.unanswered.begin(), tab.unanswered.end(),
                                        [](const auto& request) { return request.second == "hello"; });
      if (!greeting && !tab.socket->player) hang_up(tab);
    }
    for (const json& event : events) {
      if (ledger_.highest_seq(event["game"]) < 0) game_ids_.push_back(event["game"]);
      ledger_.note(event);
    }
  }

  /// Gives whether the message is an event for the ledger.
  bool hear(Tab& tab, const json& message) {
    const auto type = message["type"].get<std::string>();
    std::string detail = "to " + name_of(tab);
    for (const char* key : {"id", "game", "seq", "move"}) {
      if (message.contains(key)) detail += " " + message[key].dump();
    }
    if (type == "ok" || type == "error") {
      // A pairing that could not be stored is an error that answers no request.
      const auto request = tab.unanswered.extract(message.value("id", 0));
      require(request || message["code"] == "unavailable", "an answer to no request: " + message.dump());
      happened(type == "ok" ? "ok " + request.mapped() : message["code"].get<std::string>(), detail);
      require(message.value("code", "") != "bad_token", "a token was lost");
      if (message.contains("token")) tab.token = message["token"], tab.player = message["player"]["id"];
      if (message.contains("seek")) last_seek_ = message["seek"];
      return false;
    }
    happened(type == "end" ? "end by " + message["reason"].get<std::string>() : type, detail);
    if (type == "challenge") last_challenge_ = message["status"] == "open" ? message : json{};
    if (type != "state" && type != "move" && type != "offer" && type != "end") return false;
    if (type == "end" && message["players"]["white"].contains("rating_change")) happened("rating");

    const auto game = message["game"].get<std::string>();
    const auto seq = message["seq"].get<std::int64_t>();
    require(seq >= ledger_.highest_seq(game), "game " + game + " went back");
    require(type == "state" || (tab.seq.contains(game) && seq == tab.seq[game] + 1), "an event left a gap");
    tab.seq[game] = seq;
    return true;
  }

  /// With no fault left and nobody doing anything, the server must put itself right.
  void check_recovery() {
    happened("calm");
    disk_.revive();
    for (int second = 0; second < (organised_ ? 15 : 5); ++second) {
      MadeUpDate::advance(1s);
      server_->wait(1s);
      listen();
    }
    require(server_->store.healthy(), "the store has not recovered");
    db::Connection connection{disk_.file(), db::Connection::Access::read};
    const db::Instant long_ago = server_->core.clock.now() - 1s;
    for (const std::string& id : db::games_to_wake(connection, long_ago, steps).due) {
      // A turn counts from when it was told, which after a slow commit is later than the stored time.
      bool in_hand = false;
      server_->core.games.visit(id, [&](const auto& game) {
        in_hand = game && !(*game)->room().cpu_owes_answer() && (*game)->room().deadline() > long_ago;
      });
      require(in_hand, "in game " + id + " a flag has not fallen, or the CPU has not answered");
    }
    for (Tab& tab : tabs_) {
      require(tab.unanswered.empty(), name_of(tab) + " still waits for an answer");
      if (!tab.socket) continue;
      for (const auto& [id, game] : tab.socket->games) {
        const auto stored = db::load_game(connection, id);
        require(tab.seq[id] == (stored ? stored->seq : 0), name_of(tab) + " is behind in game " + id);
      }
    }
    ledger_.check_against(connection);
    organiser_.check_against(connection);
    organiser_.check_recovery(connection);
  }

  SimulationReport& report_;
  MadeUpDate date_;
  Dice dice_;
  FaultyDisk disk_;
  server::Settings settings_;
  /// Whether this seed has tournaments.
  bool organised_ = dice_.percent(60);
  Organiser organiser_{dice_, [this](const auto& what, const auto& detail) { happened(what, detail); }};
  std::optional<SteppedServer> server_;
  /// Four accounts, two guests, and a second tab of the first account.
  std::array<Tab, accounts + 3> tabs_;
  Ledger ledger_;
  std::vector<std::string> game_ids_;
  std::string last_seek_;
  json last_challenge_;
  int last_id_ = 0;
};

}  // namespace

SimulationReport simulate(std::uint64_t seed) {
  SimulationReport report;
  try {
    Simulation{seed, report}.run();
  } catch (const std::exception& error) {
    report.failure = error.what();
  }
  return report;
}

}  // namespace crownhead::faults
