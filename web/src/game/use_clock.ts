import type { Colour, TimeControl } from "../net/protocol";
import type { GameView } from "./live_game";
import { useCountdown } from "./use_countdown";

export const tenths_below_ms = 10_000;

/** Time is low in the last eighth, but never before the last minute or after the last ten seconds. */
function low_below_ms(control: TimeControl, colour: Colour): number {
  if ("days" in control) return 60_000;
  const { initial } = "initial" in control ? control : control[colour];
  return Math.min(Math.max((initial * 1000) / 8, tenths_below_ms), 60_000);
}

/**
 * The milliseconds that one side has left, and those of its delay, which run out first. The server keeps the clocks;
 * this only counts on from what it last said.
 */
export function useClock(
  { state, timed_at }: GameView,
  colour: Colour,
): { left: number; delay: number; running: boolean; low: boolean } {
  const running = state.status === "playing" && Boolean(state.clock_running) && state.turn === colour;
  const step = (ms: number) => (ms < tenths_below_ms ? 100 : 1000);
  const since = running ? timed_at : null;
  const time = state.clock?.[colour] ?? 0;
  const free = running ? (state.delay_left ?? 0) : 0;
  const delay = useCountdown(free, since);
  const left = Math.min(useCountdown(time + free, since, step), time);
  const low = state.time_control !== null && left < low_below_ms(state.time_control, colour);
  return { left, delay, running, low };
}
