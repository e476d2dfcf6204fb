// The board always renders the true position. Motion is worked out afterwards, from what was shown before.
import type { Move, Variant } from "../net/protocol";
import { prefers_reduced_motion } from "../settings";
import { play_sound } from "../sound";
import type { Geometry } from "./geometry";
import { line_between, line_of } from "./lines";
import { path_of } from "./notation";
import { pieces_after, squares_of, type Piece, type Pieces } from "./position";

export interface Scene {
  pieces: Pieces;
  last_move?: Move | null;
  /** The path of a half-entered move. */
  entered: string[];
  /** The pieces that it has jumped, where those leave at once. */
  lifted: string[];
}

export interface Motion {
  /** Each ends on the square where the piece now stands. */
  slides: string[][];
  /** Whether the slides are the steps of one line of men. */
  in_line?: boolean;
  /** What the sliding piece is doing, if it goes forward. */
  sound?: "move" | "capture";
  /** Pieces just taken, each with the number of jumps until it is passed. */
  taken?: Map<string, Piece & { jump: number }>;
  /** Whether each of those goes as soon as it is passed. */
  lifts?: boolean;
  crowned?: string;
}

const fade_ms = 200;

function hop_ms(hops: number): number {
  return Math.min(220, 1500 / hops);
}

/** How long a move takes to show. */
export function duration_ms(move: string): number {
  const hops = path_of(move).length - 1;
  return prefers_reduced_motion() ? 0 : hops * hop_ms(hops) + fade_ms;
}

function same_squares(a: Pieces, b: Pieces): boolean {
  return a.size === b.size && [...a].every(([square, { colour }]) => b.get(square)?.colour === colour);
}

/** A slide of one square for each man of a line. */
function steps_along(line: string[]): string[][] {
  return line.slice(1).map((square, i) => [line[i]!, square]);
}

export function plan_motion(variant: Variant, before: Scene, after: Scene): Motion {
  const done = Math.max(before.entered.length - 1, 0);
  const lifts = variant.lifts_at_once;
  function take(captures: string[], skipped: number): Motion["taken"] {
    const taken: Motion["taken"] = new Map();
    captures.forEach((square, i) => {
      const piece = before.pieces.get(square);
      if (piece && !before.lifted.includes(square)) taken.set(square, { ...piece, jump: i + 1 - skipped });
    });
    return taken;
  }

  if (same_squares(before.pieces, after.pieces)) {
    if (after.entered.length > done + 1)
      return { slides: [after.entered.slice(done)], sound: "capture", taken: take(after.lifted, done), lifts };
    const cancelled = done > 0 && after.entered.length <= 1;
    return { slides: cancelled ? [[...before.entered].reverse()] : [] };
  }

  const move = after.last_move;
  if (move && same_squares(pieces_after(before.pieces, move), after.pieces)) {
    const path = path_of(move.move);
    const skipped = before.entered[0] === path[0] ? done : 0;
    const crowns = after.pieces.get(path.at(-1)!)?.king && !before.pieces.get(path[0]!)?.king;
    const crowned = crowns ? path.at(-1) : undefined;
    const line = line_of(variant, before.pieces, move.move);
    if (line.length > 0) return { slides: steps_along(line), in_line: true, sound: "move", crowned };
    const sound = move.captures.length > 0 ? "capture" : "move";
    return { slides: [path.slice(skipped)], sound, taken: take(move.captures, skipped), lifts, crowned };
  }

  // A step back or an undo: slide a side's piece or line if it is plain which one it was.
  const slides = (["white", "black"] as const).flatMap((colour) => {
    const [was, is] = [squares_of(before.pieces, colour), squares_of(after.pieces, colour)];
    const left = was.filter((square) => !is.includes(square));
    const came = is.filter((square) => !was.includes(square));
    if (left.length !== 1 || came.length !== 1) return [];
    const line = line_between(variant, after.pieces, left[0]!, came[0]!);
    return line.length > 0 ? steps_along(line) : [[...left, ...came]];
  });
  return { slides };
}

/** `dropped` is the square to which a hand has already carried a piece. The rest of a line still has to move. */
export function play_motion(board: Element, geometry: Geometry, motion: Motion, dropped: string | null): void {
  const still = prefers_reduced_motion();
  const find = (square: string, part: string) => board.querySelector(`[data-square="${square}"] ${part}`);
  const hops = (motion.slides[0]?.length ?? 1) - 1;
  const carried = dropped !== null && !motion.in_line;
  const hop = still || carried ? 0 : hop_ms(hops);
  const travel = hops * hop;

  if (motion.sound && !board.hasAttribute("data-silent")) {
    for (let i = hop ? 1 : hops; i <= hops; i++) play_sound(motion.sound, i * hop * 0.95);
    if (motion.crowned) play_sound("crown", travel + 60);
  }
  if (still) return;

  for (const path of carried ? [] : motion.slides) {
    const cells = path.flatMap((square) => geometry.cells.get(square) ?? []);
    const end = cells.at(-1);
    if (!end?.square || end.square === dropped) continue;
    const frames = cells.map(({ row, column }) => ({
      transform: `translate(${(column - end.column) * 100}%, ${(row - end.row) * 100}%)`,
      zIndex: 4,
      easing: "cubic-bezier(0.4, 0, 0.2, 1)",
    }));
    find(end.square, "[data-piece]")?.animate(frames, travel);
  }
  for (const [square, { jump }] of motion.taken ?? []) {
    const duration = travel + fade_ms;
    const at = (jumps: number) => Math.max(jumps * hop, 0) / duration;
    const gone = { opacity: 0, transform: "scale(0.7)" };
    const leaving = motion.lifts
      ? [{ ...gone, offset: Math.min(at(jump - 0.5) + fade_ms / duration, 1) }]
      : [
          { opacity: 0.4, offset: at(jump) },
          { opacity: 0.4, offset: at(hops), transform: "none" },
        ];
    const frames = [{ opacity: 1 }, { opacity: 1, offset: at(jump - 0.5), transform: "none" }, ...leaving, gone];
    find(square, ".taken")?.animate(frames, duration);
  }
  if (motion.crowned) {
    const frames = [
      { opacity: 0, transform: "translateY(-35%) scale(1.6)" },
      { opacity: 1, transform: "none" },
    ];
    find(motion.crowned, ".crown")?.animate(frames, {
      delay: travel,
      duration: 320,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}
