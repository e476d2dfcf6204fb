// Taking a player to their game in a tournament, whose first move is due whether they are there or not.
import { game_path } from "../game/table";
import type { OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { address, navigate, question_before } from "../shell/router";
import { withdraw_question } from "../ui/confirm";
import { is_correspondence } from "./clocks";
import { in_view, is_shown } from "./in_view";
import { ended_games, fetches, is_running, own_games } from "./own_games";
import { seen } from "./seen";

/** The time to take in how one game ended, before the next takes its place. */
const result_ms = 2500;

let showing_result: number | undefined;

/** A game that began while the player was in another is gone to when that one ends. */
export function follow_rounds(): void {
  // One who connects after the start is called before the page has the list of their games.
  let called_to: string | undefined;
  const answer_call = () => {
    const game = own_games.value.find(({ id }) => id === called_to);
    if (game) called_to = undefined;
    if (game?.tournament) take_to_board(game);
  };
  socket.events.add((event) => {
    if (event.type !== "paired") return;
    called_to = event.game;
    answer_call();
  });
  fetches.add(answer_call);
  ended_games.changes.add((ended) => {
    if (ended.length === 0) return;
    clearTimeout(showing_result);
    showing_result = setTimeout(() => {
      showing_result = undefined;
      for (const game of own_games.value) if (game.tournament && !(game.id in seen.value)) take_to_board(game);
    }, result_ms);
  });
}

export function take_to_board(game: OwnGame): void {
  if (game.status !== "playing" || (showing_result && in_view.value) || !may_go_to(game)) return;
  withdraw_question();
  navigate(game_path(game.id));
}

function may_go_to({ id, tournament, time_control }: OwnGame): boolean {
  const { pathname } = address.value;
  // A projector may be driven by the account of somebody who plays.
  if (/^\/tournaments\/.*\/projector/.test(pathname)) return false;
  // A page with unsaved work stays. The card's link asks before it leaves.
  if (!in_view.value && question_before(new URL(game_path(id), address.value))) return false;
  // There are days to find a correspondence game, so it takes only one who is waiting for it.
  if (is_correspondence(time_control) && pathname !== `/tournaments/${tournament}`) return false;
  return !own_games.value.some((game) =>
    is_shown(game.id)
      ? game.status === "playing" && !is_correspondence(game.time_control)
      : is_running(game) && game.tournament !== tournament,
  );
}
