import type { Allowance, Colour, Player, Terms, TimeControl } from "../net/protocol";
import { variant_of } from "../net/variants";
import { paint_of } from "../board/piece_art";
import { side_names } from "./board";
import { counted } from "./grammar";
import { variant_name } from "./variants";

/** "5+3" is five minutes and three seconds a move. Parts of a minute read "0:30+0". */
function allowance_name({ initial, increment = 0 }: Allowance): string {
  const seconds = Math.round(initial % 60);
  return `${Math.floor(initial / 60)}${seconds ? `:${String(seconds).padStart(2, "0")}` : ""}+${increment}`;
}

export function side_name(variant: string, colour: Colour): string {
  return side_names[paint_of(variant_of(variant), colour)];
}

export function clock_name({ variant, clock }: Terms): string {
  if (!clock) return "No clock";
  if ("days" in clock) return counted(clock.days, "day", "days");
  if ("initial" in clock) return allowance_name(clock);
  const side = (colour: Colour) => `${side_name(variant, colour)} ${allowance_name(clock[colour])}`;
  return `${side("white")}, ${side("black")}`;
}

/** By the length of a game of 40 moves. */
export function pace_name(clock: TimeControl | null): string {
  if (!clock) return "Unhurried";
  if ("days" in clock) return "Correspondence";
  const { initial, increment = 0 } = "initial" in clock ? clock : clock.white;
  const minutes = (initial + 40 * increment) / 60;
  return minutes < 3 ? "Bullet" : minutes < 8 ? "Blitz" : minutes < 25 ? "Rapid" : "Classical";
}

export function stakes_name({ rated }: Terms): string {
  return rated ? "Rated" : "Casual";
}

export function rules_name({ variant, opening }: Terms): string {
  return variant_name(variant_of(variant)) + (opening === "random" ? ", random opening" : "");
}

/** "5+3 · Rated · International". */
export function terms_name(terms: Terms): string {
  return [clock_name(terms), stakes_name(terms), rules_name(terms)].join(" · ");
}

const labels: Partial<Record<Player["kind"], string>> = { guest: "guest", bot: "bot" };

const is_unnamed = ({ kind, name }: Player) => kind === "guest" && name.toLowerCase() === "guest";

/** Four digits that are always the same for one id. */
function number_of(id: string): number {
  return 1000 + [...id].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 8999, 0);
}

export const player_text = {
  /** A guest who has chosen no name gets a number, so that two of them can be told apart. */
  name: (player: Player): string =>
    is_unnamed(player) && player.id ? `${player.name} ${number_of(player.id)}` : player.name,
  /** What sets a player apart from an account. A guest who is called "Guest" needs nothing more. */
  label: (player: Player): string | undefined => (is_unnamed(player) ? undefined : labels[player.kind]),
  /** For a sentence. The name is isolated, so that one written from the right cannot reorder the rest. */
  named: (player: Player): string =>
    `\u2068${player_text.name(player)}\u2069${player_text.label(player) ? ` (${player_text.label(player)})` : ""}`,
  rating: (rating: number, provisional = false): string => `${Math.round(rating)}${provisional ? "?" : ""}`,
  rating_help: (provisional = false): string =>
    provisional ? "Provisional rating: the ? means that it rests on few recent games" : "Rating",
  change: (points: number): string => {
    const whole = Math.round(points);
    return `${whole > 0 ? "+" : whole < 0 ? "−" : "±"}${Math.abs(whole)}`;
  },
};
