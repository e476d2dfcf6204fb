import { useEffect, useRef, useState } from "preact/hooks";
import { call_api } from "../net/api";
import type { InputOf, Schema } from "../net/wire";
import { on_changed } from "../shell/me";

export type SiteSettings = Schema<"site_settings">;
export type Change = InputOf<"PUT /site/settings">["json"];

export interface SettingsProps {
  settings: SiteSettings;
  /** Resolves once `settings` has the change. Fails with a `Refusal`. */
  change: (fields: Change) => Promise<void>;
}

/** The settings as the server has them, whichever admin changed them. */
export function useSiteSettings(): Partial<SettingsProps> &
  Pick<SettingsProps, "change"> & { error: unknown; refresh: () => void } {
  const [settings, set_settings] = useState<SiteSettings>();
  const [error, set_error] = useState<unknown>();
  const [round, set_round] = useState(0);
  // A reading that began before a change was answered may be older than that answer.
  const changes = useRef(0);
  const last_change = useRef<Promise<unknown>>(Promise.resolve());
  const refresh = () => set_round((count) => count + 1);

  useEffect(() => on_changed("site", refresh), []);
  useEffect(() => {
    let wanted = true;
    const before = changes.current;
    call_api("GET /site/settings").then((read) => {
      if (wanted && before === changes.current) set_settings(read);
      else if (wanted) refresh();
    }, set_error);
    return () => void (wanted = false);
  }, [round]);

  async function change(json: Change): Promise<void> {
    // One at a time, so that a switch that is flipped twice ends as it was left.
    const answer = last_change.current.then(() => call_api("PUT /site/settings", { json }));
    last_change.current = answer.catch(() => {});
    const changed = await answer;
    changes.current++;
    set_settings(changed);
  }

  return { settings, change, error, refresh };
}
