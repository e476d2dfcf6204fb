// Reads the rounds from the side of each entrant.
import type { Colour } from "../../net/protocol";
import { goes_by_rounds, type Pairing, type Round, type Row, type Tournament } from "../model";

/** A pairing as one of its two sides sees it. */
export interface Meeting {
  round: number;
  pairing: Pairing;
  colour: Colour;
  opponent: string;
}

/** Each entrant's meetings, in the order of the rounds. */
export function meetings_by_entrant(rounds: Round[]): Map<string, Meeting[]> {
  const all = new Map<string, Meeting[]>();
  const add = (entrant: string, meeting: Meeting) => all.get(entrant)?.push(meeting) ?? all.set(entrant, [meeting]);
  for (const { number: round, boards } of rounds) {
    for (const pairing of boards) {
      add(pairing.white, { round, pairing, colour: "white", opponent: pairing.black });
      add(pairing.black, { round, pairing, colour: "black", opponent: pairing.white });
    }
  }
  return all;
}

export function byes_of({ bye, byes }: Round): string[] {
  return [...new Set([...byes, ...(bye ? [bye] : [])])];
}

/** Why an entrant has no board in a round, and what they were granted for it. Null if the round does not name them. */
export function rest_in(round: Round, entrant: string): { kind: "bye" | "absent"; granted?: number } | null {
  const granted = round.grants.find(({ player }) => player === entrant)?.points;
  if (byes_of(round).includes(entrant)) return { kind: "bye", granted };
  return granted !== undefined || round.absent.includes(entrant) ? { kind: "absent", granted } : null;
}

/** The names of a pairing's two sides, and of all who play for them. */
export function names_in(pairing: Pairing, rows: Map<string, Row>): string[] {
  return [pairing, ...pairing.games].flatMap(({ white, black }) =>
    [white, black].map((id) => rows.get(id ?? "")?.name ?? ""),
  );
}

/** The round that people are busy with: the last, or if all were paired at once, the first with an open board. */
export function current_round({ rounds, settings }: Tournament): Round | undefined {
  const open = !goes_by_rounds(settings) && rounds.find(({ boards }) => boards.some(({ result }) => !result));
  return open || rounds.at(-1);
}

/** Whether a pairing is shown as a match, with a line for each of its games. */
export function is_match({ white, games }: Pairing): boolean {
  return games.length > 1 || games.some((game) => game.white !== white);
}
