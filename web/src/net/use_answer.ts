import { useEffect, useState } from "preact/hooks";
import { call_api, type Query } from "./api";
import { socket } from "./socket";

export interface Answer<T> {
  /** It stays while the same question is asked again. */
  value?: T;
  error?: unknown;
  refresh: () => void;
}

/** The answer of a GET, asked again after a reconnection, a change of player, and when the tab wakes. */
export function useAnswer<T>(path: string, query: Query = {}): Answer<T> {
  const question = JSON.stringify([path, query]);
  const [round, set_round] = useState(0);
  const [got, set_got] = useState<{ question: string; value?: T; error?: unknown }>({ question });
  const refresh = () => set_round((count) => count + 1);

  useEffect(() => socket.resyncs.add(refresh), []);
  useEffect(() => {
    let wanted = true;
    call_api<T>(...(JSON.parse(question) as [string, Query])).then(
      (value) => wanted && set_got({ question, value }),
      (error: unknown) => wanted && set_got((old) => ({ ...(old.question === question && old), question, error })),
    );
    return () => void (wanted = false);
  }, [question, round]);

  return { ...(got.question === question && got), refresh };
}
