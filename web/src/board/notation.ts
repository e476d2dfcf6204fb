import type { Move } from "../net/protocol";

/** The squares of `32x23x12`, in order. */
export function path_of(move: string): string[] {
  return move.split(/[-x]/);
}

/** Sets each move in a text as the page shows it: `32–28` and `32×23`. */
export function typeset(text: string): string {
  return text.replace(/(\d)([-x])(?=[a-j]?\d)/g, (_, digit: string, sign) => digit + (sign === "x" ? "×" : "–"));
}

/** The squares in a move as a person types it: `32-28`, `32–28`, `32 28`, `3228`, `C3:E5`. Empty if it is no move. */
export function typed_squares(text: string): string[] {
  const clean = text.normalize("NFKC").toLowerCase().trim();
  if (/^\d{4}$/.test(clean)) return [clean.slice(0, 2), clean.slice(2)].map((square) => String(Number(square)));
  const squares = clean.match(/[a-j]\d|\d+/g) ?? [];
  const only_signs_remain = /^[-‐-―−x×*:,.!?\s]*$/.test(clean.replace(/[a-j]\d|\d+/g, ""));
  return squares.length >= 2 && only_signs_remain ? squares.map((square) => square.replace(/^0+(?=\d)/, "")) : [];
}

/** Whether all these paths are one move: the same ends, and the same pieces taken. */
export function is_one_move(paths: Move[]): boolean {
  const identity = ({ move, captures }: Move) => [path_of(move)[0], path_of(move).at(-1), [...captures].sort()].join();
  return new Set(paths.map(identity)).size === 1;
}

/** The one legal move that these squares mean, if there is one. A full path wins over a short form. */
export function find_move(legal: Move[], squares: string[]): Move | undefined {
  const exact = legal.find(({ move }) => path_of(move).join() === squares.join());
  if (exact) return exact;
  const fitting = legal.filter(({ move }) => {
    const path = path_of(move);
    const passed = path.reduce((count, square) => count + Number(square === squares[count]), 0);
    return path[0] === squares[0] && path.at(-1) === squares.at(-1) && passed === squares.length;
  });
  return is_one_move(fitting) ? fitting[0] : undefined;
}
