// The player's games against people, known on every page: fetched after each `hello`, and kept true by notices.
import { call_api } from "../net/api";
import type { OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { Listeners, Store } from "../store";
import { is_correspondence, is_real_time } from "./clocks";

/** Those that are open, and finished ones in which the opponent offers a rematch. */
export const own_games = new Store<OwnGame[]>([]);
/** Those that have ended, against an opponent, since this page was loaded. */
export const ended_games = new Store<OwnGame[]>([]);
/** The simul at one of whose boards the player stands as its host. */
export const hosted = new Store<string | null>(null);
/** Told of each game that turns out to have begun since the list was first fetched. */
export const starts = new Listeners<OwnGame>();
/** Told each time the whole list has been fetched. */
export const fetches = new Listeners();
/** Told each time the server has agreed to send notices. What is fetched from then on cannot go stale unheard. */
export const subscriptions = new Listeners();

/** Whose list it is, once it has been fetched. */
let owner: string | null | undefined;
/** The notices that came while the list was on its way. They may be newer than it is. */
let meanwhile: OwnGame[] = [];
let failed = false;

export function is_running(game: Pick<OwnGame, "status" | "time_control">): boolean {
  return game.status === "playing" && is_real_time(game.time_control);
}

/** The games of a tournament that are being played at one sitting. Only a simul's host has several. */
export function boards_in(games: OwnGame[], tournament: string | undefined): OwnGame[] {
  const at_a_sitting = ({ status, time_control }: OwnGame) => status === "playing" && !is_correspondence(time_control);
  return games.filter((game) => tournament && game.tournament === tournament && at_a_sitting(game));
}

/** Whether the opponent's offer of this kind is open. */
export function is_offered({ offers, you }: OwnGame, kind: keyof OwnGame["offers"]): boolean {
  return Boolean(offers[kind]) && offers[kind] !== you;
}

export function follow_own_games(): void {
  socket.player.changes.add((player) => {
    if (player?.id === owner) return;
    owner = undefined;
    own_games.set([]);
    ended_games.set([]);
  });
  socket.resyncs.add(() => void fetch_own_games());
  socket.events.add((event) => {
    if (event.type === "heartbeat" && failed) void fetch_own_games();
    if (event.type === "notice") hear(event.about);
    // A game's own events may come before the notice, and the page acts on them at once.
    const ended = event.type === "end" && own_games.value.find(({ id }) => id === event.game);
    if (ended) hear({ ...ended, status: "over", your_turn: false });
    if (event.type !== "state" || event.status !== "playing" || event.opponent !== "person") return;
    const { game: id, you, turn } = event;
    if (!you || you === "both" || is_playing(own_games.value, id)) return;
    hear({ ...event, id, you, your_turn: turn === you, chat_lines: 0 });
  });
}

export async function fetch_own_games(): Promise<void> {
  const heard: OwnGame[] = (meanwhile = []);
  const player = socket.player.value?.id;
  failed = false;
  try {
    await socket.request("notices", { on: true });
    subscriptions.tell();
    const { games, rematches } = await call_api("GET /account/turns");
    if (heard !== meanwhile || player !== socket.player.value?.id) return;
    replace(heard.reduce(with_game, [...games, ...rematches]));
    owner = player;
    fetches.tell();
  } catch {
    failed = true;
  }
}

function hear(game: OwnGame): void {
  meanwhile.splice(0, meanwhile.length, ...meanwhile.filter(({ id }) => id !== game.id), game);
  replace(with_game(own_games.value, game));
}

function with_game(games: OwnGame[], game: OwnGame): OwnGame[] {
  const known = games.find(({ id }) => id === game.id);
  // A `state` does not count the lines.
  const merged = { ...game, chat_lines: Math.max(game.chat_lines, known?.chat_lines ?? 0) };
  const all = known ? games.map((old) => (old === known ? merged : old)) : [...games, game];
  return all.filter((each) => each.status !== "over" || is_offered(each, "rematch"));
}

function is_playing(games: OwnGame[], id: string): boolean {
  return games.some((game) => game.id === id && game.status === "playing");
}

function replace(games: OwnGame[]): void {
  const before = own_games.value;
  own_games.set(games);
  if (!owner) return;
  const ended = before.filter(({ id, status }) => status === "playing" && !is_playing(games, id));
  const earlier = ended_games.value.filter(({ id }) => !is_playing(before, id));
  if (ended.length > 0) ended_games.set([...earlier, ...ended]);
  for (const game of games) if (game.status === "playing" && !is_playing(before, game.id)) starts.tell(game);
}
