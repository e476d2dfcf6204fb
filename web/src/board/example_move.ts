import type { Variant } from "../net/protocol";
import { lay_out } from "./geometry";
import { pieces_of } from "./position";

/** A first move of the variant, to show how its moves are written: the step that gets nearest the centre. */
export function example_move(variant: Variant): string {
  const { width, height, rows, cells } = lay_out(variant, variant.first);
  const pieces = pieces_of(variant.start_fen);
  const steps = [...cells].flatMap(([from, { row, column }]) => {
    if (pieces.get(from)?.colour !== variant.first) return [];
    return (variant.squares === "all" ? [column] : [column - 1, column + 1]).flatMap((ahead) => {
      const to = rows[row - 1]?.[ahead]?.square;
      const distance = Math.hypot(row - 1 - (height - 1) / 2, ahead - (width - 1) / 2);
      return to && !pieces.has(to) ? { move: `${from}-${to}`, distance } : [];
    });
  });
  return steps.reduce((best, step) => (step.distance < best.distance ? step : best)).move;
}
