import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import game_text from "#text/game";
import { side_name } from "../board/wording";
import type { Colour } from "../net/protocol";
import { variant_of } from "../net/variants";
import { play_sound } from "../sound";
import { clock_tenths, clock_time } from "./clock_face";
import type { GameView } from "./live_game";
import { tenths_below_ms, useClock } from "./use_clock";

/** One side's time. The player is warned once a game that theirs is low. */
export function Clock({ view, colour }: { view: GameView; colour: Colour }): JSX.Element | null {
  const { state } = view;
  const { left, delay, running, low } = useClock(view, colour);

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
        aria-label={game_text.clock_label({ side: side_name(variant_of(state.variant), colour) })}
      >
        {clock_time(left)}
        {left < tenths_below_ms && <span class="tenths">{clock_tenths(left)}</span>}
        {delay > 0 && <small class="delay">{game_text.clock_delay({ seconds: Math.ceil(delay / 1000) })}</small>}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {urgent && game_text.clock_low}
      </span>
    </>
  );
}
