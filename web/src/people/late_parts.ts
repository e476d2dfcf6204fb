import { useLate } from "../shell/use_late";
import { notices_open } from "./inbox";

const load = () => import("./notices_panel");
const close = () => notices_open.set(false);

/** The list of notices and the warning's dialog, which are fetched only once one of them is `wanted`. */
export function useLateParts(wanted: boolean): Awaited<ReturnType<typeof load>> | undefined {
  return useLate(load, wanted, close);
}
