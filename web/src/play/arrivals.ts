// Going to a game that begins, and leaving one that is running.
import play_text from "#text/play";
import { game_path, table } from "../game/table";
import type { GameState, Terms } from "../net/protocol";
import { socket } from "../net/socket";
import type { FieldsOf } from "../net/wire";
import { address, ask_before_leaving, navigate } from "../shell/router";
import { play_sound } from "../sound";
import { confirm, withdraw_question } from "../ui/confirm";
import { report } from "../ui/notice";
import { is_correspondence, is_real_time } from "./clocks";
import { in_view, is_shown, shows } from "./in_view";
import { boards_in, is_running, own_games, starts } from "./own_games";
import { take_to_board } from "./rounds";

/**
 * Takes the player to a game of theirs as it starts, unless that would break into another. A pairing, an accepted
 * challenge or invitation, a rematch and a seating by the operator all arrive as the `state` of a game that has just
 * begun. A tab that did not ask for the game gets only a notice. Wherever the page stays, the tray shows the way.
 */
export function follow_arrivals(): void {
  const begun = new Set<string>();
  socket.events.add((event) => {
    if (event.type !== "state" || event.status !== "playing" || event.opponent !== "person" || !event.you) return;
    const { game, ply, opening_plies } = event;
    if (begun.has(game) || event.tournament) return;
    begun.add(game);
    if (ply >= opening_plies + 2 || !(is_shown(game) || may_go_to(event))) return;
    // A question from before the game would cover its board, and a yes would leave it.
    withdraw_question();
    if (!is_shown(game)) navigate(game_path(game));
  });
  starts.add((game) => {
    // A game on the board chimes by itself, and all the games of a tournament chime as one.
    const first = own_games.value.find(({ tournament }) => tournament && tournament === game.tournament) ?? game;
    if (!is_shown(game.id) && first.id === game.id) play_sound("start");
    if (game.tournament) take_to_board(game);
  });

  ask_before_leaving((to) => {
    const game = in_view.value;
    const to_next_board = boards_in(own_games.value, game?.tournament).some(({ id }) => to.pathname === game_path(id));
    return game && is_own_running(game) && !shows(to, game.game) && !to_next_board
      ? {
          title: play_text.own_leave_title,
          help: play_text.own_leave_help,
          yes: play_text.own_leave_yes,
          no: play_text.own_leave_no,
        }
      : null;
  });
  addEventListener("beforeunload", (event) => {
    if (is_own_running(table.value?.current?.state)) event.preventDefault();
  });
}

/** Takes a seek or a challenge and goes to the game. Amid a game in real time it asks first, or else stays. */
export async function take_up<T extends "accept_seek" | "answer_challenge">(
  terms: Terms,
  type: T,
  fields: FieldsOf<T>,
): Promise<void> {
  const stays = is_playing_besides("") && !is_real_time(terms.clock);
  if (
    is_playing_besides("") &&
    !stays &&
    !(await confirm({
      title: play_text.own_second_game_title,
      help: play_text.own_second_game_help,
      yes: play_text.own_second_game_yes,
    }))
  )
    return;
  try {
    const { game } = await socket.request(type, fields);
    if (game && !stays && address.value.pathname !== game_path(game)) navigate(game_path(game));
  } catch (error) {
    report(error);
  }
}

function is_own_running(state?: GameState): boolean {
  return Boolean(state?.you && is_running(state) && !table.value?.recipe);
}

/** Whether a clock of the player's may be running, in any game but this one. */
function is_playing_besides(id: string): boolean {
  const on_table = table.value?.current?.state;
  if (on_table?.game !== id && is_own_running(on_table)) return true;
  return own_games.value.some((game) => game.id !== id && is_running(game));
}

function may_go_to({ game, time_control }: GameState): boolean {
  if (is_playing_besides(game)) return false;
  const shown = in_view.value;
  // There are days to find a correspondence game, so it takes only one who is waiting for it.
  if (is_correspondence(time_control)) {
    return address.value.pathname.startsWith("/lobby") || (shown?.status === "over" && shown.next_game === game);
  }
  // With no clock, the opponent may well be sitting there too.
  return !(shown?.you && shown.status === "playing" && shown.opponent === "person" && !shown.time_control);
}
