import { call_api } from "../net/api";
import type { AnswerOf, InputOf } from "../net/wire";

const wait_seconds = 2;

type Question = "GET /games/{id}/hint" | "GET /games/{id}/assessment";

/**
 * Asks for a hint or an assessment, and keeps its place in line for as long as `on_waiting` returns true.
 * Null if it gave up.
 */
export async function ask_engine<R extends Question>(
  route: R,
  { path, query }: InputOf<R> & InputOf<Question>,
  on_waiting: (place: number) => boolean,
): Promise<AnswerOf<R, 200> | null> {
  for (;;) {
    const answer = await call_api<Question>(route, { path, query: { ...query, wait: wait_seconds } });
    if (!("place" in answer)) return answer as AnswerOf<R, 200>;
    if (!on_waiting(answer.place)) return null;
  }
}
