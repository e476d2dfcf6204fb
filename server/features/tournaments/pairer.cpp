#include "server/features/tournaments/pairer.hpp"

#include <algorithm>
#include <set>

#include "competition/round_robin.hpp"
#include "db/entrants.hpp"
#include "db/notices.hpp"
#include "db/players.hpp"
#include "db/tournament_rounds.hpp"
#include "server/features/tournaments/plan.hpp"
#include "server/live/ballot.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

Refusal pairer_is_busy() { return {Code::unavailable, "tournament.busy"_key}; }

competition::Board simul_board(const View& view, EntrantId guest, int number) {
  const db::HostColour colour = view.plan().host_colour;
  const bool white =
      colour == db::HostColour::white || (colour == db::HostColour::alternate && number % 2 == 1);
  return {white ? *view.host->id : guest, white ? guest : *view.host->id};
}

/// Brings the entrants in line with new rounds, of which `last` is the last.
void close_entries(db::Connection& connection, const View& view, const std::vector<EntrantId>& absent,
                   int last) {
  if (!view.format().has_rounds()) {
    for (const EntrantId id : absent) db::set_absent(connection, id, true);
    return;
  }
  for (const db::Entrant& entrant : view.entrants) {
    if (entrant.absent) db::set_absent(connection, *entrant.id, false);
    if (view.misses_the_draw(entrant)) db::delete_entrant(connection, entrant);
  }
  db::set_first_round_after(connection, view.tournament.id, *view.entrants.back().id, last + 1);
}

Answer<std::vector<competition::Round>> next_rounds(const View& view, const std::vector<EntrantId>& absent) {
  using competition::Fault;
  const db::Format& format = view.format();
  if (view.stage == competition::Stage::over) return refusal_for({Fault::Kind::event_over}, view);
  if (!format.has_rounds() && !view.rounds.empty()) return conflict("tournament.begun"_key);
  std::vector<competition::Round> rounds(1);
  if (format.system == db::System::arena) return rounds;
  if (format.system == db::System::simul) {
    std::vector<competition::Board>& boards = rounds.front().boards;
    for (const db::Entrant& guest : view.entrants) {
      if (&guest != view.host && !guest.withdrawn && std::ranges::find(absent, guest.id) == absent.end())
        boards.push_back(simul_board(view, *guest.id, static_cast<int>(boards.size()) + 1));
    }
    if (boards.empty() || view.host->withdrawn) return refusal_for({Fault::Kind::too_few_players}, view);
    return rounds;
  }
  const competition::Event event = view.event_to_draw();
  if (format.order != db::Order::by_rounds) {
    auto rest = pair_remaining_rounds(event);
    if (!rest || rest->empty())
      return refusal_for(rest ? Fault{Fault::Kind::round_in_play} : rest.error(), view);
    return std::move(*rest);
  }
  std::vector<EntrantId> excused = absent;
  std::erase_if(excused, [&](EntrantId id) { return view.entrant(id)->is_team != format.has_matches(); });
  auto next = pair_next_round(event, excused);
  if (!next) return refusal_for(next.error(), view);
  next->absent = absent;
  rounds.front() = std::move(*next);
  return rounds;
}

Answer<std::vector<db::Round>> make_rounds(const View& view, const Pairer::Wish& wish) {
  const std::set<EntrantId> named(wish.absent.begin(), wish.absent.end());
  if (std::ranges::any_of(named, [&](EntrantId id) { return view.entrant(id) == nullptr; }))
    return bad_request("tournament.no_entrant"_key);
  std::vector<EntrantId> absent;
  for (const db::Entrant& entrant : view.entrants) {
    if (!entrant.withdrawn && (entrant.absent || named.contains(*entrant.id))) absent.push_back(*entrant.id);
  }
  const auto paired = next_rounds(view, absent);
  if (!paired) return paired.error();
  const bool by_rounds = view.format().order == db::Order::by_rounds;
  const BoardMaker maker{view, by_rounds ? absent : std::vector<EntrantId>{}};
  const bool started = wish.start || view.format().system == db::System::arena;
  std::vector<db::Round> rounds;
  for (const competition::Round& round : *paired)
    rounds.push_back(maker.round(static_cast<int>(view.rounds.size() + rounds.size()) + 1, round, started));
  return rounds;
}

Answer<std::vector<db::Board>> make_boards(const View& view, const std::vector<EntrantId>& waiting) {
  const BoardMaker maker{view};
  const db::Round& round = view.rounds.front();
  std::vector<db::Board> boards;
  const auto next = [&] { return static_cast<int>(round.boards.size() + boards.size()) + 1; };
  if (view.host != nullptr) {
    for (const EntrantId guest : waiting)
      boards.push_back(maker.board(round, next(), simul_board(view, guest, next())));
    return boards;
  }
  const auto games = pair_arena(view.arena, waiting, {});
  if (!games) return refusal_for(games.error(), view);
  for (const competition::ArenaGame& game : *games)
    boards.push_back(maker.board(round, next(), {game.white, game.black}));
  return boards;
}

}  // namespace

