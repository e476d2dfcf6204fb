import type { Player } from "../net/protocol";
import { has_role, type Member } from "../shell/me";

export function member_path({ id }: Player): string {
  return `/admin/members/${id}`;
}

export function group_path({ id }: { id: string }): string {
  return `/groups/${id}`;
}

/** Staff find their groups among their other tabs. */
export function groups_path(member: Member | null): string {
  return has_role(member, "organiser") ? "/admin/groups" : "/groups";
}
