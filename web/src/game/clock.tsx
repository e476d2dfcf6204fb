import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Colour } from "../net/protocol";
import { play_sound } from "../sound";
import { clock_text } from "../text/online";
import { side_name } from "../text/terms";
import type { GameView } from "./live_game";
import { tenths_below_ms, useClock } from "./use_clock";

/** One side's time. The player is warned once a game that theirs is low. */
export function Clock({ view, colour }: { view: GameView; colour: Colour }): JSX.Element | null {
  const { state } = view;
  const { left, running, low } = useClock(view, colour);

  const urgent = low && running && state.you === colour;
  const warned_in = useRef("");
  useEffect(() => {
    if (!urgent || warned_in.current === state.game) return;
    warned_in.current = state.game;
    play_sound("hurry");
  }, [urgent, state.game]);

  if (!state.clock) return null;
  return (
    <>
      <span
        class={`clock${running ? " running" : ""}${low ? " low" : ""}`}
        role="timer"
        aria-label={clock_text.label(side_name(state.variant, colour))}
      >
        {clock_text.time(left)}
        {left < tenths_below_ms && <span class="tenths">{clock_text.tenths(left)}</span>}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {urgent && clock_text.low}
      </span>
    </>
  );
}
