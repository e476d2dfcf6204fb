import { call_api } from "../net/api";
import { socket } from "../net/socket";
import type { AnswerOf, EventOf } from "../net/wire";
import { on_changed } from "../shell/me";

/**
 * Hands `take` the answer of one of the player's own routes, and again each time that the server says `what` has
 * changed. It gets null when the player is another, and for a guest if `accounts_only`.
 */
export function follow_answer<R extends "GET /account/notices" | "GET /account/blocks">(
  route: R,
  { what, accounts_only = false }: { what: EventOf<"changed">["what"]; accounts_only?: boolean },
  take: (answer: AnswerOf<R> | null) => void,
): void {
  let round = 0;
  let failed = false;
  let owner = socket.player.value?.id;

  async function ask(): Promise<void> {
    const own_round = ++round;
    failed = false;
    if (accounts_only && socket.player.value?.kind === "guest") return;
    const answer = await call_api<typeof route>(route, ...([] as never)).catch(() => null);
    if (own_round !== round) return;
    if (answer) take(answer);
    else failed = true;
  }

  on_changed(what, () => void ask());
  socket.events.add(({ type }) => type === "heartbeat" && failed && void ask());
  socket.player.changes.add((player) => {
    if (player?.id === owner) return;
    owner = player?.id;
    round++;
    take(null);
  });
}
