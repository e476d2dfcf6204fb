// This tab's seek. It outlives the lobby page, so a player can study or play the CPU while waiting.
import play_text from "#text/play";
import { variant_name } from "../board/wording";
import { is_refusal, type Terms } from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { is_offered, variant_of } from "../net/variants";
import { is_correspondence } from "../play/clocks";
import { fetches, starts } from "../play/own_games";
import { Store } from "../store";
import { notify, report } from "../ui/notice";

export const seeking = new Store<Terms | null>(null);

/** The server's id for the seek, or null if it holds none. */
let posted: Promise<string | null> = Promise.resolve(null);

/** Looks for an opponent, in place of any earlier seek. Fails with a `Refusal`. */
export async function seek(terms: Terms): Promise<void> {
  const withdrawn = stop_seeking();
  seeking.set(terms);
  await withdrawn;
  if (seeking.value === terms) await post(terms);
}

export async function stop_seeking(): Promise<void> {
  const earlier = posted;
  posted = Promise.resolve(null);
  seeking.set(null);
  const id = await earlier;
  // A refusal means that the seek is gone already.
  if (id) await socket.request("cancel_seek", { seek: id }).catch(() => {});
}

async function post(terms: Terms): Promise<void> {
  const answer = socket.request("seek", terms).then((ok) => ok.seek);
  posted = answer.catch(() => null);
  await answer.catch((error: unknown) => {
    if (is_refusal(error, "offline")) return;
    if (seeking.value === terms) seeking.set(null);
    throw error;
  });
}

/**
 * A seek dies with its socket, so each new socket posts it again. It first hears what happened meanwhile: the seek may
 * have been taken as the connection fell, or the player may have begun a game in another tab.
 */
export function keep_seeking(): void {
  let lapsed = false;
  socket.status.changes.add((status) => {
    if (status === "online") return;
    lapsed = true;
    // A restarted server uses the same ids for other seeks.
    posted = Promise.resolve(null);
  });
  starts.add(({ time_control }) => {
    if (lapsed || !is_correspondence(time_control)) void stop_seeking();
  });
  fetches.add(() => {
    if (lapsed && seeking.value) seek(seeking.value).catch(report);
    lapsed = false;
  });
  site.changes.add(() => {
    const variant = seeking.value && variant_of(seeking.value.variant);
    if (!variant || is_offered(variant)) return;
    notify(play_text.seek_not_offered({ variant: variant_name(variant) }));
    void stop_seeking();
  });
  socket.events.add((event) => {
    if (event.type !== "seek_ended") return;
    const latest = posted;
    void latest.then((id) => {
      if (id !== event.seek || posted !== latest) return;
      posted = Promise.resolve(null);
      seeking.set(null);
    });
  });
}
