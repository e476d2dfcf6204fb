import { useRef, useState } from "preact/hooks";
import { call_api } from "../../net/api";
import { report } from "../../ui/notice";
import type { Row } from "../model";
import type { Desk } from "./desk";

export interface Ticks {
  is_present: (row: Row) => boolean;
  /** Shows at once, and is sent after the ticks before it. Only these entrants change. */
  set: (rows: Row[], present: (row: Row) => boolean) => void;
  /** Resolves once all ticks so far are saved, and fails if the last was not. */
  saved: () => Promise<unknown>;
}

/** Who is present for the next round. */
export function useTicks({ tournament: { id }, refresh }: Desk): Ticks {
  const [unsaved, set_unsaved] = useState<Map<string, boolean>[]>([]);
  const last = useRef<Promise<unknown>>();

  function set(rows: Row[], present: (row: Row) => boolean): void {
    const batch = new Map(rows.map((row) => [row.player, present(row)]));
    const those = (wanted: boolean) => [...batch.keys()].filter((player) => batch.get(player) === wanted);
    const json = { present: those(true), absent: those(false) };
    const send = () => call_api("PUT /tournaments/{id}/presence", { path: { id }, json });
    const request = last.current?.then(send, send) ?? send();
    last.current = request;
    set_unsaved((all) => [...all, batch]);
    void request
      .catch(report)
      .then(() => {
        if (last.current === request) last.current = undefined;
        return refresh();
      })
      .then(() => set_unsaved((all) => all.filter((each) => each !== batch)));
  }

  return {
    is_present: ({ player, absent }) => unsaved.reduce((present, batch) => batch.get(player) ?? present, !absent),
    set,
    saved: () => last.current ?? Promise.resolve(),
  };
}
