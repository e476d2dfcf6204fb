import { useEffect } from "preact/hooks";
import shell_text from "#text/shell";
import { Store } from "../store";

/** What waits for the player elsewhere, or nothing. It stands first, where a narrow tab still shows it. */
export const title_alert = new Store("");
const page_title = new Store("");

/** Names the browser's tab after the page. */
export function useTitle(title: string): void {
  useEffect(() => page_title.set(title), [title]);
}

for (const part of [title_alert, page_title]) {
  part.changes.add(() => {
    document.title = [title_alert.value, page_title.value, shell_text.product].filter(Boolean).join(" · ");
  });
}
