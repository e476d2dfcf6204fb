import type { JSX } from "preact";
import staff_text from "#text/staff";
import { explain } from "../text/refusals";

/** Why a staff page could not be read, if it could not. */
export function LoadFailure({ error, retry }: { error: unknown; retry: () => void }): JSX.Element | null {
  if (!error) return null;
  return (
    <div class="card panel row" role="alert">
      <span class="fault">{explain(error)}</span>
      <button type="button" onClick={retry}>
        {staff_text.retry}
      </button>
    </div>
  );
}
