import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Client, http, start_game } from "../support/client";
import { raw } from "../support/faults";
import { Server } from "../support/server";

let server: Server;
before(async () => (server = await Server.start()));
after(() => server.close());

test("what is not a request gets bad_request, and the socket stays open", async () => {
  const client = await Client.connect(server);
  for (const frame of ["{", "[]", "null", "", '{"type":7}', '{"type":"fly"}', "[".repeat(16_000), Buffer.from("{}")]) {
    client.socket.send(frame);
    assert.equal((await client.next("error")).code, "bad_request");
  }
  await client.refused("hello_required", "watch", { game: "x" });
  await client.refused("bad_token", "hello", { token: "g.forged" });
  await client.ok("hello");
  await client.refused("not_allowed", "hello");
});

test("a token with one character changed is refused", async () => {
  const { token } = await Client.hello(server);
  const forged = token.slice(0, 50) + (token[50] === "A" ? "B" : "A") + token.slice(51);
  await (await Client.connect(server)).refused("bad_token", "hello", { token: forged });
  assert.equal((await http(server, "/api/v1/games", { token: forged })).status, 401);
});

test("requests sent straight after hello wait for it", async () => {
  const { token } = await Client.hello(server);
  const client = await Client.connect(server);
  const [, created] = await Promise.all([client.ok("hello", { token }), client.ok("create", { variant: "english" })]);
  assert.match(created.game, /^\w{12}$/);
});

test("a refused request says why and changes nothing", async () => {
  const table = await start_game(server, { fen: "W:W31,35,50:B1,18,27,30" });
  const { game, white, black } = table;
  const watcher = await Client.hello(server);
  const before = await watcher.state(game);
  assert.match(await white.refused("illegal_move", "move", { game, ply: 0, move: "50-45" }), /compulsory: 31x22x13/);
  assert.match(await white.refused("illegal_move", "move", { game, ply: 0, move: "35x24" }), /longer capture/);
  await white.refused("bad_request", "move", { game, ply: "0", move: "31x13" });
  await white.refused("stale_ply", "move", { game, ply: 2, move: "31x13" });
  await white.refused("not_found", "move", { game: "'; --", ply: 0, move: "31x13" });
  await black.refused("not_your_turn", "move", { game, ply: 0, move: "1-6" });
  await watcher.refused("not_a_player", "move", { game, ply: 0, move: "31x13" });
  await watcher.refused("not_a_player", "resign", { game });
  await watcher.refused("game_full", "join", { game });
  assert.match(await white.refused("bad_request", "create", { variant: "international", fen: "W:W31,31:B1" }), /31/);
  assert.deepEqual(await watcher.state(game), before);
  assert.deepEqual(watcher.events("move"), []);

  const fork = await start_game(server, { fen: "W:WK48:B17,24,28,42" });
  await fork.white.refused("ambiguous_move", "move", { game: fork.game, ply: 0, move: "48x30" });
});

test("a socket from a foreign page is refused, unless its origin is allowed", async () => {
  await assert.rejects(Client.connect(server, { origin: "https://other.example" }), /403/);
  await assert.rejects(Client.connect(server, { origin: "null" }), /403/);
  await Client.hello(server, {}, { origin: server.url });
  const open = await Server.start({ env: { CROWNHEAD_ALLOWED_ORIGINS: "https://other.example/" } });
  await Client.hello(open, {}, { origin: "https://other.example" }).finally(() => open.close());
});

test("HTTP errors have a code, a message and a fitting status", async () => {
  for (const [path, status, cause] of [
    ["/api/v1/games/nothing", 404, /no such game/],
    ["/api/v1/nothing", 404, /no route/],
    ["/api/v1/position?variant=chess", 400, /no variant "chess"/],
    ["/api/v1/position?fen=W:W3:B20", 400, /crowning row/],
    ["/api/v1/position?moves=32-28,32-28", 400, /Ply 2/],
  ] as const) {
    const answer = await http(server, path);
    assert.equal(answer.status, status, path);
    assert.match(answer.body.message, cause);
  }
  assert.equal((await http(server, "/healthz", { method: "POST" })).status, 405);
  assert.match(await raw(server, "nonsense\r\n\r\n"), /^HTTP\/1.1 400/);
  assert.match(await raw(server, "GET /%zz HTTP/1.1\r\nHost: localhost\r\n\r\n"), /^HTTP\/1.1 400/);
  assert.match(
    await raw(server, "GET /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n"),
    /^HTTP\/1.1 413/,
  );
});

test("the page is served compressed, with a validator and a strict policy", async () => {
  const page = await http(server, "/game/anything", { headers: { "accept-encoding": "gzip, br;q=0" } });
  assert.equal(page.headers.get("content-encoding"), "gzip");
  assert.match(page.headers.get("content-security-policy") ?? "", /default-src 'none'/);
  const headers = { "accept-encoding": "gzip", "if-none-match": page.headers.get("etag") ?? "" };
  assert.equal((await http(server, "/", { headers })).status, 304);
  assert.equal((await http(server, "/nowhere")).status, 404);
});

test("limits on games hold against requests sent at once, and finished games give way", async (t) => {
  const env = {
    CROWNHEAD_LIMITS_FOLLOWED_GAMES: "3",
    CROWNHEAD_LIMITS_OPEN_GAMES: "2",
    CROWNHEAD_LIMITS_NEW_GAMES_A_MINUTE: "8",
  };
  const limited = await Server.start({ rate_limits: true, env });
  t.after(() => limited.close());
  const hasty = await Client.hello(limited);
  const answers = await Promise.all(Array.from({ length: 6 }, () => hasty.request("create", { variant: "english" })));
  assert.equal(answers.filter(({ type }) => type === "ok").length, 2);

  const steady = await Client.hello(limited);
  await steady.ok("create", { variant: "english", opponent: "local" });
  let answer;
  let rounds = 0;
  do {
    const { game } = steady.events("state").at(-1);
    await steady.ok("resign", { game });
    answer = await steady.request("rematch", { game, action: "offer" });
  } while (answer.type === "ok" && ++rounds < 20);
  assert.ok(rounds >= 7);
  assert.match(answer.message, /new games: the limit is 8/);
  const seen = steady.log.length;
  const { games } = await steady.next("heartbeat", (beat) => steady.log.indexOf(beat) >= seen);
  assert.ok(Object.keys(games).length <= 3);
});

test("an allowed site's page can read the API, and another's cannot", async (t) => {
  const open = await Server.start({ env: { CROWNHEAD_ALLOWED_ORIGINS: "https://club.example" } });
  t.after(() => open.close());
  const allowed = async (origin: string, method: string) =>
    (await fetch(`${open.url}/api/v1/games`, { method, headers: { origin } })).headers.get(
      "access-control-allow-origin",
    );
  for (const method of ["GET", "OPTIONS"]) {
    assert.equal(await allowed("https://club.example", method), "https://club.example");
    assert.equal(await allowed("https://other.example", method), null);
  }
});
