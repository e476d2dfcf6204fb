import { call_api, type Query } from "../net/api";

const wait_seconds = 2;

interface Waiting {
  status: "waiting";
  place: number;
}

/**
 * Asks for a hint or an assessment, and keeps its place in line for as long as `on_waiting` returns true.
 * Null if it gave up.
 */
export async function ask_engine<T extends object>(
  route: string,
  query: Query,
  on_waiting: (place: number) => boolean,
): Promise<T | null> {
  for (;;) {
    const answer = await call_api<T | Waiting>(route, { ...query, wait: wait_seconds });
    if (!("place" in answer)) return answer;
    if (!on_waiting(answer.place)) return null;
  }
}
