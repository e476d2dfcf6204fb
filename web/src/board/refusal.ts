// Why a piece that the player tried may not move so, as far as the list of legal moves shows it.
import board_text from "#text/board";
import type { Move, Variant } from "../net/protocol";
import { sentences } from "../text/language";
import type { Geometry } from "./geometry";
import { capture_range, origins } from "./move_entry";
import type { Pieces } from "./position";

export interface Attempt {
  pieces: Pieces;
  /** Where the piece stands, then each landing square that has been entered. */
  path: string[];
  /** Where it was sent from there, unless it was only picked up. */
  to?: string;
}

export function explain_refusal(variant: Variant, geometry: Geometry, legal: Move[], attempt: Attempt): string {
  const due = capture_range(legal);
  const frisian = variant.family === "frisian";
  if (due) return frisian ? explain_frisian_capture(legal, attempt) : explain_capture(...due);
  return frisian && is_barred_king(geometry, legal, attempt) ? board_text.king_must_rest : board_text.cannot_move;
}

function explain_capture(fewest: number, most: number): string {
  return fewest > 1 && fewest === most ? board_text.must_capture_many({ pieces: most }) : board_text.must_capture;
}

function explain_frisian_capture(legal: Move[], { pieces, path: [square = ""] }: Attempt): string {
  const is_king = (at: string) => pieces.get(at)?.king === true;
  const { captures } = legal[0]!;
  const kings = captures.filter(is_king).length;
  const men = captures.length - kings;
  const haul = kings === 0 ? "men" : men === 0 ? "kings" : "kings_and_men";
  return sentences(
    board_text[`must_take_${haul}`]({ kings, men }),
    (kings > 0 || men > 1) && board_text.worth_of_a_king,
    !is_king(square) && [...origins(legal)].every(is_king) && board_text.king_takes_first,
  );
}

/** A king that has room to move, but no legal move, has made its three moves in a row. */
function is_barred_king(geometry: Geometry, legal: Move[], { pieces, path: [square = ""] }: Attempt): boolean {
  const cell = geometry.cells.get(square);
  if (!cell || !pieces.get(square)?.king || origins(legal).has(square)) return false;
  return [...geometry.cells].some(
    ([name, { row, column }]) =>
      Math.abs(row - cell.row) === 1 && Math.abs(column - cell.column) === 1 && !pieces.has(name),
  );
}
