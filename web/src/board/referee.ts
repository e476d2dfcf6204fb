// Asks the server which rule forbids a move that was tried on the board, where the legal moves do not show it.
import { fetch_position } from "../net/api";
import { Refusal, type Move, type Variant } from "../net/protocol";
import { cause_of, word } from "../text/refusals";
import { lay_out, squares_between } from "./geometry";
import { capture_range } from "./move_entry";
import { path_of, typeset } from "./notation";
import type { Attempt } from "./refusal";

/** The server's other refusals say no more than the board does by itself. */
const telling_keys = new Set([
  "rules.man_moves_sideways",
  "rules.king_in_line",
  "rules.man_captures_backward",
  "rules.man_captures_king",
  "rules.no_diagonal_capture",
  "rules.king_must_land",
  "rules.king_lands_right_behind",
  "rules.king_halts_behind_king",
  "rules.king_captures_first",
  "rules.king_captures_equal",
  "rules.more_kings",
  "rules.king_taken_sooner",
]);

/** The squares of the move that the player seems to mean, or null if it is not one to ask about. */
export function meant_move(variant: Variant, legal: Move[], attempt: Attempt): string[] | null {
  const { pieces, path, to } = attempt;
  if (to === undefined) return likeliest_jump(variant, attempt);
  if (pieces.has(to) && path.length === 1) return variant.line_moves ? pushed_line(variant, attempt, to) : null;

  // The first jump of a round trip, taken the wrong way round, is also the last stop of the right way.
  const loop = legal
    .map(({ move }) => path_of(move).reverse())
    .find((back) => back[0] === path[0] && back.at(-1) === path[0] && back[1] === to);
  if (loop && path.length === 1) return loop;

  const geometry = lay_out(variant, variant.first);
  const passed = squares_between(geometry, path.at(-1)!, to);
  const sideways = geometry.cells.get(path[0]!)?.row === geometry.cells.get(to)?.row && passed?.length === 0;
  const leaps = passed?.some((square) => pieces.has(square));
  return capture_range(legal) || leaps || (variant.line_moves && sideways) ? [...path, to] : null;
}

/** A man that is dropped on one of its own side means their line to move, to the first empty square beyond. */
function pushed_line(variant: Variant, { pieces, path: [from = ""] }: Attempt, onto: string): string[] | null {
  const geometry = lay_out(variant, variant.first);
  const is_own = (square: string) => pieces.get(square)?.colour === pieces.get(from)?.colour;
  const end = [...geometry.cells.keys()].find((square) => {
    const passed = squares_between(geometry, from, square);
    return !pieces.has(square) && passed?.includes(onto) && passed.every(is_own);
  });
  return end && !pieces.get(from)?.king ? [from, end] : null;
}

/** Of the jumps that a piece seems to have, the one that the most variants allow. */
function likeliest_jump(variant: Variant, { pieces, path: [from = ""] }: Attempt): string[] | null {
  const piece = pieces.get(from);
  if (!piece) return null;
  const geometry = lay_out(variant, piece.colour);
  const start = geometry.cells.get(from)!;
  const jumps = [...geometry.cells].flatMap(([to, { row, column }]) => {
    const passed = pieces.has(to) ? [] : (squares_between(geometry, from, to) ?? []);
    const victim = pieces.get(passed.pop() ?? "");
    if (!victim || victim.colour === piece.colour) return [];
    if (passed.some((square) => !piece.king || pieces.has(square))) return [];
    const askew = variant.squares === "all" && row !== start.row && column !== start.column;
    const doubts = [askew, !piece.king && row > start.row, !piece.king && victim.king, passed.length > 0];
    return { to, doubts: doubts.filter(Boolean).length };
  });
  const [best] = jumps.sort((a, b) => a.doubts - b.doubts);
  return best ? [from, best.to] : null;
}

/** The rule against these squares as a move, or null if the server names none or does not answer. */
export async function rule_against(variant: Variant, fen: string, squares: string[]): Promise<string | null> {
  try {
    await fetch_position(variant.id, fen, [squares.join(squares.length > 2 ? "x" : "-")]);
    return null;
  } catch (error) {
    const cause = error instanceof Refusal ? cause_of(error) : undefined;
    return cause && telling_keys.has(cause.key ?? "") ? typeset(word(cause)) : null;
  }
}
