// Somebody who runs tournaments through the routes, and holds the database to all that they were shown.
#pragma once

#include <list>

#include "tests/faults/dice.hpp"
#include "tests/faults/ledger.hpp"
#include "tests/faults/stepped_server.hpp"

namespace crownhead::faults {

/// It must outlive each server that it has called.
class Organiser {
 public:
  using Teller = std::function<void(const std::string& what, const std::string& detail)>;

  Organiser(Dice& dice, Teller tell) : dice_(dice), tell_(std::move(tell)) {}

  /// Sends the next request or two. After an event's first round, it leaves the pairing to the server.
  void act(server::Router& router);
  /// Takes in the answers that have come.
  void listen();
  /// After a restart, none will come.
  void give_up() { calls_.clear(); }

  /// No pairing or result is lost or doubled, and each board agrees with its game. It holds at any moment.
  void check_against(db::Connection& connection) const;
  /// Nothing that is due is left undone. It holds once the server has had 15 s of calm.
  void check_recovery(db::Connection& connection) const;

  std::string token;
  std::vector<std::string> accounts;

 private:
  struct Call {
    std::string name;
    std::string event;
    server::HttpRequest request;
    std::optional<server::HttpResponse> answer;
  };

  void send(server::Router& router, const std::string& name, const std::string& method,
            const std::string& route, const json& body = json::object());
  void create(server::Router& router);
  void type_result(server::Router& router);
  void hear(const Call& call, const json& answer);
  void note_round(const std::string& event, const json& round);

  Dice& dice_;
  Teller tell_;
  std::list<Call> calls_;
  /// The present event, and what was last read of it.
  std::string event_;
  json shown_;
  /// Each game of a board as it was shown, by its event, round, board and `nth`.
  std::map<std::tuple<std::string, int, int, int>, json> games_;
};

}  // namespace crownhead::faults
