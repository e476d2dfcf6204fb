import { useEffect, useState } from "preact/hooks";
import { call_api } from "../net/api";
import { Refusal } from "../net/protocol";
import type { ReviewProgress } from "./findings";
import type { Asked } from "./use_assessment";

const poll_ms = 400;
/** While it waits in line, as a whole class may, or the server cannot be reached. */
const slow_poll_ms = 2000;
/** A review outlives a restart of the server, so a failure is shown only after this many in a row. */
const most_misses = 30;

interface Got {
  value?: ReviewProgress;
  error?: unknown;
  misses?: number;
}

/** Asks for a game's review, and follows it until it is done. */
export function useReview(game: string, wanted: boolean): Asked<ReviewProgress> {
  const [{ value, error, misses = 0 }, set_got] = useState<Got>({});

  useEffect(() => {
    if (!wanted || error || (value && value.status !== "running")) return;
    function ask(): void {
      call_api(value ? "GET /games/{id}/review" : "POST /games/{id}/review", { path: { id: game } }).then(
        // A review that is gone again could not be stored.
        (value) => set_got(value.status === "none" ? { error: new Refusal("unavailable") } : { value }),
        (error: unknown) => {
          const passing = error instanceof Refusal && ["offline", "unavailable", "rate_limited"].includes(error.code);
          set_got(value && passing && misses < most_misses ? { value, misses: misses + 1 } : { error });
        },
      );
    }
    const timer = setTimeout(ask, !value ? 0 : value.place || misses ? slow_poll_ms : poll_ms);
    return () => clearTimeout(timer);
  }, [game, wanted, value, error, misses]);

  return { value, error, retry: () => set_got({}) };
}
