#include "server/features/tournaments/agenda.hpp"

#include <algorithm>

#include "competition/knockout.hpp"
#include "server/features/tournaments/pairer.hpp"

namespace crownhead::server {
namespace {

/// After so many, or one that both forfeit, a tie is left to the arbiter.
constexpr int most_automatic_play_offs = 9;
constexpr std::size_t most_paired_at_once = 400;
/// The seconds for which two who have just met wait for other opponents.
constexpr int wait_before_rematch = 10;

}  // namespace

std::optional<std::int64_t> repeat_due(const View& view) {
  if (!view.plan().repeat || view.tournament.next) return std::nullopt;
  return view.status == db::Phase::open ? view.plan().starts_at : 0;
}

std::optional<std::int64_t> round_due(const View& view) {
  if (!view.plan().automatic || view.tournament.held || view.tournament.paused_at) return std::nullopt;
  if (view.stage == competition::Stage::round_in_play && view.rounds.back().started) return std::nullopt;
  return view.next_round_at();
}

std::optional<std::int64_t> next_due(const View& view) {
  std::optional<std::int64_t> earliest = repeat_due(view);
  const auto add = [&](std::optional<std::int64_t> time) {
    if (time && (!earliest || time < earliest)) earliest = time;
  };
  if (view.tournament.paused_at) return earliest;
  add(round_due(view));
  if (view.format().system == db::System::arena && view.status == db::Phase::running) add(0);
  for (const auto& [game, not_before] : view.to_start) add(not_before);
  return earliest;
}

bool needs_play_off(const db::Board& board) {
  return board.games.back().result && is_unsettled_tie(as_board(board));
}

std::vector<db::Board> play_off_changes(const View& view) {
  std::vector<db::Board> changed;
  if (view.format().system != db::System::knockout || view.rounds.empty()) return changed;
  for (db::Board board : view.rounds.back().boards) {
    const db::BoardGame last = board.games.back();
    if (last.play_off && !last.result) {
      board.games.pop_back();
      if (!needs_play_off(board)) changed.push_back(std::move(board));
    } else if (view.plan().play_off && needs_play_off(board) && last.result != competition::Result::none &&
               std::ranges::count(board.games, true, &db::BoardGame::play_off) < most_automatic_play_offs) {
      extend_tie(board, view.tournament);
      changed.push_back(std::move(board));
    }
  }
  return changed;
}

std::vector<EntrantId> ready_to_play(const View& view, std::int64_t now,
                                     const std::function<bool(const std::string& account)>& is_at_hand) {
  const bool is_arena = view.host == nullptr;
  std::vector<const View::Idler*> ready;
  for (const View::Idler& idler : view.idle) {
    if (ready.size() == most_paired_at_once || idler.since + breather > now) break;
    const auto& account = idler.entrant->account;
    if (!is_arena || view.plan().venue == db::Venue::board || (account && is_at_hand(*account)))
      ready.push_back(&idler);
  }
  const bool have_just_met = ready.size() == 2 && ready[1]->last_opponent == ready[0]->entrant->id &&
                             ready[1]->since + wait_before_rematch > now && view.player_count > 2;
  std::vector<EntrantId> ids;
  if (is_arena && (ready.size() < 2 || have_just_met)) return ids;
  for (const View::Idler* idler : ready) ids.push_back(*idler->entrant->id);
  return ids;
}

}  // namespace crownhead::server
