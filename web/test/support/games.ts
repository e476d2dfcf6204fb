// Moves, states and events as the server words them.

export const move = (move: string, ...captures: (number | string)[]) => ({ move, captures: captures.map(String) });

/** A short game: each move, and the position after it. */
export const line = [
  { ...move("32-28"), fen: "B:W28,33:B18,19" },
  { ...move("18-23"), fen: "W:W28,33:B19,23" },
  { ...move("33-29"), fen: "B:W28,29:B19,23" },
];

const position = (ply: number) => ({
  game: "g",
  seq: ply,
  ply,
  fen: line[ply - 1]?.fen ?? "W:W32,33:B18,19",
  turn: ply % 2 ? "black" : "white",
  legal: line.slice(ply, ply + 1).map((next) => move(next.move)),
  clock: { white: 60_000, black: 60_000 },
  clock_running: ply >= 2,
});

/** The `state` that White gets after `ply` plies of `line`, in a game of one minute against a person. */
export const state = (ply: number, fields: object = {}): any => ({
  type: "state",
  ...position(ply),
  status: "playing",
  opponent: "person",
  you: "white",
  moves: line.slice(0, ply).map(({ move }) => move),
  time_control: { initial: 60, increment: 0 },
  offers: { draw: null, takeback: null, rematch: null },
  ...fields,
});

/** The `move` event that leads there. */
export const moved = (ply: number, fields: object = {}) => ({
  type: "move",
  ...line[ply - 1],
  ...position(ply),
  ...fields,
});
