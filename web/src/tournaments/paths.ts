export const list_path = "/tournaments";
export const new_path = "/tournaments/new";

export type View = "table" | "rounds" | "wall" | "projector" | "arbiter" | "entrants" | "log" | "edit";
export type Printout = "pairings" | "standings" | "sheets";

/** The tournament's own page, or one of its views. */
export function tournament_path(id: string, view?: View): string {
  return `${list_path}/${encodeURIComponent(id)}${view ? `/${view}` : ""}`;
}

export function card_path(id: string, entrant: string): string {
  return `${tournament_path(id)}/players/${encodeURIComponent(entrant)}`;
}

export function print_path(id: string, printout: Printout): string {
  return `${tournament_path(id)}/print/${printout}`;
}

/** The form for a new tournament, with the settings of this one. */
export function another_path(id: string): string {
  return `${new_path}?${new URLSearchParams({ like: id })}`;
}

/** The tournament's own page, with its code filled in for whoever enters. */
export function invitation_path(id: string, code: string): string {
  return `${tournament_path(id)}?${new URLSearchParams({ code })}`;
}

export function join_path(code: string): string {
  return `${list_path}/join?${new URLSearchParams({ code })}`;
}
