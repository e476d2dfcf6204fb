import type { JSX } from "preact";
import board_text from "#text/board";
import type { Geometry } from "./geometry";
import { path_of } from "./notation";
import type { MoveInput } from "./use_move_input";

/** An arrow along each move. */
export function Arrows({ geometry, moves }: { geometry: Geometry; moves: string[] }): JSX.Element {
  return (
    <svg class="arrows" viewBox={`-0.5 -0.5 ${geometry.width} ${geometry.height}`} aria-hidden="true">
      {moves.map((move) => {
        const cells = path_of(move).flatMap((square) => geometry.cells.get(square) ?? []);
        const [from, to] = cells.slice(-2);
        if (!from || !to) return null;
        const degrees = (Math.atan2(to.row - from.row, to.column - from.column) * 180) / Math.PI;
        return (
          <g key={move}>
            <polyline points={cells.map(({ column, row }) => `${column},${row}`).join(" ")} />
            <path d="M.2 0l-.42 .25v-.5z" transform={`translate(${to.column} ${to.row}) rotate(${degrees})`} />
          </g>
        );
      })}
    </svg>
  );
}

/** The row nearest the middle that is well clear of the squares a player is looking at. */
function quiet_row(geometry: Geometry, squares: string[]): number {
  const busy = squares.flatMap((square) => geometry.cells.get(square)?.row ?? []);
  const middle = (geometry.height - 1) / 2;
  const score = (row: number) =>
    Math.min(2, ...busy.map((other) => Math.abs(other - row))) - Math.abs(row - middle) / geometry.height;
  return [...geometry.rows.keys()].reduce((best, row) => (score(row) > score(best) ? row : best));
}

/** Explains a forced capture, or asks for the rest of one, on the board itself. */
export function Advice({ geometry, input }: { geometry: Geometry; input: MoveInput }): JSX.Element {
  const { advice, entry, marks, refused } = input;
  const row = advice ? quiet_row(geometry, [...Object.keys(marks), ...(entry?.path ?? [])]) : 0;
  const percent = (row / (geometry.height - 1)) * 100;
  return (
    <div class="advice" aria-live="polite" style={{ top: `${percent}%`, transform: `translateY(-${percent}%)` }}>
      {advice && (
        <p data-unguarded>
          {advice}
          {entry && !refused && (
            <button type="button" onClick={input.cancel}>
              {board_text.cancel}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
