// The settings while they are being written: which of them apply, and what is sent.
import { has_rounds, has_team_matches, has_theme, type Settings, type TieBreak } from "../model";

/** What every part of the form gets. */
export interface DraftProps {
  draft: Settings;
  change: (part: Partial<Settings>) => void;
  /** The first round has been paired, which fixes the system and the like. */
  begun: boolean;
}

export function has_round_count({ system }: Settings): boolean {
  return system === "swiss" || system === "keizer";
}

export function may_have_teams({ system }: Settings): boolean {
  return system === "swiss" || system === "round_robin" || system === "arena";
}

export function may_have_micro_matches(draft: Settings): boolean {
  return has_rounds(draft) && !has_team_matches(draft);
}

export function has_tie_breaks({ system }: Settings): boolean {
  return system === "swiss" || system === "round_robin";
}

export function has_matches(draft: Settings): boolean {
  return has_team_matches(draft) || (may_have_micro_matches(draft) && Boolean(draft.micro_match));
}

/** The organiser's, or else those that the server takes by default. */
export function tie_breaks_of(draft: Settings): TieBreak[] {
  const usual: TieBreak[] =
    draft.system === "swiss"
      ? ["solkoff_median", "solkoff", "sonneborn_berger"]
      : ["wins", "mutual", "sonneborn_berger"];
  return draft.tie_breaks ?? (has_team_matches(draft) ? ["board_points", ...usual] : usual);
}

export function usual_wait({ system }: Settings): number {
  return system === "arena" ? 30 : system === "simul" ? 600 : 300;
}

export function is_automatic({ automatic, system, venue, starts_at, round_times }: Settings): boolean {
  return automatic ?? (system === "arena" || (venue === "online" && Boolean(starts_at ?? round_times?.length)));
}

export function has_play_off({ play_off, venue }: Settings): boolean {
  return play_off ?? venue === "online";
}

/** The draft after a change. What was chosen for one system or variant does not pass on to another. */
export function changed(draft: Settings, part: Partial<Settings>): Settings {
  const next = { ...draft, ...part };
  const other_system = next.system !== draft.system;
  return {
    ...next,
    ...(other_system && { tie_breaks: undefined, wait: undefined, automatic: undefined }),
    ...(next.variant !== draft.variant && { fen: null, moves: [], opening: "standard" }),
  };
}

/** Without the values of fields that are hidden, so that the server never refuses what the organiser cannot see. */
export function to_send(draft: Settings): Settings {
  const ballot = draft.opening === "random";
  const tie_breaks = draft.tie_breaks?.filter((id) => id !== "board_points" || has_matches(draft));
  return {
    ...draft,
    name: draft.name.trim(),
    fen: ballot ? null : draft.fen,
    moves: ballot ? [] : draft.moves,
    rated: Boolean(draft.rated) && (ballot || !has_theme(draft)),
    group: draft.entry === "group" ? draft.group : null,
    repeat: draft.starts_at ? draft.repeat : null,
    round_times: has_rounds(draft) ? draft.round_times : [],
    rounds: has_round_count(draft) ? draft.rounds : null,
    team_boards: may_have_teams(draft) ? draft.team_boards : null,
    micro_match: may_have_micro_matches(draft) && Boolean(draft.micro_match),
    tie_breaks: has_tie_breaks(draft) ? tie_breaks : undefined,
    host: draft.system === "simul" ? draft.host : null,
  };
}
