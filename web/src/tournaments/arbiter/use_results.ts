import { useEffect, useMemo } from "preact/hooks";
import { call_api } from "../../net/api";
import { socket } from "../../net/socket";
import { useStore } from "../../store";
import { useUnsaved } from "../../ui/use_unsaved";
import { is_large } from "../feed";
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
export function useResults({ tournament, refresh }: Desk): ResultQueue {
  const { id, rounds } = tournament;
  const queue = useMemo(() => new ResultQueue(server_of(id)), [id]);
  const { waiting, held } = useStore(queue.state);
  const busy = waiting.length > 0;
  useUnsaved(busy || held.length > 0);
  useEffect(() => queue.keep_only(lines_of(rounds)), [queue, rounds]);
  // A large document waits for the live event, unless the socket is down and none will come.
  const reads_again = useStore(socket.status) !== "online" || !is_large(tournament);
  useEffect(() => (busy && reads_again ? () => void refresh() : undefined), [busy, reads_again, refresh]);
  return queue;
}
