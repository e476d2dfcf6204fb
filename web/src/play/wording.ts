// Names the terms of a game.
import play_text from "#text/play";
import { side_name, variant_name } from "../board/wording";
import type { Allowance, Terms, TimeControl } from "../net/protocol";
import { variant_of } from "../net/variants";

/** "5+3" is five minutes and three seconds a move. Parts of a minute read "0:30+0". */
function allowance_name({ initial, increment = 0 }: Allowance): string {
  const seconds = Math.round(initial % 60);
  return `${Math.floor(initial / 60)}${seconds ? `:${String(seconds).padStart(2, "0")}` : ""}+${increment}`;
}

export function clock_name({ variant, clock }: Terms): string {
  if (!clock) return play_text.no_clock;
  if ("days" in clock) return play_text.clock_in_days({ days: clock.days });
  if ("initial" in clock) return allowance_name(clock);
  return play_text.clock_with_odds({
    white: side_name(variant_of(variant), "white"),
    white_time: allowance_name(clock.white),
    black: side_name(variant_of(variant), "black"),
    black_time: allowance_name(clock.black),
  });
}

/** By the length of a game of 40 moves. */
export function pace_name(clock: TimeControl | null): string {
  if (!clock) return play_text.pace_unhurried;
  if ("days" in clock) return play_text.pace_correspondence;
  const { initial, increment = 0 } = "initial" in clock ? clock : clock.white;
  const minutes = (initial + 40 * increment) / 60;
  return play_text[`pace_${minutes < 3 ? "bullet" : minutes < 8 ? "blitz" : minutes < 25 ? "rapid" : "classical"}`];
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
