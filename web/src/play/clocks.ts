import type { GameState, Speed, Terms, TimeControl } from "../net/protocol";

const minutes = (initial: number, increment: number) => ({ initial: initial * 60, increment });

/** The clocks that take one click. */
export const usual_clocks: TimeControl[] = [
  minutes(1, 0),
  minutes(2, 1),
  minutes(3, 0),
  minutes(3, 2),
  minutes(5, 0),
  minutes(5, 3),
  minutes(10, 0),
  minutes(10, 5),
  minutes(15, 10),
  minutes(90, 30),
  { days: 3 },
];

/** Those of a list, which has room for the clocks of serious play too. */
export const listed_clocks: TimeControl[] = [
  ...usual_clocks.filter(is_real_time),
  minutes(80, 60),
  { ...minutes(120, 0), periods: [{ after: 50, time: 3600, every: 25 }] },
  ...usual_clocks.filter(is_correspondence),
];

/** By the time for a game of 40 moves, and that of all later periods. */
export function speed_of(clock: TimeControl): Speed {
  if ("days" in clock) return "correspondence";
  const { initial, increment = 0 } = "initial" in clock ? clock : clock.white;
  const later = (clock.periods ?? []).reduce((sum, { time }) => sum + time, 0);
  const length = (initial + 40 * (increment + (clock.delay ?? 0)) + later) / 60;
  return length < 3 ? "bullet" : length < 8 ? "blitz" : length < 25 ? "rapid" : "classical";
}

export function is_correspondence(clock?: TimeControl | null): boolean {
  return Boolean(clock && "days" in clock);
}

export function is_real_time(clock?: TimeControl | null): boolean {
  return Boolean(clock) && !is_correspondence(clock);
}

export function terms_of(game: Pick<GameState, "variant" | "time_control" | "rated"> & Partial<GameState>): Terms {
  // Between people, only a random opening puts moves on the board before they sit down.
  const opening = game.opponent === "person" && game.opening_plies ? "random" : "standard";
  return { variant: game.variant, clock: game.time_control, rated: game.rated, opening };
}
