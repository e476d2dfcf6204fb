// The settings while they are being written: which of them apply, and what is sent.
import { is_correspondence } from "../../play/clocks";
import {
  goes_by_rounds,
  has_rounds,
  has_team_matches,
  has_theme,
  type Settings,
  type System,
  type TieBreak,
} from "../model";

/** What every part of the form gets. */
export interface DraftProps {
  draft: Settings;
  change: (part: Partial<Settings>) => void;
  /** It exists already, which fixes whether it is a simul or for teams, and its host. */
  made: boolean;
  /** The first round has been paired, which fixes the system and the like. */
  begun: boolean;
}

const all_systems: System[] = ["swiss", "round_robin", "keizer", "knockout", "arena", "simul"];

export function systems_for(draft: Settings, made: boolean): System[] {
  if (!made) return all_systems;
  if (draft.system === "simul") return ["simul"];
  const for_teams = typeof draft.team_boards === "number";
  return all_systems.filter((system) => (for_teams ? may_have_teams({ system }) : system !== "simul"));
}

export function has_round_count({ system }: Settings): boolean {
  return system === "swiss" || system === "keizer";
}

export function may_have_teams({ system }: { system: System }): boolean {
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

/** Only a set-up position stops a game from being rated. Opening moves do not. */
export function may_be_rated({ system, fen, opening }: Settings): boolean {
  return system !== "simul" && (!fen || opening === "random");
}

export function has_first_move_wait({ venue, clock }: Settings): boolean {
  return venue === "online" && !is_correspondence(clock);
}

/** Nobody can play all their games at once against a running clock. */
export function lacks_days({ system, order, venue, clock }: Settings): boolean {
  return system === "round_robin" && order === "at_once" && venue === "online" && !is_correspondence(clock);
}

/** Saved settings as a draft. What was left at its default goes on following the settings that it depends on. */
export function draft_of(saved: Settings): Settings {
  const usual = { ...saved, automatic: undefined, play_off: undefined };
  return {
    ...saved,
    ...(saved.automatic === is_automatic(usual) && { automatic: undefined }),
    ...(saved.play_off === has_play_off(usual) && { play_off: undefined }),
  };
}

/** The draft after a change. What was chosen for one system or variant does not pass on to another. */
export function changed(draft: Settings, part: Partial<Settings>): Settings {
  const next = { ...draft, ...part };
  if (next.system !== draft.system)
    Object.assign(next, { tie_breaks: undefined, wait: undefined, automatic: undefined });
  if (next.variant !== draft.variant) Object.assign(next, { fen: null, moves: [], opening: "standard" });
  const newly_in_pairs = next.micro_match && (!draft.micro_match || next.variant !== draft.variant);
  if (newly_in_pairs && next.variant === "english" && !has_theme(next)) next.opening = "random";

  // The start and the time of round 1 are one and the same.
  const [first, ...later] = next.round_times ?? [];
  if (first !== undefined && "starts_at" in part) next.round_times = [next.starts_at ?? "", ...later];
  else if (first !== undefined) next.starts_at = first || null;
  return next;
}

/** Without the values of fields that are hidden, so that the server never refuses what the organiser cannot see. */
export function to_send(draft: Settings): Settings {
  const { system } = draft;
  const ballot = draft.opening === "random";
  const tie_breaks = draft.tie_breaks?.filter((id) => id !== "board_points" || has_matches(draft));
  const only = <T>(shown: unknown, value: T) => (shown ? value : undefined);
  return {
    ...draft,
    name: draft.name.trim(),
    fen: only(!ballot, draft.fen),
    moves: only(!ballot, draft.moves),
    rated: only(may_be_rated(draft), draft.rated),
    group: only(draft.entry === "group", draft.group),
    repeat: only(draft.starts_at, draft.repeat),
    time_zone: only(draft.starts_at && draft.repeat, draft.time_zone),
    round_times: only(has_rounds(draft), draft.round_times),
    interval: only(is_automatic(draft) && goes_by_rounds(draft), draft.interval),
    rounds: only(has_round_count(draft), draft.rounds),
    duration: only(system === "arena", draft.duration),
    wait: only(has_first_move_wait(draft), draft.wait),
    draws_from_move: only(draft.venue === "online", draft.draws_from_move),
    team_boards: only(may_have_teams(draft), draft.team_boards),
    micro_match: only(may_have_micro_matches(draft), draft.micro_match),
    tie_breaks: only(has_tie_breaks(draft), tie_breaks),
    top_value: only(system === "keizer", draft.top_value),
    memory: only(system === "keizer", draft.memory),
    play_off_clock: only(system === "knockout", draft.play_off_clock),
    host: only(system === "simul", draft.host),
    host_extra: only(system === "simul", draft.host_extra),
  };
}
