import { useCallback, useEffect, useState } from "preact/hooks";
import { call_api } from "./api";
import { socket } from "./socket";
import type { AnswerOf, ApiRoute, Given, InputOf } from "./wire";

export interface Answer<T> {
  /** It stays while the same question is asked again. */
  value?: T;
  error?: unknown;
  refresh: () => void;
}

/** The answer of a GET, asked again after a reconnection, a change of player, and when the tab wakes. */
export function useAnswer<R extends ApiRoute & `GET ${string}`>(
  route: R,
  ...input: Given<InputOf<R>>
): Answer<AnswerOf<R>> {
  const question = JSON.stringify([route, ...input]);
  const [round, set_round] = useState(0);
  const [got, set_got] = useState<{ question: string; value?: AnswerOf<R>; error?: unknown }>({ question });
  const refresh = useCallback(() => set_round((count) => count + 1), []);

  useEffect(() => socket.resyncs.add(refresh), [refresh]);
  useEffect(() => {
    let wanted = true;
    call_api<R>(...(JSON.parse(question) as [R, ...Given<InputOf<R>>])).then(
      (value) => wanted && set_got({ question, value }),
      (error: unknown) => wanted && set_got((old) => ({ ...(old.question === question && old), question, error })),
    );
    return () => void (wanted = false);
  }, [question, round]);

  return { ...(got.question === question && got), refresh };
}
