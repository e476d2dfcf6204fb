// Lays the rounds of a knockout on the lines of its bracket.
import type { Pairing, Round, Tournament } from "../model";
import { byes_of } from "./meetings";

type Line = string | null;

/** Two lines that meet. An empty one is a bye if `settled`, and otherwise a winner who is not yet known. */
export interface Tie {
  lines: [Line, Line];
  settled: boolean;
  pairing?: Pairing;
}

/** The round is the truth. A board that an arbiter has paired across the bracket takes a place that is left. */
function ties_of_round(drawn: Tie[], round: Round): Tie[] {
  const unplaced = [
    ...round.boards.map((pairing): Tie => ({ lines: [pairing.white, pairing.black], settled: true, pairing })),
    ...byes_of(round).map((player): Tie => ({ lines: [player, null], settled: true })),
  ];
  const take = (line: Line) => {
    const index = line === null ? -1 : unplaced.findIndex(({ lines }) => lines.includes(line));
    return index < 0 ? undefined : unplaced.splice(index, 1)[0];
  };
  const placed = drawn.map(({ lines: [upper, lower] }): Tie | undefined => {
    const tie = take(upper) ?? take(lower);
    if (!tie) return undefined;
    const [first, second] = tie.lines;
    return first === lower || (second !== null && second === upper) ? { ...tie, lines: [second, first] } : tie;
  });
  const filled = placed.map((tie): Tie => tie ?? unplaced.shift() ?? { lines: [null, null], settled: true });
  return [...filled, ...unplaced];
}

/** A column for each round up to the final, whether it is paired or not. `rounds` may have only the last. */
export function bracket_ties({ bracket = [], rounds }: Pick<Tournament, "bracket" | "rounds">): Tie[][] {
  const columns: Tie[][] = [];
  const next_round = () => rounds.find(({ number }) => number === columns.length + 1);
  for (let lines = bracket[0] ?? []; lines.length > 1 || next_round();) {
    const round = next_round();
    const drawn = Array.from({ length: Math.ceil(lines.length / 2) }, (_, tie): Tie => {
      return { lines: [lines[2 * tie] ?? null, lines[2 * tie + 1] ?? null], settled: columns.length === 0 };
    });
    const ties = round ? ties_of_round(drawn, round) : drawn;
    columns.push(ties);
    lines = bracket[columns.length] ?? ties.map(() => null);
  }
  return columns;
}

/** The index of the first column that has no more ties than that, or -1. */
export function first_column_within(columns: Tie[][], most: number): number {
  return columns.findIndex((ties) => ties.length <= most);
}
