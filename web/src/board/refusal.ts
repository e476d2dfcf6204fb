// Why a piece that the player tried may not move so, as far as the list of legal moves shows it.
import type { Move, Variant } from "../net/protocol";
import { board_text } from "../text/board";
import type { Geometry } from "./geometry";
import { capture_range, origins } from "./move_entry";
import type { Pieces } from "./position";

export interface Attempt {
  pieces: Pieces;
  /** Where the piece stands. */
  square: string;
}

export function explain_refusal(variant: Variant, geometry: Geometry, legal: Move[], attempt: Attempt): string {
  const due = capture_range(legal);
  const frisian = variant.id === "frisian";
  if (due) return frisian ? explain_frisian_capture(legal, attempt) : board_text.must_capture(...due);
  return frisian && is_barred_king(geometry, legal, attempt) ? board_text.king_must_rest : board_text.cannot_move;
}

function explain_frisian_capture(legal: Move[], { pieces, square }: Attempt): string {
  const is_king = (at: string) => pieces.get(at)?.king === true;
  const { captures } = legal[0]!;
  const kings = captures.filter(is_king).length;
  const value = board_text.must_take_most_value(kings, captures.length - kings);
  return !is_king(square) && [...origins(legal)].every(is_king) ? `${value} ${board_text.king_takes_first}` : value;
}

/** A king that has room to move, but no legal move, has made its three moves in a row. */
function is_barred_king(geometry: Geometry, legal: Move[], { pieces, square }: Attempt): boolean {
  const cell = geometry.cells.get(square);
  if (!cell || !pieces.get(square)?.king || origins(legal).has(square)) return false;
  return [...geometry.cells].some(
    ([name, { row, column }]) =>
      Math.abs(row - cell.row) === 1 && Math.abs(column - cell.column) === 1 && !pieces.has(name),
  );
}
