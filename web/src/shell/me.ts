// The player's own account, with its role, and the server's word that something is worth reading again.
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import type { EventOf, Schema } from "../net/wire";
import { subscriptions } from "../play/own_games";
import { Store, useStore } from "../store";

export type Member = Schema<"member">;
export type Role = Schema<"role">;

/** Null for a guest, and undefined until the server has said. */
export const me = new Store<Member | null | undefined>(undefined);

let round = 0;
let failed = false;

/** The player's account. Null for a guest, and for the moment until it is known. */
export function useMe(): Member | null {
  return useStore(me) ?? null;
}

/** An admin may do all. An organiser and a moderator have none of each other's rights. */
export function has_role(member: Member | null | undefined, role: Role): boolean {
  return Boolean(member) && (role === "member" || member?.role === role || member?.role === "admin");
}

/**
 * Calls `listener` when the server says that `what` has changed, and whenever the page may have missed that: after
 * each `hello`, and when the tab wakes. The function that it returns stops it.
 */
export function on_changed(what: EventOf<"changed">["what"], listener: () => void): () => void {
  const stops = [
    subscriptions.add(listener),
    socket.events.add((event) => event.type === "changed" && event.what === what && listener()),
  ];
  return () => stops.forEach((stop) => stop());
}

/** It does not fail. If the server does not answer, the next heartbeat asks again. */
export async function refresh_me(): Promise<void> {
  const { value: player } = socket.player;
  const own_round = ++round;
  failed = false;
  if (!player || player.kind === "guest") return me.set(null);
  const member = await call_api("GET /account").catch(() => undefined);
  if (own_round !== round) return;
  if (member) me.set(member);
  else failed = true;
}

export function follow_me(): void {
  on_changed("account", () => void refresh_me());
  socket.events.add(({ type }) => type === "heartbeat" && failed && void refresh_me());
  socket.player.changes.add((player) => {
    if (player && player.id === me.value?.player.id) return;
    round++;
    me.set(player && player.kind !== "guest" ? undefined : null);
  });
}
