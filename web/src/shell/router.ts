import { Store } from "../store";
import { confirm, type Question } from "../ui/confirm";

/** The address being shown. */
export const address = new Store(new URL(location.href));

type Asker = (to: URL) => Question | null;
const askers = new Set<Asker>();

/**
 * Links, Back and Forward go on only after a yes, where this gives a question. `navigate` does not ask. The function
 * that it returns stops the asking.
 */
export function ask_before_leaving(asker: Asker): () => void {
  askers.add(asker);
  return () => void askers.delete(asker);
}

export function question_before(to: URL): Question | null {
  return [...askers].map((asker) => asker(to)).find(Boolean) ?? null;
}

/** Shows another address of this site without loading the page again. */
export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  if (!replace) scrollTo(0, 0);
  address.set(url);
}

/** Follows Back and Forward, and takes over plain clicks on links within the client. */
export function start_router(): void {
  let agreed = false;
  addEventListener("popstate", () => {
    const to = new URL(location.href);
    const question = !agreed && question_before(to);
    agreed = false;
    if (!question) return address.set(to);
    // Back cannot be refused, so the address is put back while the player decides.
    history.pushState(null, "", address.value);
    void confirm(question).then((yes) => (agreed = yes) && history.back());
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const within_page = link.getAttribute("href")?.startsWith("#");
    if (within_page || link.origin !== location.origin || link.target || link.pathname.startsWith("/api/")) return;
    if (link.hasAttribute("download")) return;
    event.preventDefault();
    const to = link.href;
    const question = question_before(new URL(to));
    if (question) void confirm(question).then((yes) => yes && navigate(to));
    else navigate(to);
  });
}
