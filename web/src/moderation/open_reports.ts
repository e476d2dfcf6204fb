// How many reports are open, as the socket tells a moderator.
import { socket } from "../net/socket";
import { has_role, me } from "../shell/me";
import { Store } from "../store";

/** It is 0 for whoever is no moderator. */
export const open_reports = new Store(0);

export function follow_reports(): void {
  const moderates = () => has_role(me.value, "moderator");
  // A request that fails has lost its connection or its role, and either comes back through here.
  const subscribe = () => void (moderates() ? socket.request("reports", {}).catch(() => {}) : open_reports.set(0));
  me.changes.add(subscribe);
  socket.resyncs.add(subscribe);
  socket.events.add((event) => event.type === "reports" && moderates() && open_reports.set(event.open));
}
