// What the page shows differently in some variants, beyond what the server's list of them says.
import type { Variant } from "../net/protocol";

/** Whether a jumped piece leaves the board at once, and not at the end of the move. */
export function lifts_at_once({ id }: Variant): boolean {
  return ["turkish", "armenian", "thai"].includes(id);
}

/** Whether the side that cannot move wins. */
export function is_played_to_lose({ id }: Variant): boolean {
  return ["antidraughts", "giveaway"].includes(id);
}
