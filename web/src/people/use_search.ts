import { useEffect, useState } from "preact/hooks";
import { useSettled } from "../ui/use_settled";
import { call_api } from "../net/api";
import type { Person } from "./use_follows";

/** The server gives no more than these. */
export const most_found = 20;

export interface Found {
  /** What was searched for, which may be behind what has been typed. */
  name: string;
  people: Person[];
  error?: unknown;
}

/** The accounts with `typed` in their names, or null for no text. The last answer stays until the next has come. */
export function useSearch(typed: string): Found | null {
  const name = useSettled(typed.trim());
  const [found, set_found] = useState<Found | null>(null);
  useEffect(() => {
    if (!name) return set_found(null);
    let wanted = true;
    call_api("GET /players", { query: { name } }).then(
      ({ players }) => wanted && set_found({ name, people: players }),
      (error: unknown) => wanted && set_found({ name, people: [], error }),
    );
    return () => void (wanted = false);
  }, [name]);
  return typed.trim() ? found : null;
}