BoardMaker::BoardMaker(const View& view, const std::vector<EntrantId>& absent) : view_(view) {
  if (!view.format().has_matches()) return;
  teams_ = view.teams_in_order();
  const std::set<EntrantId> away(absent.begin(), absent.end());
  for (competition::Team& team : teams_)
    std::erase_if(team.players,
                  [&](EntrantId id) { return away.contains(id) || view.entrant(id)->withdrawn; });
}

db::Round BoardMaker::round(int number, const competition::Round& paired, bool started) const {
  const std::string& id = view_.tournament.id;
  db::Round made{id, number, started, view_.format().moves};
  // An arena's players would soon know one ballot by heart, so there each game draws its own.
  if (view_.plan().terms.random_opening && view_.format().system != db::System::arena)
    made.opening = moves_in(draw_opening(random_below));
  for (const competition::Board& one : paired.boards)
    made.boards.push_back(board(made, static_cast<int>(made.boards.size()) + 1, one));
  for (const EntrantId entrant : paired.byes) made.marks.push_back({id, number, db::Mark::bye, entrant});
  for (const EntrantId entrant : paired.absent) made.marks.push_back({id, number, db::Mark::absent, entrant});
  for (const auto& [entrant, points] : paired.grants)
    made.marks.push_back({id, number, db::Mark::grant, entrant, points});
  return made;
}

db::Board BoardMaker::board(const db::Round& round, int number, const competition::Board& paired) const {
  db::Board made{round.tournament, round.number, number, paired.white, paired.black};
  std::vector<competition::MatchSeats> seats;
  if (view_.format().has_matches()) {
    const auto team = [&](EntrantId id) {
      return *std::ranges::lower_bound(teams_, id, {}, &competition::Team::id);
    };
    seats = *seat_match(team(paired.white), team(paired.black), view_.format().games_a_board());
  }
  for (std::size_t index = 0; index < paired.games.size(); ++index) {
    if (index == seats.size())
      seats.push_back(
          {index == 0 ? paired.white : paired.black, index == 0 ? paired.black : paired.white, {}});
    if (paired.games[index].result) seats[index].game = paired.games[index];
    made.games.push_back(game(made, seats[index], round.started && view_.format().order != db::Order::free));
  }
  return made;
}

bool BoardMaker::plays_online(std::optional<EntrantId> white, std::optional<EntrantId> black) const {
  return view_.plan().venue == db::Venue::online && white && black && view_.entrant(white)->account &&
         view_.entrant(black)->account;
}

db::BoardGame BoardMaker::game(const db::Board& board, const competition::MatchSeats& seats, bool due) const {
  return {.tournament = board.tournament,
          .round = board.round,
          .board = board.number,
          .nth = static_cast<int>(board.games.size()) + 1,
          .white = seats.white,
          .black = seats.black,
          .online = plays_online(seats.white, seats.black),
          .due = due && !seats.game.result,
          .result = seats.game.result,
          .forfeit = seats.game.forfeit,
          .ended_at = seats.game.result ? std::optional{unix_now()} : std::nullopt,
          .version = view_.tournament.version + 1};
}

void extend_tie(db::Board& board, const db::Tournament& tournament) {
  const bool swapped = board.games.size() % 2 == 1;
  board.games.push_back({.tournament = board.tournament,
                         .round = board.round,
                         .board = board.number,
                         .nth = static_cast<int>(board.games.size()) + 1,
                         .white = swapped ? board.black : board.white,
                         .black = swapped ? board.white : board.black,
                         .play_off = true,
                         .online = board.games.front().online,
                         .due = true,
                         .version = tournament.version + 1});
}

