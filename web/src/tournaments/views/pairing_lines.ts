// Turns pairings into the lines of a table.
import type { BoardGame, Pairing } from "../model";
import { is_match } from "./meetings";

/** A plain board, a whole match, or one game of a match. */
export type PairingLine =
  { kind: "board" | "game"; pairing: Pairing; game: BoardGame } | { kind: "match"; pairing: Pairing; game?: undefined };

export function lines_of(boards: Pairing[]): PairingLine[] {
  return boards.flatMap((pairing): PairingLine[] => {
    if (!is_match(pairing)) return pairing.games.map((game) => ({ kind: "board", pairing, game }));
    return [{ kind: "match", pairing }, ...pairing.games.map((game) => ({ kind: "game" as const, pairing, game }))];
  });
}

/** "4", or "4.2" for the second game of a match. */
export function board_label({ kind, pairing: { board }, game }: PairingLine): string {
  return kind === "game" ? `${board}.${game.nth}` : String(board);
}
