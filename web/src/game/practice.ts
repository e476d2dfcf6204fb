// The player's game against the CPU or on one device. There is one at a time: starting another ends it.
import { fetch_game } from "../net/api";
import { is_cpu, is_refusal, type GameState } from "../net/protocol";
import { socket } from "../net/socket";
import { load, save } from "../storage";
import { report } from "../ui/notice";
import type { LiveGame } from "./live_game";

export function is_open_practice(state?: GameState): state is GameState {
  return state?.status === "playing" && state.opponent !== "person" && state.you !== null;
}

/** Its id, or "". It is kept while the player watches other games, or plays a person. */
export function saved_practice(): string {
  return load("practice", { id: "" }).id;
}

/** Keeps that id in step with a game on the board. */
export function follow_practice(game: LiveGame): void {
  if (!is_open_practice(game.current?.state)) forget(game.id);
  else if (!game.recipe) save("practice", { id: game.id });
}

function forget(id: string): void {
  if (saved_practice() === id) save("practice", {});
}

/** The saved game, if it is still open and still this player's. Fails with a `Refusal` if the server cannot say. */
export async function fetch_practice(): Promise<GameState | undefined> {
  const id = saved_practice();
  if (!id) return undefined;
  const state = await fetch_game(id).catch((error: unknown) => {
    if (!is_refusal(error, "not_found")) throw error;
    return undefined;
  });
  if (is_open_practice(state)) return state;
  forget(id);
  return undefined;
}

/** Whether the player has made a move of their own in it. */
export function has_own_move({ ply, opening_plies, turn, you }: GameState): boolean {
  return ply - opening_plies >= (turn === you ? 2 : 1);
}

/** Whether the server has stored the game, or is about to. One that it has not will be forgotten by itself. */
export function leaves_a_trace({ recipe, current }: LiveGame): boolean {
  return (
    !recipe || (current !== null && (current.pending !== null || is_cpu(current.state.players[current.state.turn])))
  );
}

/** Ends it as unfinished. */
export async function abandon(id: string): Promise<void> {
  try {
    await socket.request("abandon", { game: id });
  } catch (error) {
    if (!is_refusal(error, "game_over") && !is_refusal(error, "not_found")) return report(error);
  }
  forget(id);
}
