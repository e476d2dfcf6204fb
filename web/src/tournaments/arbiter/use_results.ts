import { useEffect, useMemo } from "preact/hooks";
import { call_api } from "../../net/api";
import { useStore } from "../../store";
import { useUnsaved } from "../../ui/use_unsaved";
import type { Desk } from "./desk";
import { board_path, lines_of } from "./lines";
import { ResultQueue, type ResultServer } from "./result_queue";

function server_of(id: string): ResultServer {
  return {
    async save({ line, verdict }) {
      const { nth, version } = line.game;
      const { games } = await call_api("PUT /tournaments/{id}/rounds/{round}/boards/{board}", {
        path: board_path(id, line),
        json: { ...verdict, nth, version },
      });
      return games.find((game) => game.nth === nth)!;
    },
    async read({ key, board }) {
      const path = { id, entrant: board.white };
      const { rounds } = await call_api("GET /tournaments/{id}/players/{entrant}", { path });
      return lines_of(rounds).find((line) => line.key === key)?.game;
    },
  };
}

/** The queue of this screen's results. Leaving the page asks first while one of them is not saved. */
export function useResults({ tournament: { id, rounds }, refresh }: Desk): ResultQueue {
  const queue = useMemo(() => new ResultQueue(server_of(id)), [id]);
  const { waiting, held } = useStore(queue.state);
  const busy = waiting.length > 0;
  useUnsaved(busy || held.length > 0);
  useEffect(() => queue.keep_only(lines_of(rounds)), [queue, rounds]);
  // Results can be typed while the socket is down, and then no event tells of them.
  useEffect(() => (busy ? () => void refresh() : undefined), [busy, refresh]);
  return queue;
}
