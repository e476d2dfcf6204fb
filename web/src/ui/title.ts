import { useEffect } from "preact/hooks";
import shell_text from "#text/shell";
import { site } from "../net/site";
import { Store } from "../store";
import { isolated } from "../text/direction";

/** What waits for the player elsewhere, or nothing. It stands first, where a narrow tab still shows it. */
export const title_alert = new Store("");
const page_title = new Store("");

/** Names the browser's tab after the page. */
export function useTitle(title: string): void {
  useEffect(() => page_title.set(title), [title]);
}

for (const part of [title_alert, page_title, site]) {
  part.changes.add(() => {
    const name = isolated(site.value.name) || shell_text.product;
    document.title = [title_alert.value, page_title.value, name].filter(Boolean).join(" · ");
  });
}
