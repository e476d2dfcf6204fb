// The little of a browser that the page's logic needs: time that a test moves, and hooks with nothing to draw.
import type { TestContext } from "node:test";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { change_settings } from "../../src/settings.ts";
import { notice } from "../../src/ui/notice.tsx";

const ignore = () => {};

Object.assign(globalThis, {
  document: {},
  location: { origin: "http://page.invalid" },
  matchMedia: () => ({ matches: false }),
  addEventListener: ignore,
  removeEventListener: ignore,
});
change_settings({ sound: false });

/** Waits until every promise that can settle has settled. */
export const settle = () => new Promise((done) => setImmediate(done));

/** A page for one test. Its time stands still but for `pass`. */
export function open_page(t: TestContext) {
  let now = 0;
  // Node's mock timers lose a timer when one from an earlier test is cleared, as the page's one socket does.
  const timers = new Set<{ due: number; fire: () => void }>();
  t.mock.method(globalThis, "setTimeout", (fire: () => void, ms = 0) => {
    const timer = { due: now + ms, fire };
    timers.add(timer);
    return timer;
  });
  t.mock.method(globalThis, "clearTimeout", (timer: any) => timers.delete(timer));
  function fire_due_timers(): void {
    for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.fire();
  }
  Object.defineProperty(performance, "now", { value: () => now, configurable: true });
  const notices: string[] = [];
  t.after(notice.changes.add((shown) => shown && notices.push(shown.text)));

  return {
    /** All that the player has been told. */
    notices,

    /** Lets time go by in steps, so that each timer fires near its moment and can set the next. */
    pass(ms: number, step = 10): void {
      for (const end = now + ms; now < end;) {
        now = Math.min(now + step, end);
        void act(fire_due_timers);
      }
    },

    /** Runs a hook in Preact. `value` is what it last returned; `after` does something and lets it render. */
    mount<T>(hook: () => T) {
      const parent: any = {};
      const Probe = () => ((mounted.value = hook()), null);
      const mounted = {
        value: undefined as T,
        after<R>(action: (value: T) => R): R {
          let result!: R;
          void act(() => {
            result = action(mounted.value);
            render(h(Probe, {}), parent);
          });
          return result;
        },
      };
      mounted.after(ignore);
      t.after(() => render(null, parent));
      return mounted;
    },
  };
}
