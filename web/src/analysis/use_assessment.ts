import { useEffect, useRef, useState } from "preact/hooks";
import { ask_engine } from "./ask_engine";
import { key_of, type Assessment, type OfPosition } from "./findings";

/** A position that is passed sooner than this is not asked about. */
const settle_ms = 200;

export interface Asked<T> {
  value?: T;
  error?: unknown;
  retry: () => void;
}

/** The assessment of a position of a game. Answers are remembered, and only one question is out at a time. */
export function useAssessment(
  game: string,
  position: OfPosition,
  wanted: boolean,
): Asked<Assessment> & { place?: number } {
  const [waiting, set_waiting] = useState<{ key: string; place: number } | null>(null);
  const [known, set_known] = useState(new Map<string, Assessment>());
  const [failure, set_failure] = useState<{ key: string; error: unknown } | null>(null);
  const queue = useRef(Promise.resolve());
  const { ply } = position;
  const key = key_of(position);
  const value = known.get(key);
  const error = failure?.key === key ? failure.error : undefined;
  const due = wanted && !value && !error;

  useEffect(() => {
    if (!due) return;
    let current = true;
    async function ask(): Promise<void> {
      if (!current) return;
      await ask_engine("GET /games/{id}/assessment", { path: { id: game }, query: { ply } }, (place) => {
        set_waiting({ key, place });
        return current;
      }).then(
        (found) => found && set_known((before) => new Map(before).set(key_of(found), found)),
        (error: unknown) => set_failure({ key, error }),
      );
    }
    const timer = setTimeout(() => (queue.current = queue.current.then(ask)), settle_ms);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [game, ply, key, due]);

  return { value, error, place: waiting?.key === key ? waiting.place : undefined, retry: () => set_failure(null) };
}
