import { lay_out } from "../board/geometry";
import { pieces_of, turn_of, write_fen, type Piece } from "../board/position";
import type { Variant } from "../net/protocol";

/** A position being edited. It need not be one that the server would accept. */
export interface SetUp {
  variant: Variant;
  fen: string;
}

/** Puts `piece` on a square, or empties it if the piece is null or is there already. */
export function with_piece({ variant, fen }: SetUp, square: string, piece: Piece | null): SetUp {
  const pieces = pieces_of(fen);
  const old = pieces.get(square);
  if (!piece || (old?.colour === piece.colour && old.king === piece.king)) pieces.delete(square);
  else pieces.set(square, piece);
  return { variant, fen: write_fen(turn_of(fen), pieces) };
}

/** What two variants must share for a position to be the same in both. */
const board_fields = ["size", "rows", "squares", "notation", "mirrored", "first", "first_square"] as const;

/**
 * Keeps a changed position if the other variant has the same squares, and otherwise starts from its first one.
 * Kings become men where there are none.
 */
export function with_variant(old: SetUp, variant: Variant): SetUp {
  const same_squares = board_fields.every((key) => old.variant[key] === variant[key]);
  if (!same_squares || old.fen === old.variant.start_fen) return { variant, fen: variant.start_fen };
  return { variant, fen: variant.kings ? old.fen : old.fen.replaceAll("K", "") };
}

/** Whether the editor itself could have written this FEN. Any other spelling is for the server to read. */
export function is_plain({ variant, fen }: SetUp): boolean {
  const pieces = pieces_of(fen);
  const { cells } = lay_out(variant, "white");
  return write_fen(turn_of(fen), pieces) === fen && [...pieces.keys()].every((square) => cells.has(square));
}

/** Whether a text is meant as a whole FEN, and not as a part of one. The server says if it is a good one. */
export function is_whole_fen(text: string): boolean {
  return /^["“]?[WB]\s*:[^:]*:/i.test(typed_fen(text));
}

/** The FEN in a pasted text, which may be a whole PDN tag. */
export function typed_fen(text: string): string {
  return (/FEN\s*["“]([^"”]*)/i.exec(text)?.[1] ?? text).trim();
}
