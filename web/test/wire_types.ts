// Checked by `npm run typecheck`, and never run. It fails if the generated types let a wrong call through.
import type { LiveGame } from "../src/game/live_game";
import { call_api } from "../src/net/api";
import type { ServerEvent } from "../src/net/protocol";
import { socket } from "../src/net/socket";
import { useAnswer } from "../src/net/use_answer";

export async function requests(game: LiveGame): Promise<void> {
  const made = await socket.request("create", { variant: "english" });
  made.game satisfies string;
  // @ts-expect-error: only some games have an invite.
  made.invite satisfies string;
  // @ts-expect-error: that is in the answer to another request.
  void made.seek;
  // @ts-expect-error: there is no such request.
  await socket.request("castle", {});
  // @ts-expect-error: `ply` is missing.
  await socket.request("move", { game: "g", move: "32-28" });
  // @ts-expect-error: there is no such field.
  await socket.request("watch", { game: "g", quietly: true });
  // @ts-expect-error: there is no such action.
  await game.ask("draw", { action: "insist" });
  // @ts-expect-error: `text` is missing.
  await game.ask("chat");
  // @ts-expect-error: it is not about a game.
  await game.ask("lobby");
}

export function events(event: ServerEvent): void {
  if (event.type === "move") event.captures satisfies string[];
  // @ts-expect-error: that is in another event.
  if (event.type === "end") void event.captures;
}

export async function routes(): Promise<void> {
  const session = await call_api("POST /accounts", { json: { name: "a", password: "b" } });
  session.token satisfies string;
  // @ts-expect-error: that is only in a refusal.
  void session.code;
  const hint = await call_api("GET /games/{id}/hint", { path: { id: "g" } });
  // @ts-expect-error: it may be a 202.
  void hint.move;
  // @ts-expect-error: the path has no such method.
  await call_api("DELETE /games");
  // @ts-expect-error: `id` is missing.
  await call_api("GET /games/{id}");
  // @ts-expect-error: there is no such parameter.
  await call_api("GET /games", { query: { colour: "white" } });
  // @ts-expect-error: `limit` is a number.
  await call_api("GET /games", { query: { limit: "ten" } });
  // @ts-expect-error: `password` is missing.
  await call_api("POST /sessions", { json: { name: "a" } });
  // @ts-expect-error: the body is missing.
  await call_api("POST /import");
  // @ts-expect-error: it takes no body.
  await call_api("GET /sessions", { json: {} });
  // @ts-expect-error: only a GET may be asked again and again.
  useAnswer("POST /games/{id}/review", { path: { id: "g" } });
}
