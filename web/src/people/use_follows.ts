import { useEffect, useRef } from "preact/hooks";
import { fetch_api } from "../net/api";
import type { Player } from "../net/protocol";
import { useAnswer, type Answer } from "../net/use_answer";
import type { AnswerOf, Schema } from "../net/wire";
import { socket } from "../net/socket";

export type Person = Schema<"person">;

/** Nothing tells of a friend who comes or goes. */
const refresh_ms = 15_000;

/** Whom the player follows, those online first. It is for an account, and stays fresh while the tab is in view. */
export function useFollows(): Answer<AnswerOf<"GET /account/follows">> {
  const answer = useAnswer("GET /account/follows");
  const refresh = useRef(answer.refresh).current;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), refresh_ms);
    return () => clearInterval(timer);
  }, [refresh]);
  useAccountChanges(refresh);
  return answer;
}

/** Calls the first render's `refresh` when the account changes, as when it follows somebody in another tab. */
export function useAccountChanges(refresh: () => void): void {
  const first = useRef(refresh).current;
  useEffect(
    () => socket.events.add((event) => event.type === "changed" && event.what === "account" && first()),
    [first],
  );
}

/** Fails with a `Refusal`. */
export async function set_following(player: Player, following: boolean): Promise<void> {
  const path = { player: player.id! };
  await fetch_api(following ? "PUT /account/follows/{player}" : "DELETE /account/follows/{player}", { path });
}
