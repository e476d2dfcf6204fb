// These go by a player's id, as a guest has no name of their own and an account may be renamed.
import type { Player } from "../net/protocol";

export function record_path({ id }: Player): string {
  return `/admin/players/${encodeURIComponent(id ?? "")}`;
}

export function reports_about_path({ id }: Player): string {
  return `/admin/reports?player=${encodeURIComponent(id ?? "")}`;
}
