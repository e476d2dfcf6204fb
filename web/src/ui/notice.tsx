import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import shell_text from "#text/shell";
import { Store, useStore } from "../store";
import { explain } from "../text/refusals";
import { IconButton } from "./icon";

/** The sentence on show. */
export const notice = new Store<{ text: string } | null>(null);

/** Shows a sentence at the top of the page for a while, and reads it to screen readers. */
export function notify(text: string): void {
  notice.set({ text });
}

/** Tells the player why a request failed. */
export function report(error: unknown): void {
  notify(explain(error));
}

export function Notice(): JSX.Element {
  const shown = useStore(notice);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => notice.set(null), 2000 + 80 * shown.text.length);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notice" aria-live="assertive">
      {shown && (
        <div class="banner">
          {shown.text}
          <IconButton icon="close" label={shell_text.dismiss} onClick={() => notice.set(null)} />
        </div>
      )}
    </div>
  );
}
