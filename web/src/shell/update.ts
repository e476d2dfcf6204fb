// Picks up the client of an upgraded server, by loading the page again at a moment when that costs nothing.
import shell_text from "#text/shell";
import { table } from "../game/table";
import { challenges } from "../lobby/challenges";
import { seeking } from "../lobby/seeking";
import { Refusal } from "../net/protocol";
import { load_site } from "../net/site";
import { socket } from "../net/socket";
import { token_is_saved } from "../net/token";
import { is_correspondence } from "../play/clocks";
import { shows } from "../play/in_view";
import { notify, report } from "../ui/notice";
import { address } from "./router";

/** The time to take in a result, and to go on to the chat, a review or a rematch. */
const result_ms = 8000;

let outdated = false;
/** Whether this screen has been used since it opened, and so may hold work that a reload would lose. */
let touched = false;
let showing_result = false;

export function follow_updates(): void {
  for (const type of ["pointerdown", "keydown", "input", "drop"]) addEventListener(type, () => (touched = true), true);

  let path = address.value.pathname;
  address.changes.add(({ pathname }) => {
    if (pathname !== path) touched = showing_result = false;
    path = pathname;
    consider();
  });
  socket.events.add((event) => {
    if (event.type !== "end" || event.game !== table.value?.id || !game_in_view()) return;
    touched = false;
    showing_result = true;
    setTimeout(() => {
      showing_result = false;
      consider();
    }, result_ms);
  });
  // The heartbeat makes this every few seconds.
  socket.events.add(({ type }) => type === "heartbeat" && consider());
  socket.returns.add(() => {
    // The settings stay as they were if the server has gone again, and the next return asks once more.
    load_site().catch(() => {});
    void check().then(consider);
  });
}

/**
 * For when a part of the client fails to load, as the parts of an old one do after an upgrade. The answer is
 * whether the new client is on its way.
 */
export async function replace_old_client(): Promise<boolean> {
  await check();
  const now = outdated && !is_engaged();
  if (now) location.reload();
  return now;
}

/** The same, and it tells the player if they have to go without that part. */
export async function report_missing_part(): Promise<void> {
  if (await replace_old_client()) return;
  if (outdated) notify(shell_text.needs_update);
  else report(new Refusal("offline"));
}

/** The name of each script and style sheet holds its hash, so a new client names others. */
async function check(): Promise<void> {
  const page = await fetch("/", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!page.includes("/assets/")) return;
  const own = document.querySelectorAll("script[src^='/assets/'], link[rel=stylesheet][href^='/assets/']");
  outdated = [...own].some((tag) => !page.includes(tag.getAttribute("src") ?? tag.getAttribute("href") ?? ""));
}

function consider(): void {
  if (outdated && !touched && !showing_result && socket.status.value === "online" && !is_engaged()) location.reload();
}

function game_in_view(): boolean {
  return shows(address.value, table.value?.id ?? "");
}

/** Whether a reload would break into a game or the making of one, or lose who the player is. */
function is_engaged(): boolean {
  if (seeking.value || challenges.value.some(({ kept }) => !kept) || !token_is_saved()) return true;
  const game = table.value;
  const in_view = game_in_view();
  // A game that is only now being opened may be one that has just begun.
  if (address.value.pathname.startsWith("/game/") && !(in_view && game?.view.value)) return true;
  if (!game?.current) return false;

  const { state, pending } = game.current;
  if (state.status === "over") return in_view && Boolean(state.offers.rematch);
  if (game.recipe) return pending !== null;
  if (in_view) return state.status === "playing";
  return state.opponent === "person" && state.you !== null && !is_correspondence(state.time_control);
}
