// What every part of the arbiter's pages is given.
import arbiter_text from "#text/arbiter";
import { isolated } from "../../text/direction";
import { report } from "../../ui/notice";
import { has_rounds, rows_by_id, type BoardGame, type Pairing, type Round, type Row, type Tournament } from "../model";

export interface Desk {
  tournament: Tournament;
  rows: Map<string, Row>;
  /** Of an entrant or an empty seat, safe to put in a sentence. */
  name: (entrant: string | null) => string;
  /** Waits for a change, and then for the document that shows it. A refusal is passed on, after the same wait. */
  change: <T>(request: Promise<T>) => Promise<T>;
  /** The same for a button, which tells the arbiter of a refusal. */
  act: (request: Promise<unknown>) => void;
  refresh: () => Promise<void>;
}

export function desk_of(tournament: Tournament, refresh: () => Promise<void>): Desk {
  const rows = rows_by_id(tournament);
  const change = <T>(request: Promise<T>) => request.finally(refresh);
  return {
    tournament,
    rows,
    name: (entrant) => isolated(rows.get(entrant ?? "")?.name ?? arbiter_text.nobody),
    change,
    act: (request) => void change(request).catch(report),
    refresh,
  };
}

/** The people, also where the entrants that are paired are teams. */
export function players_of({ members, standings }: Tournament): Row[] {
  return members ?? standings;
}

export function teams_of({ members, standings, teams }: Tournament): Row[] {
  return members ? standings : (teams ?? []);
}

/** Whether the server starts this game. It does not for a player without an account. */
export function is_online({ tournament, rows }: Desk, { white, black }: BoardGame): boolean {
  return tournament.venue === "online" && [white, black].every((player) => rows.get(player ?? "")?.account);
}

/** Whether a board has a result, other than the forfeits of those who were away when it was paired. */
export function has_own_result({ rows }: Desk, { absent }: Round, { games }: Pairing): boolean {
  const is_away = (player: string | null) => !player || absent.includes(player) || rows.get(player)?.withdrawn;
  return games.some(({ result, forfeit, white, black }) => result && !(forfeit && (is_away(white) || is_away(black))));
}

/** A round robin whose rounds are all paired at the start. */
export function is_paired_at_once({ system, settings }: Tournament): boolean {
  return system === "round_robin" && (settings.order ?? "by_rounds") !== "by_rounds";
}

/** Whether each round is paired when the one before has ended. */
export function goes_by_rounds(tournament: Tournament): boolean {
  return has_rounds(tournament) && !is_paired_at_once(tournament);
}
