import { useEffect, useState } from "preact/hooks";
import { report_missing_part } from "./update";

/** A part of the client that is fetched only once it is `wanted`. If that fails, the player is told. */
export function useLate<T extends object>(
  load: () => Promise<T>,
  wanted: boolean,
  on_failure?: () => void,
): T | undefined {
  const [part, set_part] = useState<T>();
  useEffect(() => {
    if (part || !wanted) return;
    load().then(set_part, () => {
      on_failure?.();
      void report_missing_part();
    });
  }, [part, wanted, load, on_failure]);
  return part;
}
