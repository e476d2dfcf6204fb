import { useState } from "preact/hooks";
import board_text from "#text/board";
import type { Colour, Move, Variant } from "../net/protocol";
import { line_between, line_of, push_of } from "./lines";
import { advance, candidates, capture_range, marks_of, origins, type Entry, type Mark } from "./move_entry";
import { path_of } from "./notation";
import type { Pieces } from "./position";
import { useRefusal, type Judge } from "./use_refusal";

/** A move entered before the player's turn: its first and last square. Nothing here can tell if it will be legal. */
export interface Premove {
  squares: string[] | null;
  set: (squares: string[] | null) => void;
}

export interface MoveInput {
  entry: Entry | null;
  marks: Record<string, Mark>;
  /** Whether there is anything for `cancel` to undo. */
  begun: boolean;
  /** What to tell the player on the board. */
  advice: string | null;
  /** Whether the player just tried something that the rules forbid. */
  refused: boolean;
  /** Whether the piece on a square is the player's to pick up. */
  owns: (square: string) => boolean;
  /** A click on a square. The answer is where the piece in hand now stands, if one is. */
  choose: (square: string) => string | null;
  /** Lets the piece in hand go on a square. The answer is whether it may stay there. */
  drop: (square: string) => boolean;
  cancel: () => void;
}

/** The player's progress towards one of `legal`. With no legal moves, a piece of `side` can still be held ready. */
export function useMoveInput(
  variant: Variant,
  pieces: Pieces,
  legal: Move[],
  side: Colour | undefined,
  judge: Judge,
  on_move?: (move: Move) => void,
  premove?: Premove,
): MoveInput {
  const [held, hold] = useState<(Entry & { pieces: Pieces }) | null>(null);
  const refusal = useRefusal(pieces, judge);

  const movers = origins(legal);
  const mover = pieces.get([...movers][0] ?? "")?.colour ?? side;
  const owns = (square: string) => mover !== undefined && pieces.get(square)?.colour === mover;
  const holds_good = (entry: Entry & { pieces: Pieces }) =>
    (entry.pieces === pieces || (entry.path.length === 1 && !entry.goal)) &&
    (legal.length > 0 ? candidates(legal, entry).length > 0 : entry.path.length === 1 && owns(entry.path[0]!));
  const entry = held && holds_good(held) ? held : null;
  if (held && !entry) hold(null);

  const due = capture_range(legal);
  const refused = refusal.attempt !== null && legal.length > 0;
  const under_way = entry !== null && (entry.path.length > 1 || entry.goal !== undefined);

  function set_entry(next: Entry | null): string | null {
    hold(next && { ...next, pieces });
    refusal.forget();
    premove?.set(null);
    return next?.path.at(-1) ?? null;
  }

  function queue(square: string): null {
    set_entry(null);
    if (entry) premove?.set([entry.path[0]!, square]);
    return null;
  }

  /** The piece in hand, or one that was just refused when it was picked up, cannot go to a square. */
  function refuse_going(to: string): void {
    const picked = refusal.attempt?.to === undefined ? refusal.attempt : null;
    const path = (entry ?? picked)?.path;
    if (path && legal.length > 0) refusal.refuse({ pieces, path, to }, !entry || (due !== null && !under_way));
  }

  function go_on(square: string): Move | Entry | null {
    const next = entry && advance(legal, entry, square);
    if (next) set_entry("path" in next ? next : null);
    if (next && "move" in next) on_move?.(next);
    return next;
  }

  function choose(square: string): string | null {
    const next = go_on(square);
    if (next) return "path" in next ? next.path.at(-1)! : null;
    if (square === entry?.path.at(-1)) return set_entry(null);
    if (movers.has(square) || (legal.length === 0 && owns(square))) return set_entry({ path: [square] });
    if (premove) return queue(square);
    set_entry(null);
    if (legal.length > 0 && !under_way && owns(square)) refusal.refuse({ pieces, path: [square] }, true);
    else refuse_going(square);
    return null;
  }

  function drop(square: string): boolean {
    // Only a drag pushes a line. A click on the next man picks that one up, as it does in every variant.
    const push = entry && push_of(variant, pieces, legal, [entry.path[0]!, square]);
    const next = go_on(push ? path_of(push.move)[1]! : square);
    if (!next) refuse_going(square);
    if (premove) queue(square);
    return next !== null && ("move" in next || next.path.at(-1) === square);
  }

  function advice(): string | null {
    if (refused && refusal.words) return refusal.words;
    if (entry?.goal) return board_text.which_way({ square: entry.goal });
    return under_way ? board_text.keep_jumping : null;
  }

  function marks(): Record<string, Mark> {
    const shown: Record<string, Mark> = {};
    if (entry) {
      for (const { move } of candidates(legal, entry))
        for (const square of line_of(variant, pieces, move).slice(1)) shown[square] = "line";
      return { ...shown, ...marks_of(legal, entry) };
    }
    if (refused) for (const square of legal.flatMap(({ captures }) => captures)) shown[square] = "victim";
    if (refused || due) for (const square of movers) shown[square] = "ring";
    const [from = "", to = ""] = premove?.squares ?? [];
    for (const square of [...(premove?.squares ?? []), ...line_between(variant, pieces, from, to)])
      shown[square] = "premove";
    return shown;
  }

  const begun = Boolean(entry ?? premove?.squares);
  const cancel = () => set_entry(null);
  return { entry, begun, marks: marks(), advice: advice(), refused, owns, choose, drop, cancel };
}
