import { useEffect, useState } from "preact/hooks";
import { report_missing_part } from "../shell/update";
import { notices_open } from "./inbox";

const load = () => import("./notices_panel");
type Parts = Awaited<ReturnType<typeof load>>;

/** The list of notices and the warning's dialog, which are fetched only once one of them is `wanted`. */
export function useLateParts(wanted: boolean): Parts | undefined {
  const [parts, set_parts] = useState<Parts>();
  useEffect(() => {
    if (parts || !wanted) return;
    load().then(set_parts, () => {
      notices_open.set(false);
      void report_missing_part();
    });
  }, [parts, wanted]);
  return parts;
}
