import { useEffect, useMemo } from "preact/hooks";
import { own_games } from "../../play/own_games";
import { navigate } from "../../shell/router";
import { Store, useStore } from "../../store";
import type { GameView } from "../live_game";
import { game_path } from "../table";
import { waiting_boards } from "./waiting_boards";

/** The time to see one's own move land, and to take in a result. */
const move_ms = 600;
const result_ms = 2500;

/** It goes on while the host looks at other pages. */
const waiting = new Store(waiting_boards([], own_games.value));
own_games.changes.add((games) => waiting.set(waiting_boards(waiting.value, games)));

/** The board that the host has last picked from the strip. */
let picked = "";

/** Goes to a board, and stays there until the host has moved on it. Back skips the boards in between. */
export function pick_board(game: string): void {
  picked = game;
  navigate(game_path(game), { replace: true });
}

/** The ply at which the host may be taken on from a board at which they have just arrived. */
function stays_until({ game, status, ply, turn, you, offers }: GameView["state"]): number {
  if (status === "over") return Infinity;
  if (turn === you) return ply + 1;
  return game === picked || (offers.draw && offers.draw !== you) ? ply + 2 : 0;
}

/** Takes a simul's host to the one of these games that has waited longest, once they are done with the one in view. */
export function useHostRound(games: string[], view: GameView, just_ended: boolean, looking_back: boolean): void {
  const { state, pending } = view;
  const next = useStore(waiting).find(({ id }) => games.includes(id))?.id;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- It is settled on arrival.
  const until = useMemo(() => stays_until(state), [state.game]);
  const done = (just_ended || state.ply >= until) && !pending && !looking_back && !state.paused;
  const target = done && next !== state.game ? next : undefined;

  useEffect(() => {
    if (!target) return;
    const timer = setInterval(
      () => {
        const line = document.querySelector<HTMLInputElement>(".chat input")?.value;
        if (line || document.querySelector("dialog[open], .report-form")) return;
        picked = "";
        navigate(game_path(target), { replace: true });
      },
      just_ended ? result_ms : move_ms,
    );
    return () => clearInterval(timer);
  }, [target, just_ended]);
}
