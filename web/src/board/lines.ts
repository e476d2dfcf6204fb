// Dameo's lines of men. Such a move is written from the rearmost man to the square that the front one fills.
import type { Move, Variant } from "../net/protocol";
import { lay_out, squares_between } from "./geometry";
import { path_of } from "./notation";
import type { Pieces } from "./position";

/**
 * The squares of a line that advances from `from` to `to`, with both ends. Empty if that is no such move.
 * The men between the ends stand there both before and after it, so `pieces` may be either position.
 */
export function line_between(variant: Variant, pieces: Pieces, from: string, to: string): string[] {
  if (!variant.line_moves) return [];
  const inner = squares_between(lay_out(variant, variant.first), from, to) ?? [];
  const colour = (pieces.get(from) ?? pieces.get(to))?.colour;
  const is_own_man = (square: string) => pieces.get(square)?.colour === colour && pieces.get(square)?.king === false;
  return inner.length > 0 && inner.every(is_own_man) ? [from, ...inner, to] : [];
}

/** The same, for a move as the server writes it. */
export function line_of(variant: Variant, pieces: Pieces, move: string): string[] {
  const [from, to] = move.split("-");
  return from && to ? line_between(variant, pieces, from, to) : [];
}

/** The squares that a move's pieces stand on, in order. */
export function trail_of(variant: Variant, pieces: Pieces, move: string): string[] {
  const line = line_of(variant, pieces, move);
  return line.length > 0 ? line : path_of(move);
}

/** The move in which the man on `from` pushes the one on `onto` ahead of it, if that is legal. */
export function push_of(variant: Variant, pieces: Pieces, legal: Move[], [from, onto]: string[]): Move | undefined {
  return legal.find(({ move }) => path_of(move)[0] === from && line_of(variant, pieces, move).indexOf(onto ?? "") > 0);
}
