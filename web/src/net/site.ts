import { Store } from "../store";
import type { AnswerOf } from "./wire";

/** What the operator and the admins have made of this server. */
export type Site = AnswerOf<"GET /site">;

export const site = new Store<Site>({
  public_url: null,
  registration: true,
  members_only: false,
  private_games: false,
  uploads: "anyone",
  variants: [],
  guest_game_days: 0,
  chat: true,
  name: "",
  welcome: "",
  logo: null,
});

let asked = 0;
let answered = 0;

/** Must succeed before any page is shown. It sends no token, so that the preload in index.html answers it. */
export async function load_site(): Promise<void> {
  const round = ++asked;
  const response = await fetch("/api/v1/site");
  if (!response.ok) throw new Error(`The site's settings did not load: ${response.status}`);
  const loaded = (await response.json()) as Site;
  if (round < answered) return;
  answered = round;
  site.set(loaded);
}

/** A link to pass on to others. */
export function public_link(path: string): string {
  return (site.value.public_url ?? location.origin) + path;
}
