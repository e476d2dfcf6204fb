#include "server/features/tournaments/view.hpp"

#include <algorithm>
#include <set>

#include "competition/field.hpp"
#include "competition/performance.hpp"
#include "competition/ranking.hpp"
#include "competition/standings.hpp"
#include "db/entrants.hpp"
#include "db/tournament_rounds.hpp"
#include "db/tournaments.hpp"
#include "server/features/tournaments/plan.hpp"

namespace crownhead::server {
namespace {

using competition::Fault;
using competition::Stage;

std::vector<competition::Entrant> field_of(const View& view, bool teams) {
  std::vector<competition::Entrant> field;
  for (const db::Entrant& entrant : view.entrants) {
    if (entrant.is_team == teams)
      field.push_back({*entrant.id, entrant.rating, entrant.first_round, entrant.withdrawn});
  }
  return field;
}

competition::Round as_round(const View& view, const db::Round& stored) {
  competition::Round round;
  for (const db::Board& board : stored.boards) round.boards.push_back(as_board(board));
  for (const db::Mark& mark : stored.marks) {
    if (view.entrant(mark.entrant)->is_team != view.format().has_matches()) continue;
    if (mark.kind == db::Mark::grant) round.grants.push_back({mark.entrant, mark.points});
    if (mark.kind == db::Mark::bye) round.byes.push_back(mark.entrant);
    if (mark.kind == db::Mark::absent) round.absent.push_back(mark.entrant);
  }
  return round;
}

/// Each player by their own games alone, in the order of their seeds.
std::vector<StandingRow> tally_players(const View& view) {
  const competition::Field field{field_of(view, false)};
  std::vector<StandingRow> rows;
  std::vector<competition::Performance> performances(field.size());
  for (const int player : field.players()) rows.push_back({view.entrant(field[player].id), 0, player + 1});
  view.each_game([&](const db::BoardGame& game) {
    for (const bool white : {true, false}) {
      const auto own = white ? game.white : game.black;
      if (!own || !game.result || game.late) continue;
      const db::Entrant* opponent = view.entrant(white ? game.black : game.white);
      const int player = field.player(*own);
      rows[player].points += points_for(*game.result, white, view.plan().scoring);
      rows[player].played += int{!game.forfeit};
      performances[player].add({game.result, game.forfeit}, white,
                               opponent != nullptr ? opponent->rating : std::nullopt);
      rows[player].performance = performances[player].rating();
    }
  });
  return rows;
}

void rank_by_points(std::vector<StandingRow>& rows) {
  if (!rows.empty()) competition::rank_by(rows, [](const StandingRow& row) { return row.points; });
  for (int at = 0; at < std::ssize(rows); ++at)
    rows[at].rank = at > 0 && rows[at - 1].points == rows[at].points ? rows[at - 1].rank : at + 1;
}

std::optional<Fault> rank_event(View& view, std::vector<StandingRow> players) {
  const bool matches = view.format().has_matches();
  for (const db::Round& round : view.rounds) view.event.rounds.push_back(as_round(view, round));
  auto standings = standings_of(view.event);
  if (!standings) return standings.error();
  view.stage = *stage_of(view.event);
  std::map<EntrantId, int> matches_played;
  for (const competition::Round& round : view.event.rounds) {
    for (const competition::Board& board : round.boards) {
      const competition::Game outcome = outcome_of(board);
      for (const EntrantId id : {board.white, board.black})
        matches_played[id] += int{outcome.result && !outcome.forfeit};
    }
  }
  for (competition::Standing& row : *standings) {
    const int played = matches ? matches_played[row.entrant] : players[row.seed - 1].played;
    view.standings.push_back({view.entrant(row.entrant), row.rank, row.seed, row.points, row.board_points,
                              played, matches ? std::nullopt : row.performance, std::move(row.tie_breaks)});
  }
  if (!matches) return std::nullopt;
  rank_by_points(view.others = std::move(players));
  std::ranges::sort(view.others, {}, [](const StandingRow& row) {
    return std::tuple{row.entrant->team, row.entrant->place, row.entrant->id};
  });
  return std::nullopt;
}

std::optional<Fault> rank_arena(View& view, const std::vector<StandingRow>& players) {
  using competition::ArenaTime;
  // Whether a game was in time is stored with it, so the arena's own times need only say that.
  view.arena = {ArenaTime{1}, view.plan().scoring, view.event.entrants};
  view.each_game([&](const db::BoardGame& game) {
    view.arena.games.push_back(
        {*game.white, *game.black, {game.result, game.forfeit}, ArenaTime{game.late ? 2 : 0}});
  });
  auto standings = standings_of(view.arena);
  if (!standings) return standings.error();
  const competition::Field field{view.arena.entrants};
  for (competition::ArenaStanding& standing : *standings) {
    StandingRow& row = view.standings.emplace_back(players[field.player(standing.entrant)]);
    row.rank = standing.rank;
    row.points = standing.points;
    row.scores = std::move(standing.scores);
    row.streak = standing.on_streak;
  }
  if (!view.format().team_boards) return std::nullopt;
  const auto teams = arena_team_scores(view.arena, view.teams_in_order(), *view.format().team_boards);
  if (!teams) return teams.error();
  for (const competition::TeamScore& team : *teams)
    view.others.push_back({view.entrant(team.team), team.rank, 0, team.points});
  return std::nullopt;
}

Stage stage_without_rounds(const View& view) {
  const bool is_arena = view.format().system == db::System::arena;
  const auto present = std::ranges::count(view.event.entrants, false, &competition::Entrant::withdrawn);
  if (view.rounds.empty()) return is_arena || present >= 2 ? Stage::ready : Stage::too_few_players;
  if (is_arena) return view.tournament.ended ? Stage::over : Stage::round_in_play;
  bool open = false;
  view.each_game([&](const db::BoardGame& game) { open = open || !game.result; });
  return open ? Stage::round_in_play : Stage::over;
}

void find_games_to_start(View& view) {
  for (const db::Round& round : view.rounds) {
    for (const db::Board& board : round.boards) {
      // The games of a team match are played side by side, and any others one after another.
      std::int64_t not_before = 0;
      for (const db::BoardGame& game : board.games) {
        if (game.waits_to_start()) view.to_start.emplace_back(&game, not_before);
        if (view.format().has_matches()) continue;
        if (!game.result) break;
        not_before = game.ended_at.value_or(0) + breather;
      }
    }
  }
}

void find_idle(View& view) {
  std::map<EntrantId, const db::BoardGame*> last_games;
  std::set<EntrantId> busy;
  view.each_game([&](const db::BoardGame& game) {
    for (const EntrantId id : {*game.white, *game.black}) {
      last_games[id] = &game;
      if (!game.result || view.host != nullptr) busy.insert(id);
    }
  });
  if (view.host != nullptr && view.host->withdrawn) return;
  for (const StandingRow& row : view.standings) {
    const db::Entrant& entrant = *row.entrant;
    if (entrant.withdrawn || entrant.absent || &entrant == view.host || busy.contains(*entrant.id)) continue;
    View::Idler& idler = view.idle.emplace_back(View::Idler{&entrant});
    if (const db::BoardGame* last = last_games[*entrant.id]) {
      idler.since = last->ended_at.value_or(0);
      idler.last_opponent = last->white == entrant.id ? last->black : last->white;
    }
  }
  if (!view.idle.empty())
    competition::rank_by(view.idle, [](const View::Idler& idler) { return -idler.since; });
}

std::optional<Fault> work_out(View& view) {
  const db::Format& format = view.format();
  view.event = {settings_of(view.plan()), field_of(view, format.has_matches())};
  std::vector<StandingRow> players = tally_players(view);
  view.player_count = static_cast<int>(players.size());
  if (format.system == db::System::simul) {
    view.host = &*std::ranges::find(view.entrants, format.host, &db::Entrant::account);
    rank_by_points(view.standings = std::move(players));
  } else if (auto fault =
                 format.has_rounds() ? rank_event(view, std::move(players)) : rank_arena(view, players)) {
    return fault;
  }
  if (!format.has_rounds()) view.stage = stage_without_rounds(view);
  if (view.tournament.ended && view.stage != Stage::round_in_play) view.stage = Stage::over;
  if (!view.rounds.empty()) view.status = db::Phase::running;
  if (view.stage == Stage::over) view.status = db::Phase::finished;

  for (const auto* list : {&view.standings, &view.others}) {
    for (const StandingRow& row : *list) view.rows.emplace(*row.entrant->id, &row);
  }
  view.each_game([&](const db::BoardGame& game) {
    if (game.playing) view.in_play.push_back(&game);
  });
  find_games_to_start(view);
  if (!format.has_rounds() && view.status == db::Phase::running) find_idle(view);
  if (format.system == db::System::arena) {
    std::ranges::sort(view.in_play, {}, [&](const db::BoardGame* game) {
      return std::min(view.row(game->white), view.row(game->black));
    });
  }
  return std::nullopt;
}

}  // namespace

const db::Entrant* View::entrant(std::optional<EntrantId> id) const {
  const auto found = std::ranges::lower_bound(entrants, id, {}, &db::Entrant::id);
  return found != entrants.end() && found->id == id ? &*found : nullptr;
}

const StandingRow* View::row(std::optional<EntrantId> id) const {
  const auto found = rows.find(id.value_or(EntrantId{}));
  return found == rows.end() ? nullptr : found->second;
}

const db::Round* View::round(std::int64_t number) const {
  return number >= 1 && number <= std::ssize(rounds) ? &rounds[number - 1] : nullptr;
}

std::vector<competition::Team> View::teams_in_order() const {
  std::map<EntrantId, std::multimap<int, EntrantId>> places;
  for (const db::Entrant& player : entrants) {
    if (player.team) places[*player.team].emplace(player.place, *player.id);
  }
  std::vector<competition::Team> teams;
  for (const db::Entrant& team : entrants) {
    if (!team.is_team) continue;
    teams.push_back({*team.id});
    for (const auto& [place, player] : places[*team.id]) teams.back().players.push_back(player);
  }
  return teams;
}

bool View::misses_the_draw(const db::Entrant& one) const {
  return one.withdrawn && rounds.empty() && !format().has_matches() &&
         (format().system == db::System::round_robin || format().system == db::System::knockout);
}

competition::Event View::event_to_draw() const {
  competition::Event drawn = event;
  std::erase_if(drawn.entrants,
                [&](const competition::Entrant& one) { return misses_the_draw(*entrant(one.id)); });
  return drawn;
}

std::optional<std::int64_t> View::next_round_at() const {
  const int count = static_cast<int>(rounds.size());
  const bool by_rounds = format().order == db::Order::by_rounds;
  if (stage == Stage::round_in_play && !rounds.back().started)
    return time_of_round(plan(), by_rounds ? count : 1);
  if (stage == Stage::over || (count > 0 && !format().has_rounds())) return std::nullopt;
  const auto set = time_of_round(plan(), count + 1);
  if (count == 0 || stage == Stage::round_in_play || !plan().automatic || tournament.held) return set;
  std::int64_t last_result = 0;
  for (const db::Board& board : rounds.back().boards) {
    for (const db::BoardGame& game : board.games)
      last_result = std::max(last_result, game.ended_at.value_or(0));
  }
  return std::max(set.value_or(0), last_result + plan().interval);
}

Answer<SharedView> load_view(db::Connection& connection, db::Tournament tournament) {
  const auto view = std::make_shared<View>();
  view->entrants = db::load_entrants(connection, tournament.id);
  view->rounds = db::load_rounds(connection, tournament.id);
  for (const auto& act : db::tournament_acts(connection, tournament.id, std::nullopt, 1))
    view->last_act = act.number.value();
  view->called_off = db::called_off_games(connection, tournament.id);
  view->tournament = std::move(tournament);
  if (const auto fault = work_out(*view)) return refusal_for(*fault, *view);
  return SharedView{view};
}

competition::Board as_board(const db::Board& board) {
  competition::Board plain{board.white, board.black, {}, {}, board.awarded_to};
  for (const db::BoardGame& game : board.games)
    (game.play_off ? plain.play_off : plain.games).push_back({game.result, game.forfeit});
  return plain;
}

Refusal refusal_for(const Fault& fault, const View& view) {
  using enum Fault::Kind;
  const db::Entrant* entrant = view.entrant(fault.entrant);
  const protocol::Arguments name{{"name", entrant != nullptr ? entrant->name : ""}};
  const protocol::Arguments limit{{"limit", fault.limit.value_or(0)}};
  switch (fault.kind) {
    case too_many_entrants:
      return conflict("tournament.full"_key, limit);
    case too_many_rounds:
      return conflict("tournament.many_rounds"_key, limit);
    case unknown_entrant:
      return bad_request("tournament.no_entrant"_key);
    case repeated_entrant:
      return bad_request("tournament.named_twice"_key, name);
    case bad_grant:
      return bad_request("tournament.bad_grant"_key, name);
    case no_such_round:
      return not_found("tournament.no_round"_key);
    case no_such_board:
      return not_found("tournament.no_board"_key);
    case round_in_play:
      return conflict("tournament.round_in_play"_key);
    case round_has_results:
      return conflict("tournament.has_result"_key, name);
    case too_few_players:
      return conflict("tournament.too_few"_key);
    case no_pairing:
      return conflict("tournament.no_pairing"_key);
    case event_over:
      return conflict("tournament.over"_key);
    case bad_setting:
    case bad_result:
    case wrong_system:
      break;
  }
  return conflict("tournament.wrong_system"_key);
}

}  // namespace crownhead::server
