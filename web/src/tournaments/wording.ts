// Names systems, tie-breaks, points and results.
import tournament_text from "#text/tournament";
import { terms_name } from "../play/wording";
import { language } from "../text/language";
import { has_rounds, has_team_matches, type BoardGame, type Pairing } from "./model";
import type { Settings, System, TieBreak, Tournament } from "./model";

export function system_name(system: System): string {
  return tournament_text[`system_${system}`];
}

export function tie_break_name(id: TieBreak): string {
  return tournament_text[`tie_${id}`];
}

/** For the head of a column. */
export function tie_break_short(id: TieBreak): string {
  return tournament_text[`tie_short_${id}`];
}

export function tie_break_help(id: TieBreak): string {
  return tournament_text[`tie_help_${id}`];
}

const decimals = new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false });

/** "3", "2½", "½". A Keizer's thirds and sixths, and so its halves too, are decimals: "12.33". */
export function points_text(points: number, system?: System): string {
  return points % 1 === 0.5 && system !== "keizer" ? `${Math.floor(points) || ""}½` : decimals.format(points);
}

type Scored = Pick<BoardGame, "result" | "forfeit">;
type Scoring = Pick<Settings, "scoring">;

/** What White and Black get for one game, before any doubling or Keizer value. Null while it has no result. */
export function game_points({ result }: Pick<Scored, "result">, { scoring }: Scoring): [number, number] | null {
  const [win = 2, draw = 1] = (scoring ?? "2-1-0").split("-").map(Number);
  if (!result) return null;
  if (result === "draw") return [draw, draw];
  return [result === "white" ? win : 0, result === "black" ? win : 0];
}

/** "Win 2, draw 1". */
export function scoring_text(settings: Scoring): string {
  const [win, draw] = (["white", "draw"] as const).map((result) => points_text(game_points({ result }, settings)![0]));
  return tournament_text.scoring({ win: win!, draw: draw! });
}

/** "2–0", "1–1", or "2–0 F" for a forfeit, in the event's scoring. Empty while there is no result. */
export function result_text(game: Scored, settings: Scoring): string {
  const score = game_points(game, settings)
    ?.map((points) => points_text(points))
    .join("–");
  if (!score) return "";
  return game.forfeit || game.result === "none" ? tournament_text.forfeited({ score }) : score;
}

type Teams = Map<string, { team: string | null }>;

/**
 * What a pairing's `white` and `black` have from its games so far, without a play-off. Null while none has a result. A
 * team match needs the `rows` of `rows_by_id`, to know who plays for whom.
 */
export function pairing_points(pairing: Pairing, settings: Scoring, rows?: Teams): [number, number] | null {
  const games = pairing.games.filter(({ play_off }) => !play_off);
  const plays_for = (player: string | null, side: string) =>
    player !== null && (player === side || rows?.get(player)?.team === side);
  let [ours, theirs] = [0, 0];
  for (const game of games) {
    const [white, black] = game_points(game, settings) ?? [0, 0];
    const swapped = plays_for(game.white, pairing.black) || plays_for(game.black, pairing.white);
    ours += swapped ? black : white;
    theirs += swapped ? white : black;
  }
  return games.some(({ result }) => result) ? [ours, theirs] : null;
}

/** A pairing's result from the side of its `white`. Of several games it is their `pairing_points`. */
export function pairing_text(pairing: Pairing, settings: Scoring, rows?: Teams): string {
  const games = pairing.games.filter(({ play_off }) => !play_off);
  if (games.length <= 1) return result_text(games[0] ?? pairing, settings);
  return (pairing_points(pairing, settings, rows) ?? []).map((points) => points_text(points)).join("–");
}

type Outline = Pick<Tournament, "system" | "variant" | "venue" | "clock" | "rated"> & { settings?: Settings };

/** "Swiss · Online · 5+3 · Rated · International". */
export function outline_text({ system, variant, venue, clock, rated, settings }: Outline): string {
  const name = system_name(system);
  return [
    settings && has_team_matches(settings) ? tournament_text.for_teams({ system: name }) : name,
    tournament_text[`venue_${venue}`],
    terms_name({ variant, clock, rated, opening: settings?.opening }),
  ].join(" · ");
}

type Progress = Pick<Tournament, "system" | "status" | "round" | "paused"> & { settings?: Settings };

/** "Not started", "Round 3 of 7", "Paused" or "Finished". */
export function status_text({ system, status, round, paused, settings }: Progress): string {
  if (status !== "running") return tournament_text[`status_${status}`];
  if (paused) return tournament_text.status_paused;
  const all_paired = system === "round_robin" && settings?.order !== "by_rounds";
  if (!has_rounds({ system }) || all_paired) return tournament_text.status_running;
  const rounds = (system === "swiss" || system === "keizer") && settings?.rounds;
  return rounds ? tournament_text.round_of({ round, rounds }) : tournament_text.round({ round });
}

/** "Tue, Dec 29, 8:00 PM" in the reader's zone, with the year if it is another. */
export function time_text(iso: string): string {
  const date = new Date(iso);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "short", year } as const;
  return date.toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit" });
}
