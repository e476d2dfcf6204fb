// Names the terms of a game.
import play_text from "#text/play";
import { side_name, variant_name } from "../board/wording";
import type { Allowance, ClockRules, Speed, Terms, TimeControl } from "../net/protocol";
import { variant_of } from "../net/variants";
import { speed_of } from "./clocks";

/** Parts of a minute read "0:30". */
function in_minutes(time: number): string {
  const seconds = Math.round(time % 60);
  return `${Math.floor(time / 60)}${seconds ? `:${String(seconds).padStart(2, "0")}` : ""}`;
}

/** "5+3" is five minutes and three seconds a move. */
function allowance_name({ initial, increment = 0 }: Allowance): string {
  return `${in_minutes(initial)}+${increment}`;
}

function with_rules(start: string, { delay, periods = [] }: ClockRules): string {
  let clock = delay ? play_text.clock_with_delay({ clock: start, delay }) : start;
  for (const { after, time, every, increment } of periods) {
    clock = play_text.clock_with_period({ clock, minutes: in_minutes(time), after, every: every ?? 0 });
    if (increment !== undefined) clock = play_text.clock_with_increment({ clock, increment });
  }
  return clock;
}

/** It tells all that a clock does, so clocks are compared by their names. */
export function clock_name({ variant, clock }: Terms): string {
  if (!clock) return play_text.no_clock;
  if ("days" in clock) return play_text.clock_in_days({ days: clock.days });
  if ("initial" in clock) return with_rules(allowance_name(clock), clock);
  const odds = play_text.clock_with_odds({
    white: side_name(variant_of(variant), "white"),
    white_time: allowance_name(clock.white),
    black: side_name(variant_of(variant), "black"),
    black_time: allowance_name(clock.black),
  });
  return with_rules(odds, clock);
}

export function speed_name(speed: Speed): string {
  return play_text[`pace_${speed}`];
}

export function pace_name(clock: TimeControl | null): string {
  return clock ? speed_name(speed_of(clock)) : play_text.pace_unhurried;
}

export function stakes_name({ rated }: Terms): string {
  return rated ? play_text.rated : play_text.casual;
}

export function rules_name({ variant, opening }: Terms): string {
  const name = variant_name(variant_of(variant));
  return opening === "random" ? play_text.with_random_opening({ variant: name }) : name;
}

/** "5+3 · Rated · International". */
export function terms_name(terms: Terms): string {
  return [clock_name(terms), stakes_name(terms), rules_name(terms)].join(" · ");
}
