// A game as a player fills it in, and the request that asks for it.
import { start_game_or_fail } from "../game/table";
import {
  other_side,
  type Allowance,
  type ClockRules,
  type Colour,
  type Terms,
  type TimeControl,
} from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { offered_variant } from "../net/variants";
import { load, save } from "../storage";
import { Store } from "../store";
import { seek } from "./seeking";

export type Way = "seek" | "challenge" | "link";

/** Numbers are kept as typed. */
export interface Proposal {
  variant: string;
  rated: boolean;
  pace: "live" | "days" | "none";
  minutes: string;
  seconds: string;
  increment: string;
  odds: boolean;
  their_minutes: string;
  their_seconds: string;
  their_increment: string;
  rules: ClockRules;
  days: string;
  color: Colour | "random";
  random_opening: boolean;
  /** Each departs from one of the two defaults that a server can have. */
  unlisted: boolean;
  listed: boolean;
}

const defaults: Proposal = {
  variant: "international",
  rated: false,
  pace: "live",
  minutes: "5",
  seconds: "0",
  increment: "3",
  odds: false,
  their_minutes: "10",
  their_seconds: "0",
  their_increment: "3",
  rules: {},
  days: "3",
  color: "random",
  random_opening: false,
  unlisted: false,
  listed: false,
};

/** It is remembered from one visit to the next. */
export const proposal = new Store(load("proposal", defaults));

export function change_proposal(change: Partial<Proposal>): void {
  proposal.set({ ...proposal.value, ...change });
  save("proposal", proposal.value);
}

export function has_account(): boolean {
  return (socket.player.value?.kind ?? "guest") !== "guest";
}

export function quick_terms(clock: TimeControl | null): Terms {
  const { variant, rated } = proposal.value;
  return { variant: offered_variant(variant).id, clock, rated: rated && has_account() };
}

function allowance(minutes: string, seconds: string, increment: string): Allowance {
  return { initial: Number(minutes) * 60 + Number(seconds), increment: Number(increment) };
}

function clock_of(wanted: Proposal): TimeControl | null {
  if (wanted.pace === "none") return null;
  if (wanted.pace === "days") return { days: Number(wanted.days) };
  return { ...allowance(wanted.minutes, wanted.seconds, wanted.increment), ...wanted.rules };
}

/** Odds are given by colour, so a side that is left to chance is drawn here. */
function seating_of(wanted: Proposal): { color: Colour | "random"; clock?: TimeControl } {
  if (wanted.pace !== "live" || !wanted.odds) return { color: wanted.color };
  const color = wanted.color !== "random" ? wanted.color : Math.random() < 0.5 ? "white" : "black";
  const clock = {
    [color]: allowance(wanted.minutes, wanted.seconds, wanted.increment),
    [other_side(color)]: allowance(wanted.their_minutes, wanted.their_seconds, wanted.their_increment),
  };
  return { color, clock: { ...(clock as Record<Colour, Allowance>), ...wanted.rules } };
}

/** Asks for the game that is filled in. `player` is the one to challenge. Fails with a `Refusal`. */
export async function propose(way: Way, player: string): Promise<void> {
  const wanted = proposal.value;
  const terms = quick_terms(clock_of(wanted));
  if (terms.variant === "english" && wanted.random_opening) terms.opening = "random";
  const seated = { ...terms, ...seating_of(wanted) };
  const unlisted = site.value.private_games ? !wanted.listed : wanted.unlisted;
  if (way === "seek") await seek(terms);
  else if (way === "challenge") await socket.request("challenge", { ...seated, player });
  else await start_game_or_fail({ ...seated, invite_only: true, private: unlisted });
}
