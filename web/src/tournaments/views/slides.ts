// Chooses the pages that a projector turns.
import { is_large } from "../feed";
import { has_rounds, type Round, type Row, type Tournament } from "../model";
import { bracket_ties, first_column_within, type Tie } from "./bracket_ties";
import { current_round } from "./meetings";
import { lines_of, type PairingLine } from "./pairing_lines";

export type Slide = { key: string; page: number; pages: number } & (
  | { kind: "pairings"; round: Round; lines: PairingLine[] }
  | { kind: "standings" | "teams"; rows: Row[] }
  | { kind: "bracket"; columns: Tie[][]; from: number }
  | { kind: "boards" }
);

/** The style sheet sets the type so that this many fit. */
const rows_a_page = 12;
const ties_a_page = 8;

/** Pages of about equal length, so that the last is not left with one row. */
function pages_of<T>(kind: Slide["kind"], all: T[]): { key: string; page: number; pages: number; items: T[] }[] {
  const pages = Math.ceil(all.length / rows_a_page);
  const size = Math.ceil(all.length / pages);
  return Array.from({ length: pages }, (_, index) => {
    return { key: `${kind} ${index}`, page: index + 1, pages, items: all.slice(index * size, (index + 1) * size) };
  });
}

function pairing_slides(tournament: Tournament): Slide[] {
  const { system, venue, status } = tournament;
  const round = current_round(tournament);
  // The players of an online arena are taken to their boards, and change them every few minutes.
  if (!round || status === "finished" || (system === "arena" && venue === "online")) return [];
  const boards = system === "arena" ? round.boards.filter(({ result }) => !result) : round.boards;
  return pages_of("pairings", lines_of(boards)).map(({ items, ...page }) => ({
    ...page,
    kind: "pairings",
    round,
    lines: items,
  }));
}

/** The last rounds of a knockout, once play has reached them. */
function bracket_slides(tournament: Tournament): Slide[] {
  if (tournament.system !== "knockout") return [];
  const columns = bracket_ties(tournament);
  const from = first_column_within(columns, ties_a_page);
  if (from < 0 || tournament.round < Math.max(from, 1)) return [];
  return [{ kind: "bracket", key: "bracket", page: 1, pages: 1, columns, from }];
}

export function slides_of(tournament: Tournament, has_live_boards: boolean): Slide[] {
  const ranking = (kind: "standings" | "teams", rows: Row[]) =>
    pages_of(kind, rows).map(({ items, ...page }): Slide => ({ ...page, kind, rows: items }));
  const { standings, teams = [] } = tournament;
  // An arena's ranking would be stale by the end of a long list, and a large one would keep the pairings waiting.
  const in_full = has_rounds(tournament) && !is_large(tournament);
  return [
    ...pairing_slides(tournament),
    ...bracket_slides(tournament),
    ...ranking("standings", in_full ? standings : standings.slice(0, 4 * rows_a_page)),
    ...ranking("teams", teams),
    ...(has_live_boards ? [{ kind: "boards" as const, key: "boards", page: 1, pages: 1 }] : []),
  ];
}
