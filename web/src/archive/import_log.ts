// The tab's last import. It lives outside the page, so that it goes on and keeps its report through Back and reload.
import import_text from "#text/import";
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import type { AnswerOf } from "../net/wire";
import { load, save } from "../storage";
import { Store } from "../store";
import { unsteered } from "../text/direction";
import { explain, load_server_text, word } from "../text/refusals";
import type { Counts } from "./import_summary";

/** A file, or pasted text. */
export type Source = File | string;
type Options = Record<"variant" | "encoding", string>;

type Answer = AnswerOf<"POST /import">;

export interface CheckedGame extends Omit<Answer["games"][number], "final_fen" | "duplicate" | "doubts"> {
  /** The id of its earlier version, while the offer to replace that is open. */
  corrects?: string;
  /** What the player has done with it since. */
  since?: "replaced" | "removed";
}

/** `error` is about the file as a whole. */
export interface Report extends Omit<Answer, "games" | "corrections" | "key" | "args"> {
  games: CheckedGame[];
  name: string;
  /** Which of its games the player has chosen to see, so that Back from one of them finds the same list. */
  listing?: { only_problems: boolean; shown: number };
}

const empty = { player: "", reports: [] as Report[], working: "", interrupted: "" };
const saved = load("import", empty, "sessionStorage");

/** `working` and `interrupted` name a source. The reports are for `player` alone, as they hold private links. */
export const import_log = new Store({ ...saved, working: "", interrupted: saved.working || saved.interrupted });

function write(change: Partial<typeof empty>): void {
  import_log.set({ ...import_log.value, ...change });
  save("import", import_log.value, "sessionStorage");
}

async function upload(source: Source, { variant, encoding }: Options): Promise<Answer> {
  // A file goes as its raw bytes, so that the server can tell its encoding. Pasted text always goes as UTF-8.
  const pasted = typeof source === "string";
  const body = pasted ? source : await source.arrayBuffer().catch(() => null);
  if (body === null) return { games: [], error: import_text.unreadable };
  const query = { variant, encoding: pasted ? "utf-8" : encoding };
  return call_api("POST /import", { query, file: body }).catch((error: unknown) => ({
    games: [],
    error: explain(error),
  }));
}

/** Keeps only what is shown, as a tab has little room to store. */
function report_of(name: string, { games, corrections = [], guessed_encoding, error, key, args }: Answer): Report {
  const earlier = new Map(corrections.map((correction) => [correction.id, correction.earlier]));
  return {
    name,
    guessed_encoding,
    error: error && word({ message: error, key, args }),
    games: games.map(({ game, line, variant, white, black, plies, result, error, warnings, doubts, id, arrival }) => ({
      ...{ game, line, variant, white, black, plies, result, id, arrival },
      error: error && { ply: error.ply, move: error.move, message: word(error) },
      warnings: warnings.map((message, i) => word({ message, ...doubts?.[i] })),
      corrects: id && arrival !== "repeated" ? earlier.get(id) : undefined,
    })),
  };
}

const waiting = new Map<Source, Options>();

/** What comes while an import is under way waits its turn, and joins the same report. */
export async function import_sources(sources: Source[], options: Options): Promise<void> {
  const under_way = waiting.size > 0;
  for (const source of sources) waiting.set(source, options);
  if (under_way || waiting.size === 0) return;
  write(empty);
  for (const [source, chosen] of waiting) {
    const name = typeof source === "string" ? import_text.pasted : unsteered(source.name);
    write({ working: name });
    // The first `hello` brings the token that lists the upload among the player's games.
    await socket.when_online();
    await load_server_text();
    write({ player: socket.player.value?.id ?? "" });
    const report = report_of(name, await upload(source, chosen));
    waiting.delete(source);
    write({ reports: [...import_log.value.reports, report] });
  }
  write({ working: "" });
}

export function amend_games(change: (game: CheckedGame) => Partial<CheckedGame> | undefined): void {
  const amend = (game: CheckedGame) => ({ ...game, ...change(game) });
  write({ reports: import_log.value.reports.map((report) => ({ ...report, games: report.games.map(amend) })) });
}

export function set_listing(report: Report, listing: Report["listing"]): void {
  write({ reports: import_log.value.reports.map((each) => (each === report ? { ...each, listing } : each)) });
}

export function keep_both(games: CheckedGame[]): void {
  const ids = new Set(games.map(({ id }) => id));
  amend_games(({ id }) => (ids.has(id) ? { corrects: undefined } : undefined));
}

/** The first four add up to the games that were read. `unread` counts files. */
export function count_games(reports: Report[]): Counts {
  const counts = { added: 0, known: 0, repeated: 0, failed: 0, warned: 0, replaced: 0, removed: 0, unread: 0 };
  for (const { games, error } of reports) {
    if (error) counts.unread++;
    for (const { arrival, warnings, since } of games) {
      counts[arrival ?? "failed"]++;
      if (warnings.length > 0) counts.warned++;
      if (since && arrival !== "repeated") counts[since]++;
    }
  }
  return counts;
}
