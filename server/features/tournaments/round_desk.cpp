#include "server/features/tournaments/round_desk.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "competition/validity.hpp"
#include "db/entrants.hpp"
#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/writing.hpp"

namespace crownhead::server {
namespace {

using Pairs = RoundDesk::Pairs;

std::optional<Pairs> read_pairs(protocol::Fields& in, std::string_view field) {
  auto boards = in.objects(field);
  if (!boards) return std::nullopt;
  Pairs pairs;
  for (protocol::Fields& board : *boards) {
    const EntrantId white = entrant_id(board.needed_text("white"));
    pairs.emplace_back(white, entrant_id(board.needed_text("black")));
  }
  return pairs;
}

RoundDesk::Pairing read_pairing(protocol::Fields& in) {
  RoundDesk::Pairing pairing{read_pairs(in.need("boards"), "boards").value_or(Pairs{}),
                             read_entrants(in, "byes"), read_pairs(in, "was")};
  const auto bye = read_entrant(in, "bye");
  if (bye && std::ranges::find(pairing.byes, bye) == pairing.byes.end()) pairing.byes.push_back(*bye);
  if (pairing.boards.empty()) in.refuse("tournament.no_boards"_key);
  return pairing;
}

Answer<const db::Round*> last_round(const View& view, std::int64_t number) {
  const db::Round* round = view.round(number);
  if (round == nullptr) return not_found("tournament.no_round"_key);
  if (round != &view.rounds.back()) return conflict("tournament.not_last_round"_key);
  return round;
}

/// The event, in whose last round the seats that a team could not fill count as no result.
competition::Event event_as_played(const View& view) {
  competition::Event event = view.event;
  if (!view.format().has_matches()) return event;
  for (const db::Board& board : view.rounds.back().boards) {
    const auto is_untouched = [](const db::BoardGame& game) {
      return !game.result || !game.white || !game.black;
    };
    if (std::ranges::all_of(board.games, is_untouched))
      std::ranges::fill(event.rounds.back().boards[board.number - 1].games, competition::Game{});
  }
  return event;
}

Answer<db::Round> round_by_hand(const View& view, std::int64_t number, const RoundDesk::Pairing& pairing) {
  const auto old = last_round(view, number);
  if (!old) return old.error();
  if (!view.format().has_rounds()) return conflict("tournament.wrong_system"_key);
  Pairs pairs;
  std::map<std::pair<EntrantId, EntrantId>, const db::Board*> boards;
  for (const db::Board& board : (*old)->boards)
    boards.emplace(pairs.emplace_back(board.white, board.black), &board);
  if (pairing.was && pairing.was != pairs) return conflict("tournament.pairing_changed"_key);
  const auto paired = pair_last_round_by_hand(event_as_played(view), pairing.boards, pairing.byes);
  if (!paired) return refusal_for(paired.error(), view);

  competition::Round wanted = *paired;
  for (const db::Mark& mark : (*old)->marks) {
    if (view.entrant(mark.entrant)->is_team != view.format().has_matches())
      wanted.absent.push_back(mark.entrant);
  }
  db::Round round = BoardMaker{view, wanted.absent}.round((*old)->number, wanted, (*old)->started);
  round.opening = (*old)->opening;
  for (db::Board& board : round.boards) {
    const auto kept = boards.find({board.white, board.black});
    if (kept == boards.end()) continue;
    board.awarded_to = kept->second->awarded_to;
    board.games = kept->second->games;
    for (db::BoardGame& game : board.games) {
      if (std::exchange(game.board, board.number) != board.number) game.version = view.tournament.version + 1;
    }
  }
  return round;
}

/// A latecomer who is given a board is in time for that round. A table or a bracket is not drawn again for
/// them.
void admit_latecomers(db::Connection& connection, const View& view, const db::Round& round) {
  if (view.format().system != db::System::swiss && view.format().system != db::System::keizer) return;
  std::set<EntrantId> paired;
  for (const db::Board& board : round.boards) paired.insert({board.white, board.black});
  for (const db::Mark& mark : round.marks) {
    if (mark.kind != db::Mark::absent) paired.insert(mark.entrant);
  }
  for (const EntrantId id : paired) {
    db::Entrant entrant = *view.entrant(id);
    if (std::exchange(entrant.first_round, round.number) > round.number)
      db::save_entrant(connection, entrant);
  }
}

std::optional<Refusal> refuse_taking_back(const View& view, std::int64_t number) {
  const auto round = last_round(view, number);
  if (!round) return round.error();
  if (view.format().has_rounds()) {
    const auto earlier = take_back_last_round(event_as_played(view));
    return earlier ? std::nullopt : std::optional{refusal_for(earlier.error(), view)};
  }
  for (const db::Board& board : (*round)->boards) {
    if (board.games.front().result)
      return refusal_for({competition::Fault::Kind::round_has_results, board.white}, view);
  }
  return std::nullopt;
}

}  // namespace

RoundDesk::RoundDesk(Api& api, const Online& online, Registry& registry, Pairer& pairer, Director& director)
    : online_(online), registry_(registry), pairer_(pairer), director_(director) {
  Router& routes = api.routes;
  const auto settled = [this](Call& call, Task<> change) {
    return director_.settled(call.path("id"), std::move(change)).map(empty_response);
  };
  routes
      .add("POST", "/api/v1/tournaments/{id}/rounds", Access::organiser,
           [this](Call& call) {
             protocol::Fields& in = call.body_if_any();
             return pair(call.caller, call.path("id"),
                         {read_entrants(in, "absent"), in.flag("start").value_or(true)},
                         in.integer("number", 1, competition::max_rounds + 1))
                 .map([](std::string json) { return HttpResponse{.status = 201, .body = std::move(json)}; });
           })
      .most_body_bytes = most_tournament_bytes;
  routes
      .add("PUT", "/api/v1/tournaments/{id}/rounds/{round}", Access::organiser,
           [this](Call& call) {
             return pair_by_hand(call.caller, call.path("id"), call.path_number("round"),
                                 read_pairing(call.body()))
                 .map(json_response);
           })
      .most_body_bytes = most_tournament_bytes;
  routes.add("DELETE", "/api/v1/tournaments/{id}/rounds/{round}", Access::organiser,
             [this, settled](Call& call) {
               return settled(call, take_back(call.caller, call.path("id"), call.path_number("round")));
             });
  routes.add("POST", "/api/v1/tournaments/{id}/rounds/{round}/start", Access::organiser,
             [this, settled](Call& call) {
               return settled(call, start(call.caller, call.path("id"), call.path_number("round")));
             });
  routes.add("PUT", "/api/v1/tournaments/{id}/rounds/{round}/grants/{entrant}", Access::organiser,
             [this, settled](Call& call) {
               return settled(call, grant(call.caller, call.path("id"), call.path_number("round"),
                                          entrant_id(call.path("entrant")),
                                          call.body().number("points", 0, competition::max_keizer_value)));
             });
}

Task<std::string> RoundDesk::settled_round(Caller by, std::string id, std::int64_t number) {
  co_await director_.settle(id);
  co_return co_await registry_.read(by, id,
                                    [&](db::Connection&, const SharedView& view) -> Answer<std::string> {
                                      if (view->round(number) == nullptr) return has_moved_on();
                                      JsonWriter out;
                                      write_round(out, view->plan(), *view->round(number));
                                      return out.take();
                                    });
}

Task<std::string> RoundDesk::pair(Caller by, std::string id, Pairer::Wish wish,
                                  std::optional<std::int64_t> meant) {
  co_await registry_.with_view(id, [&](const View& view) {
    const std::int64_t next = std::ssize(view.rounds) + 1;
    if (meant.value_or(next) != next)
      return ready<Nothing>(conflict("tournament.other_round"_key, {{"round", next - 1}}));
    meant = next;
    return pairer_.pair_round(by, view, wish);
  });
  co_return co_await settled_round(by, id, *meant);
}

Task<std::string> RoundDesk::pair_by_hand(Caller by, std::string id, std::int64_t number, Pairing pairing) {
  std::vector<std::string> told;
  co_await registry_.with_view(id, [&](const View& view) {
    auto round = round_by_hand(view, number, pairing);
    if (!round) return ready<Nothing>(round.error());
    return registry_.change_from(
        by, view, [&, round = std::move(*round)](db::Connection& connection, db::Tournament& tournament) {
          db::delete_round(connection, view.rounds.back(), &round);
          db::insert_round(connection, round);
          admit_latecomers(connection, view, round);
          note_act(connection, by, tournament, {"change_pairing", round.number});
          told = notify_of_round(connection, view, round, &view.rounds.back());
        });
  });
  for (const std::string& account : told) online_.tell_changed(account, "notices");
  co_return co_await settled_round(by, id, number);
}

Task<> RoundDesk::take_back(Caller by, std::string id, std::int64_t number) {
  std::vector<std::string> told;
  co_await registry_.with_view(id, [&](const View& view) {
    if (auto refusal = refuse_taking_back(view, number)) return ready<Nothing>(*refusal);
    return registry_.change_from(by, view, [&](db::Connection& connection, db::Tournament& tournament) {
      const db::Round& round = view.rounds.back();
      db::delete_round(connection, round);
      db::reopen_round(connection, round);
      tournament.held = tournament.plan.automatic;
      tournament.ended = false;
      if (round.number == 1) tournament.started_at = tournament.ends_at = std::nullopt;
      note_act(connection, by, tournament, {"take_back", round.number});
      told = notify_of_round(connection, view, {round.tournament, round.number}, &round);
    });
  });
  for (const std::string& account : told) online_.tell_changed(account, "notices");
  co_return Nothing{};
}

Task<> RoundDesk::start(Caller by, std::string id, std::int64_t number) {
  co_return co_await registry_.with_view(
      id, [&](const View& view) { return pairer_.start_round(by, view, number); });
}

Task<> RoundDesk::grant(Caller by, std::string id, std::int64_t number, EntrantId entrant,
                        std::optional<double> points) {
  co_return co_await registry_.with_view(id, [&](const View& view) {
    if (view.round(number) == nullptr) return ready<Nothing>(not_found("tournament.no_round"_key));
    if (view.entrant(entrant) == nullptr) return ready<Nothing>(not_found("tournament.no_entrant"_key));
    if (!view.format().has_rounds() || view.format().system == db::System::knockout)
      return ready<Nothing>(conflict("tournament.wrong_system"_key));
    competition::Event event = view.event;
    if (points) event.rounds[number - 1].grants = {{entrant, *points}};
    if (const auto fault = check_event(event)) return ready<Nothing>(refusal_for(*fault, view));
    return registry_.change_from(by, view, [&](db::Connection& connection, db::Tournament& tournament) {
      db::set_grant(connection, *view.round(number), entrant, points);
      note_act(connection, by, tournament,
               {.action = "grant",
                .round = view.round(number)->number,
                .entrant = entrant,
                .after = points ? fmt::format("{}", *points) : ""});
    });
  });
}

}  // namespace crownhead::server
