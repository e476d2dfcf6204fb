// Every black-box test checks its traffic against the API descriptions. These check the checks, and the example.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { Client, http, type Json } from "../support/client";
import { path_of, requests, routes } from "../support/declared";
import { asyncapi, check_message, check_ok, check_response, openapi } from "../support/schemas";
import { Server } from "../support/server";

test("traffic that departs from the descriptions is caught", () => {
  const end = { type: "end", game: "g", seq: 1, result: "draw", reason: "agreement" };
  check_message("event", end);
  for (const wrong of [
    { extra: 1 },
    { seq: "1" },
    { reason: undefined },
    { type: "finish" },
    { clock: { white: 1, black: 1, red: 1 } },
  ]) {
    assert.throws(() => check_message("event", { ...end, ...wrong }), /documented/);
  }
  check_ok("create", { type: "ok", id: 1, game: "g" });
  assert.throws(() => check_ok("create", { type: "ok", id: 1, invite: "i" }), /documented/);
  assert.throws(() => check_ok("watch", { type: "ok", id: 1, game: "g" }), /documented/);
  assert.throws(() => check_response("GET", "/api/v1/games", 200, { games: [] }), /documented/);
  assert.throws(() => check_response("GET", "/api/v1/secret", 200, {}), /documented/);
});

test("every route and request in the source is described", () => {
  const described = Object.entries<Json>(openapi.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  assert.deepEqual(
    [...routes.map(({ method, path }) => `${method} ${path}`), "GET /healthz", "GET /metrics"].sort(),
    described.sort(),
  );

  const types = asyncapi.components.messages.request.payload.oneOf.flatMap(
    ({ properties: { type } }: Json) => type.enum ?? type.const,
  );
  assert.deepEqual(requests.map(({ type }) => type).sort(), types.sort());
});

test("the example bot takes the seat that an invite link offers", async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const host = await Client.hello(server);
  const { game, invite } = await host.ok("create", { variant: "international", color: "black", invite_only: true });
  const words = [path_of("docs/examples/bot.mjs"), server.ws_url, `${server.url}/game/${game}#invite=${invite}`];
  const played = promisify(execFile)(process.execPath, words, { timeout: 60_000 });
  await host.next("move");
  await host.ok("move", { game, ply: 1, move: "20-25" });
  await host.next("move", ({ ply }) => ply === 3);
  await host.ok("resign", { game });
  assert.match((await played).stdout, /I was white. Result: white/);
});

test("the example bot is under 60 lines, and plays a whole game as a labelled bot account", async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const example = path_of("docs/examples/bot.mjs");
  assert.ok(readFileSync(example, "utf8").split("\n").length < 60);

  const { token } = (
    await http(server, "/api/v1/accounts", { body: { name: "Sample", password: "a long enough one", bot: true } })
  ).body;
  const env = { ...process.env, CROWNHEAD_TOKEN: token, PAUSE_MS: "0" };
  const { stdout } = await promisify(execFile)(process.execPath, [example, server.ws_url], { env, timeout: 120_000 });
  const [game] = (await http(server, "/api/v1/games?player=Sample")).body.games;
  const colour = game.players.white.name === "Sample" ? "white" : "black";
  assert.equal(game.players[colour].kind, "bot");
  assert.equal(stdout, `I was ${colour}. Result: ${game.result}, by ${game.reason}.\n`);
});
