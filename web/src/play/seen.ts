// Which games and challenges this browser has shown the player, and which lines of chat they have yet to read.
import { other_side, type OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { is_blocked } from "../people/blocks";
import { settings } from "../settings";
import { play_sound } from "../sound";
import { load, save } from "../storage";
import { Store } from "../store";
import { in_view } from "./in_view";
import { fetches, own_games } from "./own_games";

const most_remembered = 300;

const saved = () => load("seen", { lines_read: {} as Record<string, number>, last_read: "", at: 0 });

/** By id, how many stored lines of the opponent's have been read. Being in it at all means having been seen. */
export const seen = new Store({ ...saved().lines_read });
export const unread = new Store<{ game: OwnGame; lines: number }[]>([]);

export function mark_seen(id: string): void {
  if (!(id in seen.value)) remember(id, 0, "");
}

/** What `seen` holds once the player has been shown how a game ended. */
export function ending_key(game: string): string {
  return `${game} over`;
}

export function mark_read(id: string): void {
  const entry = unread.value.find(({ game }) => game.id === id);
  if (!entry) return;
  remember(id, entry.game.chat_lines, id);
  forget_unread(id);
}

export function follow_seen(): void {
  const look = () => {
    const state = in_view.value;
    if (!state?.you || !is_met(state) || document.hidden) return;
    mark_seen(state.game);
    if (state.status === "over") mark_seen(ending_key(state.game));
  };
  in_view.changes.add(look);
  document.addEventListener("visibilitychange", look);

  let player = socket.player.value?.id;
  socket.player.changes.add((next) => {
    if (next?.id !== player) unread.set([]);
    player = next?.id;
  });
  fetches.add(() => own_games.value.forEach((game) => count_unread(game, 0)));
  socket.events.add((event) => {
    if (event.type !== "notice" || event.kind !== "chat") return;
    if (is_blocked(event.about.players[other_side(event.about.you)])) return;
    count_unread(event.about, 1);
    if (!settings.value.chat_muted) play_sound("chat");
  });
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith(".seen")) return;
    const { lines_read, last_read } = saved();
    seen.set({ ...lines_read });
    forget_unread(last_read);
  });
}

function is_met({ opponent, status }: { opponent: string; status: string }): boolean {
  return opponent === "person" && status !== "waiting";
}

/** The server counts the lines that it stores. Those of a game in real time are counted here, as they come. */
function count_unread(game: OwnGame, new_lines: number): void {
  const others = unread.value.filter((entry) => entry.game.id !== game.id);
  const so_far = unread.value.find((entry) => entry.game.id === game.id)?.lines ?? 0;
  const lines = Math.max(game.chat_lines - (seen.value[game.id] ?? 0), so_far + new_lines);
  if (lines > 0) unread.set([...others, { game, lines }]);
}

function forget_unread(id: string): void {
  unread.set(unread.value.filter(({ game }) => game.id !== id));
}

/** `last_read` tells the other tabs, which hear only of a value that changes. */
function remember(id: string, lines: number, last_read: string): void {
  const others = Object.entries(seen.value).filter(([key]) => key !== id);
  seen.set(Object.fromEntries([...others.slice(1 - most_remembered), [id, lines]]));
  save("seen", { lines_read: seen.value, last_read, at: Date.now() });
}
