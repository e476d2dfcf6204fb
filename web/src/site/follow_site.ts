// Keeps an open page in step with what the admins change.
import { call_api } from "../net/api";
import { load_site, site } from "../net/site";
import { socket } from "../net/socket";
import type { Schema } from "../net/wire";
import { on_changed } from "../shell/me";
import { Store } from "../store";

export type Announcement = Schema<"announcement">;

/** Newest first. */
export const announcements = new Store<Announcement[]>([]);

/** A visitor at the door has no socket to hear by. */
const door_poll_ms = 15_000;

let round = 0;
let failed = false;

/** It does not fail. If the server does not answer, the next heartbeat asks again. */
export async function refresh_site(): Promise<void> {
  const own_round = ++round;
  failed = false;
  try {
    const [answer] = await Promise.all([call_api("GET /announcements"), load_site()]);
    if (own_round === round) announcements.set(answer.announcements);
  } catch {
    failed = true;
  }
}

export function follow_site(): void {
  on_changed("site", () => void refresh_site());
  socket.events.add(({ type }) => type === "heartbeat" && failed && void refresh_site());

  const at_the_door = () => socket.status.value === "shut_out";
  socket.status.changes.add(() => at_the_door() && announcements.set([]));
  setInterval(() => at_the_door() && !document.hidden && void load_site().catch(() => {}), door_poll_ms);

  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const own_icon = icon.getAttribute("href")!;
  site.changes.add(({ members_only, logo }) => {
    if (icon.getAttribute("href") !== (logo ?? own_icon)) icon.href = logo ?? own_icon;
    if (!members_only && at_the_door()) socket.reconnect();
  });
}
