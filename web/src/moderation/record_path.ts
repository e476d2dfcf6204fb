import type { Player } from "../net/protocol";

/** By id, as a guest has no name of their own and an account may be renamed. */
export function record_path({ id }: Player): string {
  return `/admin/players/${encodeURIComponent(id ?? "")}`;
}
