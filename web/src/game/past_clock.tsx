import type { JSX } from "preact";
import game_text from "#text/game";
import { turn_of } from "../board/position";
import { side_name } from "../board/wording";
import type { Colour } from "../net/protocol";
import { variant_of } from "../net/variants";
import { Clock } from "./clock";
import { clock_time } from "./clock_face";
import type { GameView } from "./live_game";

/** The time that a side began with, in milliseconds. A file gives it in a tag such as `4800+60` or `50/4800`. */
function first_time({ state: { time_control: control }, notes }: GameView, colour: Colour): number | undefined {
  if (control) {
    return "days" in control
      ? control.days * 86_400_000
      : ("initial" in control ? control : control[colour]).initial * 1000;
  }
  const names = ["timecontrol", `timecontrol${colour}`];
  const tag = notes.tags?.find(([name]) => names.includes(name.toLowerCase()));
  const seconds = /^(?:\d+\/)?(\d+)(?:\+\d+)?$/.exec(tag?.[1] ?? "")?.[1];
  return seconds === undefined ? undefined : Number(seconds) * 1000;
}

/** The last time that is known of a side after `ply` plies. */
function time_after(view: GameView, colour: Colour, ply: number): number | undefined {
  const starts = turn_of(view.state.initial_fen) === colour;
  for (let i = ply - 1; i >= 0; i--) {
    const { clock, mover_clock } = view.plies[i] ?? {};
    const time = clock?.[colour] ?? ((i % 2 === 0) === starts ? mover_clock : undefined);
    if (time !== undefined) return time;
  }
  return first_time(view, colour);
}

/** A side's time at the move on the board, in an import or a game that is over. Otherwise its running clock. */
export function ClockAt({ view, colour, ply }: { view: GameView; colour: Colour; ply: number }): JSX.Element {
  const { state, plies } = view;
  const past = state.status === "over" && (state.opponent === "import" || ply < state.ply);
  if (!past || !plies.some((one) => Boolean(one?.clock) || one?.mover_clock !== undefined)) {
    return <Clock view={view} colour={colour} />;
  }
  const time = time_after(view, colour, ply);
  return (
    <span
      class="clock"
      role="timer"
      aria-label={game_text.clock_label({ side: side_name(variant_of(state.variant), colour) })}
    >
      {time === undefined ? "–:––" : clock_time(time)}
    </span>
  );
}
