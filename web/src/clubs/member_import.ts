// An import of members. It runs on the server, so it outlasts the page that started it.
import { call_api } from "../net/api";
import { is_refusal } from "../net/protocol";
import { socket } from "../net/socket";
import type { AnswerOf, Schema } from "../net/wire";
import { Store } from "../store";
import { add_cards, own_stack } from "./card_stack";
import { expect_cards, make_unseen_cards, stop_expecting, unseen_names } from "./unseen_passwords";

export type Report = Schema<"member_import">;

/** What was pasted, or a file as it was when it was chosen. */
export type Source = { text: string } | { name: string; bytes: ArrayBuffer; encoding: string };

export type Import =
  | { stage: "running"; done: number; total: number }
  | { stage: "over"; report: Report }
  /** New passwords are being made for those whose first ones were lost. */
  | { stage: "mending"; done: number; total: number }
  /** The server stopped in the middle, or has forgotten the result. */
  | { stage: "lost" };

const poll_ms = 400;

export const member_import = new Store<Import | null>(null);

let owner = socket.player.value?.id;
socket.player.changes.add((player) => {
  if (player?.id !== owner) member_import.set(null);
  owner = player?.id;
});

function send(source: Source, preview: boolean): Promise<Report> {
  // A file goes as its raw bytes, so that the server can tell its encoding.
  const [file, encoding] = "text" in source ? [source.text, "utf-8"] : [source.bytes, source.encoding];
  return call_api("POST /members/import", { query: { preview: preview || undefined, encoding }, file });
}

/** What an import would do. Fails with a `Refusal`. */
export function preview_import(source: Source): Promise<Report> {
  return send(source, true);
}

/** Fails with a `Refusal` if the server would not start it. */
export async function run_import(source: Source, { members }: Report): Promise<void> {
  const fresh = members.filter(({ status }) => status === "new").map(({ name }) => name);
  // If the answer is lost, the last import's result must not pass for this one's.
  await call_api("DELETE /members/import");
  expect_cards(fresh);
  member_import.set({ stage: "running", done: 0, total: members.length });
  const timer = setInterval(() => void ask().then(show_progress), poll_ms);
  try {
    finish(await send(source, false).finally(() => clearInterval(timer)), { again: false });
  } catch (error) {
    // Only the answer may have been lost, as behind a proxy with little patience.
    if (is_refusal(error, "offline") || is_refusal(error, "unavailable")) return follow();
    stop_expecting(fresh);
    member_import.set(null);
    throw error;
  }
}

/** Makes the cards that an import left unmade, and says how many. Fails with a `Refusal`. */
export async function mend_import(): Promise<number> {
  const show = (done: number, total: number) => member_import.set({ stage: "mending", done, total });
  show(0, 0);
  return make_unseen_cards(show).finally(() => member_import.set(unseen_names().length ? { stage: "lost" } : null));
}

export function give_up_import(): void {
  stop_expecting(unseen_names());
  member_import.set(null);
}

/** Picks up an import that this admin started before a reload, or in a tab that is gone. */
export async function recover_import(): Promise<void> {
  if (member_import.value) return;
  const progress = await ask();
  if (!progress || member_import.value) return;
  if (progress.running) {
    member_import.set({ stage: "running", done: progress.done, total: progress.total });
    await follow();
  } else if (progress.result?.members.some(({ password }) => password)) {
    finish(progress.result, { again: own_stack().imported });
  } else if (unseen_names().length > 0) {
    member_import.set({ stage: "lost" });
  }
}

function ask(): Promise<AnswerOf<"GET /members/import"> | undefined> {
  return call_api("GET /members/import").catch(() => undefined);
}

function show_progress(progress?: AnswerOf<"GET /members/import">): void {
  if (!progress?.running || member_import.value?.stage !== "running") return;
  member_import.set({ stage: "running", done: progress.done, total: progress.total });
}

async function follow(): Promise<void> {
  while (member_import.value?.stage === "running") {
    const progress = await ask();
    if (progress?.running === false) {
      return progress.result ? finish(progress.result, { again: false }) : member_import.set({ stage: "lost" });
    }
    show_progress(progress);
    await new Promise((go_on) => setTimeout(go_on, poll_ms));
  }
}

/** `again` is for a result whose cards this tab has taken before, and may have replaced with newer ones. */
function finish(report: Report, { again }: { again: boolean }): void {
  const cards = report.members.flatMap(({ name, password, full_name, groups }) =>
    password ? [{ name, password, full_name, groups }] : [],
  );
  if (!again) add_cards(cards, { imported: true });
  // A name that was there already stays expected, as an earlier import that was cut short may have made it.
  stop_expecting(report.members.filter(({ password, error }) => password ?? error).map(({ name }) => name));
  member_import.set({ stage: "over", report });
}
