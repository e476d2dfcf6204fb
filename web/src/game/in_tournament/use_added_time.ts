import { useEffect, useRef } from "preact/hooks";
import tournament_game_text from "#text/tournament_game";
import { notify } from "../../ui/notice";
import type { GameView } from "../live_game";

const sides = ["white", "black"] as const;
/** The running clock can be off by the network's delay. */
const slack_ms = 3000;

/** The sides whose clocks have gained in one step that was neither a move nor a pause. No event names them. */
function sides_given_time({ state: old, timed_at }: GameView, now: GameView): (typeof sides)[number][] {
  const { game, seq, ply, status, paused, clock } = now.state;
  const same = game === old.game && ply === old.ply && status === "playing" && !paused === !old.paused;
  if (!same || seq !== old.seq + 1 || now.timed_at === timed_at) return [];
  const spent = Math.max(0, now.timed_at - timed_at - (old.delay_left ?? 0));
  return sides.filter((side) => {
    const gain = (clock?.[side] ?? 0) - (old.clock?.[side] ?? 0);
    return old.clock_running && old.turn === side ? gain + spent > slack_ms : gain > 0;
  });
}

/** Tells a player why a clock has jumped. */
export function useAddedTime(view: GameView): void {
  const last = useRef(view);
  useEffect(() => {
    const [side, other] = sides_given_time(last.current, view);
    last.current = view;
    const { you } = view.state;
    if (side && you) notify(tournament_game_text.time_added({ to: other ? "both" : side === you ? "you" : "them" }));
  }, [view]);
}