std::vector<std::string> notify_of_round(db::Connection& connection, const View& view, const db::Round& round,
                                         const db::Round* before) {
  // For each player, their opponent, or nothing with a bye.
  const auto seats_in = [&](const db::Round* which) {
    std::map<EntrantId, std::optional<EntrantId>> seats;
    if (which == nullptr) return seats;
    for (const db::Mark& mark : which->marks) {
      if (mark.kind == db::Mark::bye && view.format().order == db::Order::by_rounds)
        seats.emplace(mark.entrant, std::nullopt);
    }
    for (const db::Board& board : which->boards) {
      for (const db::BoardGame& game : board.games) {
        if (!game.result && game.white && game.black)
          seats.insert({{*game.white, game.black}, {*game.black, game.white}});
      }
    }
    return seats;
  };
  const auto known = seats_in(before);
  const auto time = time_of_round(view.plan(), round.number);
  std::vector<std::string> told;
  const auto seats = seats_in(&round);
  for (const auto& [id, opponent] : known) {
    const auto& account = view.entrant(id)->account;
    if (!account || (seats.contains(id) && seats.at(id) == opponent)) continue;
    db::drop_pairing_notices(connection, *account, round.tournament);
    told.push_back(*account);
  }
  for (const auto& [id, opponent] : seats) {
    const db::Entrant* entrant = view.entrant(id);
    if (!entrant->account || entrant == view.host || (known.contains(id) && known.at(id) == opponent))
      continue;
    auto other = opponent ? view.entrant(opponent)->account : std::nullopt;
    if (opponent && !other) {
      const db::Player named = stand_in(*view.entrant(opponent));
      db::add_player(connection, named);
      other = named.id;
    }
    db::add_notice(connection, {.player = *entrant->account,
                                .kind = opponent ? "paired" : "bye",
                                .at = unix_now(),
                                .other = other,
                                .until = time > unix_now() && !round.started ? time : std::nullopt,
                                .text = view.plan().name,
                                .tournament = round.tournament});
    told.push_back(*entrant->account);
  }
  return told;
}

Task<> Pairer::pair_round(Caller by, const View& view, Wish wish) {
  Worker& worker = view.player_count > largest_small_field ? large_worker_ : worker_;
  const auto rounds = co_await worker.perform([&] { return make_rounds(view, wish); }, pairer_is_busy);
  std::vector<std::string> told;
  co_await registry_.change(
      by, view.tournament.id,
      [&](db::Connection& connection, db::Tournament& tournament) -> std::optional<Refusal> {
        // A large field is never still, so those who come or go meanwhile count as having done so afterwards.
        if (tournament.ended || db::has_acts_beside_entries(connection, tournament.id, view.last_act))
          return has_moved_on();
        for (const db::Round& round : rounds) db::insert_round(connection, round);
        close_entries(connection, view, wish.absent, rounds.back().number);
        // A round that the organiser wants to look over must not start at once because its time has passed.
        const auto time = time_of_round(view.plan(), rounds.front().number);
        tournament.held = !rounds.front().started && view.plan().automatic && time && *time <= unix_now();
        if (!tournament.started_at) tournament.started_at = unix_now();
        if (view.format().system == db::System::arena) {
          tournament.ends_at = unix_now() + view.plan().duration;
          if (tournament.paused_at) tournament.paused_at = unix_now();
        }
        note_act(connection, by, tournament,
                 {view.format().has_rounds() ? "pair" : "start", rounds.front().number});
        told = notify_of_round(connection, view, rounds.front());
        return std::nullopt;
      });
  for (const std::string& account : told) online_.tell_changed(account, "notices");
  co_return Nothing{};
}

Task<> Pairer::start_round(Caller by, const View& view, std::int64_t number) {
  if (view.round(number) == nullptr) co_return not_found("tournament.no_round"_key);
  if (view.round(number)->started) co_return Nothing{};
  co_return co_await registry_.change_from(
      by, view, [&](db::Connection& connection, db::Tournament& tournament) {
        const db::Order order = view.format().order;
        for (const db::Round& round : view.rounds) {
          if (!round.started && (round.number == number || order != db::Order::by_rounds))
            db::start_round(connection, tournament.id, round.number, order != db::Order::free);
        }
        tournament.held = false;
        note_act(connection, by, tournament, {"start", view.round(number)->number});
      });
}

Task<bool> Pairer::pair_waiting(const View& view, std::vector<EntrantId> waiting) {
  const auto boards = co_await worker_.perform([&] { return make_boards(view, waiting); }, pairer_is_busy);
  if (boards.empty()) co_return false;
  // An arena's version never stands still, so this looks at just what could spoil the new boards.
  co_return co_await registry_.change(
      the_operator(), view.tournament.id,
      [&](db::Connection& connection, db::Tournament& tournament) -> Answer<bool> {
        const bool is_arena = view.host == nullptr;
        if (is_arena ? tournament.ended || tournament.paused_at ||
                           tournament.started_at != view.tournament.started_at
                     : tournament.version != view.tournament.version)
          return has_moved_on();
        int number = boards.front().number;
        for (db::Board board : boards) {
          const auto is_in = [&](EntrantId id) {
            const auto entrant = db::load_entrant(connection, tournament.id, id);
            return entrant && !entrant->withdrawn;
          };
          if (!is_in(board.white) || !is_in(board.black)) continue;
          board.number = board.games.front().board = number++;
          db::save_board(connection, board);
        }
        return true;
      });
}

}  // namespace crownhead::server
