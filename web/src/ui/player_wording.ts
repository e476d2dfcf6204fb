// Writes players' names, labels and ratings.
import shell_text from "#text/shell";
import { is_stand_in, type Player } from "../net/protocol";

const is_unnamed = (player: Player) =>
  player.kind === "guest" && player.name.toLowerCase() === "guest" && !is_stand_in(player);

/** Four digits that are always the same for one id. */
function number_of(id: string): number {
  return 1000 + [...id].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 8999, 0);
}

/** A guest who has chosen no name gets a number, so that two of them can be told apart. */
export function player_name(player: Player): string {
  return is_unnamed(player) && player.id ? `${player.name} ${number_of(player.id)}` : player.name;
}

/** What sets a player apart from an account. */
export function kind_name(player: Player): string | undefined {
  const { kind } = player;
  return (kind === "guest" && !is_stand_in(player)) || kind === "bot" ? shell_text[`player_${kind}`] : undefined;
}

/** A guest who is called "Guest" needs no label. */
export function player_label(player: Player): string | undefined {
  return is_unnamed(player) ? undefined : kind_name(player);
}

/** For a sentence. The name is isolated, so that one written from the right cannot reorder the rest. */
export function player_in_words(player: Player): string {
  const name = `\u2068${player_name(player)}\u2069`;
  const label = player_label(player);
  return label ? shell_text.player_with_label({ name, label }) : name;
}

export function written_rating(rating: number, provisional = false): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

export function rating_help(provisional = false): string {
  return provisional ? shell_text.provisional_rating : shell_text.rating;
}

export function rating_change(points: number): string {
  const whole = Math.round(points);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : "±"}${Math.abs(whole)}`;
}
