import type { GameState, Terms, TimeControl } from "../net/protocol";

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
