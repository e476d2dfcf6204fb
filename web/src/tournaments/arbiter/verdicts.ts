// The results that an arbiter can enter, with their keys and their names.
import arbiter_text from "#text/arbiter";
import type { BoardGame, Settings } from "../model";
import { game_points, result_text } from "../wording";
import type { Desk } from "./desk";
import { line_number, type Line } from "./lines";
import type { Verdict } from "./result_queue";

export const verdicts = {
  white: { result: "white", forfeit: false },
  draw: { result: "draw", forfeit: false },
  black: { result: "black", forfeit: false },
  black_forfeits: { result: "white", forfeit: true },
  white_forfeits: { result: "black", forfeit: true },
  both_forfeit: { result: "none", forfeit: true },
  cleared: { result: null, forfeit: false },
} satisfies Record<string, Verdict>;

export const played = ["white", "draw", "black"] as const;

/** The key of a played result is the points of the player on the left, and 5 for a half. */
export function key_of(verdict: Verdict, settings: Settings): string {
  return String(game_points(verdict, settings)?.[0]).replace("0.", "");
}

const fixed_keys = new Map<string, Verdict>([
  ["=", verdicts.draw],
  ["+", verdicts.black_forfeits],
  ["-", verdicts.white_forfeits],
  ["x", verdicts.both_forfeit],
  ["delete", verdicts.cleared],
  ["backspace", verdicts.cleared],
]);

export function verdict_of_key(key: string, settings: Settings): Verdict | undefined {
  const by_points = played.map((name) => verdicts[name]).find((verdict) => key_of(verdict, settings) === key);
  return by_points ?? fixed_keys.get(key.toLowerCase());
}

export function verdict_text({ tournament }: Desk, verdict: Verdict): string {
  return result_text(verdict, tournament.settings) || arbiter_text.no_result;
}

export function state_text(desk: Desk, game: BoardGame): string {
  return game.playing ? arbiter_text.in_play : verdict_text(desk, game);
}

/** "Board 7: Ann – Bob". */
export function line_title({ name }: Desk, line: Line): string {
  return arbiter_text.line({ board: line_number(line), white: name(line.game.white), black: name(line.game.black) });
}
