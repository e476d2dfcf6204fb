import type { Colour, GameState, Outcome, Player } from "../net/protocol";

export interface Period {
  kind: "month" | "year" | "range" | "either";
  first: string;
  last: string;
}

/** One entry of `GET /api/v1/games`. */
export interface ListedGame extends Outcome, Pick<GameState, "variant" | "status" | "opponent" | "rated" | "private"> {
  id: string;
  imported: boolean;
  players: Record<Colour, Player | null>;
  ply: number;
  created_at: string;
  /** The day of play, as YYYY-MM-DD. */
  date: string | null;
  /** An import's date as written, and what it means, unless it is one clear day. */
  date_text?: string;
  period?: Period;
  uploaded?: true;
  event: string | null;
}

export interface GameListing {
  games: ListedGame[];
  next: string | null;
  /** How many games a search by date left out for want of one, up to `most_undated`. */
  undated?: number;
}

export const most_undated = 100;

const fields = ["mine", "source", "player", "variant", "result", "from", "to", "undated", "cursor"] as const;

/** A search as the address holds it. An empty field asks for nothing; `mine` stands for the player's own id. */
export type Search = Record<(typeof fields)[number], string>;

export function read_search(query: string): Search {
  const given = new URLSearchParams(query);
  return Object.fromEntries(fields.map((name) => [name, given.get(name) ?? ""])) as Search;
}

export function search_path(search: Partial<Search>): string {
  const query = new URLSearchParams(fields.flatMap((name) => (search[name] ? [[name, search[name]]] : []))).toString();
  return query ? `/archive?${query}` : "/archive";
}

export function is_filtered({ mine, player, variant, result, from, to, undated }: Search): boolean {
  return Boolean((!mine && player) || variant || result || from || to || undated);
}

/** What tells the server where the viewer's days begin and end. Summer time may come between the two. */
export function day_offsets({ from, to }: Search): Record<"from_offset" | "to_offset", number | null> {
  const offset = (day: string, time: string) => -Math.round(new Date(`${day}T${time}`).getTimezoneOffset()) || null;
  return { from_offset: from ? offset(from, "00:00") : null, to_offset: to ? offset(to, "23:59") : null };
}
