// Narrows the server's list of legal paths down to one, a square at a time.
import type { Move } from "../net/protocol";
import { is_one_move, path_of } from "./notation";

export interface Entry {
  /** The chosen piece's square, then each landing square so far. */
  path: string[];
  /** The final square, once it has been chosen and several captures end there. */
  goal?: string;
}

export function candidates(legal: Move[], entry: Entry): Move[] {
  return legal.filter(({ move }) => {
    const path = path_of(move);
    return entry.path.every((square, i) => path[i] === square) && (!entry.goal || path.at(-1) === entry.goal);
  });
}

/** What choosing `square` leads to: a whole move, a longer entry, or null if the piece cannot go there. */
export function advance(legal: Move[], entry: Entry, square: string): Move | Entry | null {
  const open = candidates(legal, entry);
  const depth = entry.path.length;
  const onward = open.filter(({ move }) => path_of(move)[depth] === square);
  const ending = open.filter(({ move }) => path_of(move).at(-1) === square);
  const whole = onward.find(({ move }) => path_of(move).length === depth + 1);
  // Where the choice of capture is free, a longer way round may end on the same square as a single jump.
  if (whole) return entry.goal || is_one_move(ending) ? whole : settle(ending, square);
  if (onward.length > 0) return entry.goal ? settle(onward, entry.goal) : { path: [...entry.path, square] };
  return ending.length > 0 ? settle(ending, square) : null;
}

/** The move, if these paths to `goal` are all one; otherwise the entry at the square where they part. */
function settle(moves: Move[], goal: string): Move | Entry {
  if (is_one_move(moves)) return moves[0]!;
  const paths = moves.map(({ move }) => path_of(move));
  const first = paths[0]!;
  const fork = first.findIndex((square, i) => paths.some((path) => path[i] !== square));
  return { path: first.slice(0, fork), goal };
}

/**
 * `target` ends a move, `step` is a landing square on the way, `victim` would be taken, `jumped` has been,
 * `line` is a man that would advance with the chosen one, `ring` draws the eye to a piece, and `premove` is a square
 * of a move that waits for its turn.
 */
export type Mark = "target" | "step" | "victim" | "jumped" | "line" | "ring" | "premove";

export function marks_of(legal: Move[], entry: Entry): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  const open = candidates(legal, entry);
  const depth = entry.path.length;
  for (const { captures } of open)
    captures.forEach((square, i) => (marks[square] = i < depth - 1 ? "jumped" : "victim"));
  for (const { move } of open) marks[path_of(move).at(-1)!] = "target";
  for (const path of open.map(({ move }) => path_of(move))) if (path.length > depth + 1) marks[path[depth]!] = "step";
  return marks;
}

/** The pieces that an entry has jumped so far, in order. */
export function jumped_in(legal: Move[], entry: Entry): string[] {
  return candidates(legal, entry)[0]?.captures.slice(0, entry.path.length - 1) ?? [];
}

/** The squares of the pieces that may move. */
export function origins(legal: Move[]): Set<string> {
  return new Set(legal.map(({ move }) => path_of(move)[0]!));
}

/** The fewest and the most pieces that a legal move takes, or null if no capture is due. */
export function capture_range(legal: Move[]): [fewest: number, most: number] | null {
  const counts = legal.map(({ captures }) => captures.length);
  return counts[0] ? [Math.min(...counts), Math.max(...counts)] : null;
}
