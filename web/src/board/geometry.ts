import type { Colour, Variant } from "../net/protocol";

/** One square of the board as it is drawn: row 0 is the top, and column 0 the left. */
export interface Cell {
  row: number;
  column: number;
  dark: boolean;
  /** Null where no piece can stand. */
  square: string | null;
  /** The file or rank to print here, along the edges of an algebraic board. */
  file?: string;
  rank?: string;
}

export interface Geometry {
  /** In cells. */
  width: number;
  height: number;
  rows: Cell[][];
  /** The playable cells, by name. */
  cells: Map<string, Cell>;
}

/** The board of a variant with `bottom`'s home rows nearest the player. */
export function lay_out(variant: Variant, bottom: Colour): Geometry {
  const { size: width, rows: height, first_square } = variant;
  const algebraic = variant.notation === "algebraic";
  const number_at = (y: number, x: number) => {
    const rows_before = first_square.startsWith("top") ? y : height - 1 - y;
    const cells_before = first_square.endsWith("left") ? x : width - 1 - x;
    return Math.floor((rows_before * width + cells_before) / 2) + 1;
  };
  const cell_at = (row: number, column: number): Cell => {
    // Squares are named as the side that moves first sees them.
    const [y, x] = bottom === variant.first ? [row, column] : [height - 1 - row, width - 1 - column];
    const dark = (x + y) % 2 === (variant.mirrored ? 0 : 1);
    const file = String.fromCharCode(97 + x);
    const rank = String(height - y);
    const name = algebraic ? file + rank : String(number_at(y, x));
    return {
      row,
      column,
      dark,
      square: dark || variant.squares === "all" ? name : null,
      file: algebraic && row === height - 1 ? file : undefined,
      rank: algebraic && column === 0 ? rank : undefined,
    };
  };
  const up_to = (count: number) => [...Array(count).keys()];
  const rows = up_to(height).map((row) => up_to(width).map((column) => cell_at(row, column)));
  const cells = new Map(rows.flat().flatMap((cell) => (cell.square ? [[cell.square, cell]] : [])));
  return { width, height, rows, cells };
}

/** The playable square one step away, for the arrow keys. On dark squares, up and down zigzag. */
export function step(geometry: Geometry, from: string, down: number, right: number): string {
  const playable = (row: number) => geometry.rows[row]?.flatMap((cell) => cell.square ?? []) ?? [];
  const row = geometry.cells.get(from)?.row ?? 0;
  return playable(row + down)[playable(row).indexOf(from) + right] ?? from;
}

/** The squares between two that lie on one diagonal, or on one rank or file where all are played on. Otherwise null. */
export function squares_between({ rows, cells }: Geometry, from: string, to: string): string[] | null {
  const [start, end] = [cells.get(from), cells.get(to)];
  if (!start || !end || start === end) return null;
  const [down, right] = [end.row - start.row, end.column - start.column];
  if (down !== 0 && right !== 0 && Math.abs(down) !== Math.abs(right)) return null;
  const passed = Array.from(
    { length: Math.max(Math.abs(down), Math.abs(right)) - 1 },
    (_, i) => rows[start.row + (i + 1) * Math.sign(down)]?.[start.column + (i + 1) * Math.sign(right)]?.square,
  );
  return passed.every((square): square is string => Boolean(square)) ? passed : null;
}

/** The style for an element whose layout makes room for a board: `--aspect` is the board's width over its height. */
export function shape_of({ size, rows }: Variant): { "--aspect": number } {
  return { "--aspect": size / rows };
}
