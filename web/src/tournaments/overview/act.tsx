import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { report } from "../../ui/notice";

interface ActProps {
  act: () => Promise<unknown>;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that takes no second click until its request is answered, and says why if that fails. */
export function Act({ act, primary, children }: ActProps): JSX.Element {
  const [busy, set_busy] = useState(false);
  async function run(): Promise<void> {
    set_busy(true);
    await act().catch(report);
    set_busy(false);
  }
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={busy}
      onClick={() => busy || void run()}
    >
      {children}
    </button>
  );
}
