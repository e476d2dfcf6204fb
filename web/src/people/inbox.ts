// The notices that the server has stored for the player, and whether the list of all notices is open.
import { fetch_api } from "../net/api";
import type { OwnGame } from "../net/protocol";
import type { Schema } from "../net/wire";
import { address } from "../shell/router";
import { Store } from "../store";
import { follow_answer } from "./follow_answer";

export type StoredNotice = Schema<"inbox_entry"> & { id: number };

/** Newest first. The route also lists challenges and turns, but the socket tells those sooner and with their terms. */
export const inbox = new Store<StoredNotice[]>([]);
export const notices_open = new Store(false);

export function is_unread_warning({ kind, read }: StoredNotice): boolean {
  return kind === "warning" && !read;
}

/** Whether it tells of a tournament's game between these players. It is written before that game has an id. */
export function announces(
  notice: StoredNotice,
  { tournament, players }: Pick<OwnGame, "tournament" | "players">,
): boolean {
  const is_seated = [players.white, players.black].some((each) => each?.id === notice.player?.id);
  return (notice.kind === "paired" || notice.kind === "ready") && notice.tournament === tournament && is_seated;
}

/** What `seen` holds once the player has been at the board that a notice announces. */
export function notice_key({ id }: StoredNotice): string {
  return `notice ${id}`;
}

/** Marks this notice and all before it, on every device. Fails with a `Refusal`. */
export async function mark_read_up_to(up_to: number): Promise<void> {
  await fetch_api("POST /account/notices/read", { json: { up_to } });
  inbox.set(inbox.value.map((notice) => (notice.id <= up_to ? { ...notice, read: true } : notice)));
}

export function follow_inbox(): void {
  follow_answer("GET /account/notices", { what: "notices" }, (answer) =>
    inbox.set((answer?.notices ?? []).filter((notice): notice is StoredNotice => notice.id !== null)),
  );
  let path = address.value.pathname;
  address.changes.add(({ pathname }) => {
    if (pathname !== path) notices_open.set(false);
    path = pathname;
  });
}
