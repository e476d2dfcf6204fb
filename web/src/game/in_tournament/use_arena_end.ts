import { useEffect } from "preact/hooks";
import type { Tournament } from "../../tournaments/model";

/** How often to ask once the end is overdue, as in a pause. */
const again_ms = 10_000;

/** Whether the arena has ended while this game goes on. The board does not follow the arena, so it asks at the end. */
export function useArenaEnd(tournament: Tournament | undefined, playing: boolean, refresh: () => void): boolean {
  const arena = playing && tournament?.system === "arena" ? tournament : undefined;
  useEffect(() => {
    if (!arena?.ends_at || arena.status === "finished") return;
    const left = Date.parse(arena.ends_at) - Date.now();
    const timer = setTimeout(refresh, left > 0 ? left + 1000 : again_ms);
    return () => clearTimeout(timer);
  }, [arena, refresh]);
  return arena?.status === "finished";
}
