// The page's names for a tournament's documents, and what can be read off them.
import type { EventOf, Schema } from "../net/wire";

export type Tournament = Schema<"tournament">;
export type Settings = Schema<"tournament_settings">;
export type System = Schema<"tournament_system">;
export type TieBreak = Schema<"tie_break">;
export type Row = Schema<"tournament_row">;
export type Round = Schema<"round">;
export type Pairing = Schema<"board">;
export type BoardGame = Schema<"board_game">;
/** The live event: the state, the top ten and the top boards. */
export type Glimpse = EventOf<"tournament">;

/** Whether its pairings are matches between teams. An arena with teams pairs players. */
export function has_team_matches({ system, team_boards }: Settings): boolean {
  return Boolean(team_boards) && (system === "swiss" || system === "round_robin");
}

/** An arena and a simul have only one, which nobody calls a round. */
export function has_rounds({ system }: { system: System }): boolean {
  return system !== "arena" && system !== "simul";
}

/** Whether one round follows another, each at its own time. */
export function goes_by_rounds(settings: Settings): boolean {
  return has_rounds(settings) && (settings.system !== "round_robin" || (settings.order ?? "by_rounds") === "by_rounds");
}

export function has_theme({ fen, moves }: Settings): boolean {
  return Boolean(fen) || Boolean(moves?.length);
}

/** Every player and team of the document, by the entrant's id. */
export function rows_by_id({ standings, members = [], teams = [], you }: Tournament): Map<string, Row> {
  return new Map([...(you ? [you] : []), ...standings, ...members, ...teams].map((row) => [row.player, row]));
}
