// The settings of a club's or a school's own server.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { member, password, sign_in, sign_up, turned_away } from "../support/accounts";
import { run_command } from "../support/archive";
import { Client, http, play, start_game, type Json } from "../support/client";
import { openapi } from "../support/schemas";
import { Server } from "../support/server";

async function start(t: TestContext, env: Record<string, string> = {}): Promise<Server> {
  const server = await Server.start({ env });
  t.after(() => server.close());
  return server;
}

const admin = (server: Server, words: string[], input = "") =>
  run_command(["admin", ...words, "--db", server.db], input);

test("with registration closed, the operator makes the accounts", async (t) => {
  const server = await start(t, { CROWNHEAD_REGISTRATION: "off", CROWNHEAD_PUBLIC_URL: "https://Club.example/" });
  const { registration, public_url } = (await http(server, "/api/v1/site")).body;
  assert.deepEqual([registration, public_url], [false, "https://club.example"]);
  const refused = await sign_up(server, "alice");
  assert.equal(refused.status, 403);
  assert.match(refused.body.message, /closed/);

  const made = (await admin(server, ["add-account", "alice"])).stdout.trim();
  assert.equal((await sign_in(server, "alice", made)).body.player.kind, "account");
  assert.equal((await admin(server, ["add-account", "Helper", "--bot", "--stdin"], `${password}\r\n`)).stdout, "");
  assert.equal((await sign_in(server, "Helper")).body.player.kind, "bot");
  for (const [name, why] of Object.entries({ ALICE: /taken/, "<b>": /name/i })) {
    const { status, stdout, stderr } = await admin(server, ["add-account", name]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, why);
  }
  assert.ok(!server.stderr.includes(made));
});

test("a server for members shows and changes nothing for a visitor, or for a guest of old", async (t) => {
  const server = await start(t);
  const table = await start_game(server);
  await play(table, "32-28 19-23");
  const { game, white: guest } = table;
  await server.restart({ env: { CROWNHEAD_MEMBERS_ONLY: "true" } });

  const visitor = await Client.connect(server);
  assert.match(await visitor.refused("not_allowed", "hello"), /members only/);
  await visitor.refused("hello_required", "watch", { game });
  assert.match(await turned_away(server, guest.token, "not_allowed"), /members only/);

  const open: string[] = [];
  for (const [path, methods] of Object.entries<Json>(openapi.paths)) {
    for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
      for (const token of [undefined, guest.token]) {
        const { status, body } = await http(server, path.replace(/{\w+}/g, game), { method, token });
        if (status !== 403 || !/members only/.test(body.message)) open.push(`${method} ${path}`);
      }
    }
  }
  assert.deepEqual([...new Set(open)].sort(), [
    "GET /api/v1/site",
    "GET /api/v1/site/logo",
    "GET /api/v1/variants",
    "GET /healthz",
    "GET /metrics",
    "POST /api/v1/accounts",
    "POST /api/v1/sessions",
    "POST /api/v1/setup",
  ]);

  const { token } = (await sign_up(server, "alice", {}, guest.token)).body;
  assert.equal((await http(server, `/api/v1/games/${game}`, { token })).body.you, "white");
  await (await Client.hello(server, { token })).ok("move", { game, ply: 2, move: "28x19" });
});

test("with private_games, only a game that is made public is listed", async (t) => {
  const server = await start(t, { CROWNHEAD_PRIVATE_GAMES: "true" });
  const players: [Client, Client] = [await member(server, "alice"), await member(server, "bob")];
  const [alice, bob] = players;
  const terms = { variant: "international", clock: { initial: 300, increment: 3 } };

  const listed = await start_game(server, { private: false }, players);
  await play(listed, "32-28 19-23");
  await alice.ok("resign", { game: listed.game });
  await alice.ok("rematch", { game: listed.game, action: "offer" });
  await bob.ok("rematch", { game: listed.game, action: "accept" });
  await start_game(server, {}, players);
  await bob.ok("accept_seek", { seek: (await alice.ok("seek", terms)).seek });
  const { challenge } = await alice.ok("challenge", { ...terms, player: "bob" });
  await bob.ok("answer_challenge", { challenge, action: "accept" });
  await admin(server, ["seat", "alice", "bob"]);
  const [seated] = (await admin(server, ["seat", "alice", "bob", "--public"])).stdout.split(" ");

  const ids = async (token?: string) =>
    (await http(server, "/api/v1/games?player=alice", { token })).body.games.map(({ id }: Json) => id);
  assert.deepEqual(await ids(), [seated, listed.game]);
  assert.equal((await ids(alice.token)).length, 7);
});

test("a rating history does not give away the id of a private game", async (t) => {
  const server = await start(t, {});
  const players: [Client, Client] = [await member(server, "alice"), await member(server, "bob")];
  const games = [];
  for (const hidden of [true, false]) {
    const terms = { rated: true, private: hidden, clock: { initial: 300, increment: 3 } };
    const table = await start_game(server, terms, players);
    await play(table, "32-28 19-23");
    await table.white.ok("resign", { game: table.game });
    games.push(hidden ? null : table.game);
  }
  const { history } = (await http(server, "/api/v1/players/alice/ratings")).body;
  assert.deepEqual(
    history.map(({ game }: Json) => game),
    games,
  );
});
