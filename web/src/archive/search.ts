import type { AnswerOf, QueryOf } from "../net/wire";

export type ListedGame = AnswerOf<"GET /games">["games"][number];
export type Period = NonNullable<ListedGame["period"]>;

/** The server counts no further among the games that a search by date leaves out for want of one. */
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
function day_offsets({ from, to }: Search): Record<"from_offset" | "to_offset", number | null> {
  const offset = (day: string, time: string) => -Math.round(new Date(`${day}T${time}`).getTimezoneOffset()) || null;
  return { from_offset: from ? offset(from, "00:00") : null, to_offset: to ? offset(to, "23:59") : null };
}

/** The address may hold any text. The server judges it, and says what is wrong. */
export function query_of(search: Search, player: string): QueryOf<"GET /games"> {
  const { source, variant, result, from, to, undated, cursor } = search;
  return {
    source,
    player,
    variant,
    result,
    from,
    to,
    undated,
    cursor,
    ...day_offsets(search),
  } as QueryOf<"GET /games">;
}
