// Each limit, just under and just over. They are at their defaults, unless a test says otherwise.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { member, sign_in, sign_up } from "../support/accounts";
import { long_game, many_games, sample_game } from "../support/archive";
import { Client, http, play, start_game, type Json } from "../support/client";
import { own_server, raw } from "../support/faults";
import { Server } from "../support/server";

const variant = "english";
const range = (count: number) => Array.from({ length: count }, (_, i) => i);

/**
 * Makes attempts until one is refused, and gives its message. An allowance refills evenly, so a slow machine may get a
 * few more than `count` through, but only as many as the time accounts for.
 */
async function spend(
  count: number,
  seconds: number,
  attempt: () => Promise<Json>,
  began = Date.now(),
): Promise<string> {
  for (let taken = 0; ; taken++) {
    const { code, message } = await attempt();
    if (code === "rate_limited") {
      assert.ok(taken >= count, `refused after only ${taken}: ${message}`);
      return message;
    }
    assert.ok(taken < count * (1 + (Date.now() - began) / 1000 / seconds), `${taken + 1} were let through`);
  }
}

describe("sizes, which hold with rate limits off", () => {
  let server: Server;
  let client: Client;
  before(async () => {
    server = await Server.start();
    client = await Client.hello(server);
  });
  after(() => server.close());

  it("a message: 16 KiB, and one byte more closes only its socket", async () => {
    const sender = await Client.hello(server);
    const padded = (bytes: number) => '{"type":"lobby","on":false,"id":"big"}'.padEnd(bytes);
    sender.socket.send(padded(16_384));
    await sender.next("ok", ({ id }) => id === "big");
    sender.socket.send(padded(16_385));
    const [code, reason] = await once(sender.socket, "close");
    assert.equal(code, 1009);
    assert.match(String(reason), /the limit is 16384 bytes/);
    await client.ok("lobby", { on: false });
  });

  it("a message in fragments counts as a whole", async () => {
    const sender = await Client.hello(server);
    sender.socket.send(" ".repeat(16_000), { fin: false });
    sender.socket.send(" ".repeat(385));
    assert.equal(await sender.closed, 1009);
  });

  it("JSON depth: 16", async () => {
    const nested = (depth: number) => ({ on: false, x: JSON.parse("[".repeat(depth - 1) + "]".repeat(depth - 1)) });
    assert.equal((await client.request("lobby", nested(16))).type, "ok");
    assert.match(await client.refused("bad_request", "lobby", nested(17)), /JSON depth is 16/);
  });

  it("a name: 30 characters, however many bytes", async () => {
    const guest = await Client.connect(server);
    assert.match(await guest.refused("bad_request", "hello", { name: "a".repeat(31) }), /at most 30 characters/);
    assert.equal((await guest.ok("hello", { name: "😀".repeat(30) })).player.name, "😀".repeat(30));
    assert.match((await sign_up(server, "é".repeat(31))).body.message, /30 characters/);
    assert.equal((await sign_up(server, "é".repeat(30))).status, 201);
  });

  it("a chat message: 140 characters", async () => {
    const { game } = await client.ok("create", { variant });
    await client.ok("chat", { game, text: "😀".repeat(140) });
    assert.match(await client.refused("bad_request", "chat", { game, text: "a".repeat(141) }), /at most 140/);
  });

  it("a clock: 1 s to 6 hours with up to 600 s of increment, or 1 to 14 days", async () => {
    for (const [inside, outside, limit] of [
      [{ initial: 1 }, { initial: 0.999 }, /initial.* 1 to 21600/],
      [{ initial: 21_600 }, { initial: 21_600.001 }, /initial.* 1 to 21600/],
      [{ initial: 60, increment: 0 }, { initial: 60, increment: -0.001 }, /increment.* 0 to 600/],
      [{ initial: 60, increment: 600 }, { initial: 60, increment: 600.001 }, /increment.* 0 to 600/],
      [{ days: 1 }, { days: 0 }, /days.* 1 to 14/],
      [{ days: 14 }, { days: 15 }, /days.* 1 to 14/],
    ] as const) {
      for (const type of ["create", "seek"]) {
        await client.ok(type, { variant, clock: inside });
        assert.match(await client.refused("bad_request", type, { variant, clock: outside }), limit);
      }
    }
  });

  it("HTTP headers: 16 KiB", async () => {
    const head = (bytes: number) =>
      "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nX: ".padEnd(bytes - 4, "x") + "\r\n\r\n";
    assert.match(await raw(server, head(16_384)), /^HTTP\/1.1 200/);
    assert.match(await raw(server, head(16_385)), /^HTTP\/1.1 431[^]*16384 bytes/);
  });

  it("an import: 8 MiB", async () => {
    const upload = (bytes: number) =>
      http(server, "/api/v1/import", { body: sample_game.padEnd(bytes, " ".repeat(79) + "\n") });
    assert.ok((await upload(8 * 2 ** 20)).body.games[0].id);
    const { status, body } = await upload(8 * 2 ** 20 + 1);
    assert.equal(status, 413);
    assert.match(body.message, /8388608 bytes/);
  });

  it("PDN variations: 200 deep", async () => {
    const upload = async (depth: number) => {
      const body = `1. 32-28 ${"(1. 31-27 ".repeat(depth)}${")".repeat(depth)} *`;
      return (await http(server, "/api/v1/import", { body })).body.games[0];
    };
    assert.equal((await upload(200)).error, null);
    assert.match((await upload(201)).error.message, /200/);
  });

  it("an assessment: 1,000 plies into a game", async () => {
    const { id } = (await http(server, "/api/v1/import", { body: long_game(1001) })).body.games[0];
    assert.equal((await http(server, `/api/v1/games/${id}/assessment?ply=1000`)).status, 200);
    assert.match((await http(server, `/api/v1/games/${id}/assessment`)).body.message, /the limit is 1000 plies/);
  });

  it("a set-up: as many pieces a side as the variant starts with", async () => {
    await client.ok("create", { variant, fen: "B:W21-32:B1-12" });
    assert.match(await client.refused("bad_request", "create", { variant, fen: "B:W20-32:B1" }), /at most 12/);
    assert.equal((await http(server, "/api/v1/position?fen=W:W31-50:B1-20")).status, 200);
    assert.match((await http(server, "/api/v1/position?fen=W:W50:B1-21")).body.message, /at most 20/);
  });

  it("work to list a position's moves: enough for 2,592 paths, but not when set to 1,000 steps", async (t) => {
    const crowded = (turn: string) => ({
      variant: "canadian",
      opponent: "local",
      fen: `${turn}:WK1:B8-12,20-24,32-36,44-48,56-60`,
    });
    await client.ok("create", crowded("W"));
    const player = await Client.hello(await own_server(t, { env: { CROWNHEAD_LIMITS_MOVE_WORK: "1000" } }));
    assert.match(await player.refused("bad_request", "create", crowded("W")), /1000 steps/);
    const { game } = await player.ok("create", crowded("B"));
    assert.match(await player.refused("illegal_move", "move", { game, ply: 0, move: "60-66" }), /1000 steps/);
    assert.equal((await player.state(game)).ply, 0);
  });
});

describe("rates and counts", () => {
  let server: Server;
  before(async () => (server = await Server.start({ rate_limits: true })));
  after(() => server.close());

  it("messages from one socket: 100 in 20 s", async () => {
    const began = Date.now();
    const client = await Client.connect(server);
    assert.match(await spend(100, 20, () => client.request("lobby"), began), /100 in 20 seconds/);
    await sleep(250);
    await client.ok("hello");
  });

  it("binary messages count too", async () => {
    const began = Date.now();
    const client = await Client.connect(server);
    const attempt = (before = client.log.length) => {
      client.socket.send(Buffer.from("{}"));
      return client.next("error", (error) => client.log.indexOf(error) >= before);
    };
    assert.match(await spend(100, 20, attempt, began), /100 in 20 seconds/);
  });

  it("chat from a game's spectators, set to 3 in 10 s, which leaves the players theirs", async (t) => {
    const env = { CROWNHEAD_LIMITS_SPECTATOR_CHATS_IN_10_SECONDS: "3" };
    const strict = await own_server(t, { rate_limits: true, env });
    const { game, white } = await start_game(strict);
    const attempt = async () => {
      const spectator = await Client.hello(strict);
      await spectator.state(game);
      return spectator.request("chat", { game, text: "hi" });
    };
    assert.match(await spend(3, 10, attempt), /spectators: the limit is 3 in 10 seconds/);
    await white.ok("chat", { game, text: "hi" });
  });

  it("new games from a player and from an address, set to 2 and 3 a minute", async (t) => {
    const env = { CROWNHEAD_LIMITS_NEW_GAMES_A_MINUTE: "2", CROWNHEAD_LIMITS_NEW_GAMES_A_MINUTE_PER_ADDRESS: "3" };
    const strict = await own_server(t, { rate_limits: true, env });
    const [first, second] = [await Client.hello(strict), await Client.hello(strict)];
    const create = (client: Client) => () => client.request("create", { variant });
    assert.match(await spend(2, 60, create(first)), /new games: the limit is 2 a minute/);
    assert.match(await spend(1, 20, create(second)), /new games from your address: the limit is 3 a minute/);
  });

  it("HTTP requests from an address, set to 50 in 10 s: more are answered, but later", async (t) => {
    const env = { CROWNHEAD_LIMITS_REQUESTS_IN_10_SECONDS_PER_ADDRESS: "50" };
    const strict = await own_server(t, { rate_limits: true, cluster: false, env });
    const began = performance.now();
    const answers = await Promise.all(range(56).map(() => http(strict, "/api/v1/variants")));
    assert.ok(answers.every(({ status }) => status === 200));
    assert.ok(performance.now() - began >= 1000);
  });

  it("each KiB of a URL counts as one more", async (t) => {
    const env = { CROWNHEAD_LIMITS_REQUESTS_IN_10_SECONDS_PER_ADDRESS: "5" };
    const strict = await own_server(t, { rate_limits: true, cluster: false, env });
    assert.equal((await http(strict, "/api/v1/variants?".padEnd(1024, "x"))).status, 200);
    assert.match((await http(strict, "/api/v1/variants?".padEnd(12_000, "x"))).body.message, /1 KiB of URL/);
  });

  it("the request after a large answer is answered later too, unless it would wait over 10 s", async (t) => {
    const env = { CROWNHEAD_LIMITS_REQUESTS_IN_10_SECONDS_PER_ADDRESS: "20" };
    const strict = await own_server(t, { rate_limits: true, cluster: false, env });
    const body = `1. 32-28 ${`{${"x".repeat(60_000)}} `.repeat(6)}*`;
    const path = `/api/v1/games/${(await http(strict, "/api/v1/import", { body })).body.games[0].id}`;
    const began = performance.now();
    assert.equal((await http(strict, path)).status, 200);
    assert.equal((await http(strict, "/api/v1/variants")).status, 200);
    assert.ok(performance.now() - began >= 490);

    const large = `1. 31-27 ${`{${"x".repeat(60_000)}} `.repeat(16)}*`;
    const { id } = (await http(strict, "/api/v1/import", { body: large })).body.games[0];
    await http(strict, `/api/v1/games/${id}`);
    const asked = performance.now();
    assert.match((await http(strict, "/api/v1/variants")).body.message, /from your address: the limit is 20 in 10/);
    assert.ok(performance.now() - asked >= 990, "a refusal that comes at once can be asked for without end");
    assert.equal((await http(strict, "/healthz")).status, 200);
  });

  it("uploads under way: 32 from an address, and 48 in all", async (t) => {
    const proxied = await own_server(t, { cluster: false, env: { CROWNHEAD_TRUSTED_PROXIES: "127.0.0.1" } });
    const begin = async (address: string) => {
      const socket = connect(proxied.port, "127.0.0.1").on("error", () => undefined);
      t.after(() => socket.destroy());
      const fields = `X-Forwarded-For: ${address}\r\nContent-Length: 16385\r\nExpect: 100-continue`;
      socket.write(`POST /api/v1/import HTTP/1.1\r\nHost: localhost\r\n${fields}\r\n\r\n`);
      return String(await once(socket, "data"));
    };
    for (const [address, count, refusal] of [
      ["192.0.2.1", 32, /from your address: the limit is 32/],
      ["192.0.2.2", 16, /under way: the limit is 48/],
    ] as const) {
      for (const answer of await Promise.all(range(count).map(() => begin(address)))) assert.match(answer, / 100 /);
      assert.match(await begin(address), refusal);
    }
  });

  it("chat: 5 in 10 s", async () => {
    const client = await Client.hello(server);
    const { game } = await client.ok("create", { variant });
    assert.match(await spend(5, 10, () => client.request("chat", { game, text: "hi" })), /5 in 10 seconds/);
  });

  it("seeks: 5", async () => {
    const client = await Client.hello(server);
    for (const i of range(5)) await client.ok("seek", { variant, clock: { days: i + 1 } });
    assert.match(await client.refused("rate_limited", "seek", { variant }), /seeks: the limit is 5/);
  });

  it("open games of a player, and games that a socket follows: 100 each", async () => {
    const first = await Client.hello(server);
    const second = await Client.hello(server, { token: first.token });
    const games = [];
    for (const i of range(100)) games.push((await (i % 2 ? first : second).ok("create", { variant })).game);
    assert.match(await first.refused("rate_limited", "create", { variant }), /open games: the limit is 100/);

    const { game } = await second.ok("create", { variant, opponent: "local" });
    const watcher = await Client.hello(server);
    for (const [i, id] of games.entries()) {
      // With the hello and the last two requests, there are a few more than may be sent at once.
      if (i === 50) await sleep(1200);
      await watcher.ok("watch", { game: id });
    }
    assert.match(await watcher.refused("rate_limited", "watch", { game }), /followed by one socket: the limit is 100/);
    await watcher.ok("leave", { game: games[0] });
    await watcher.ok("watch", { game });
  });

  it("finished games of over 1,000 plies in memory: 20, and one client cannot hold them against others", async (t) => {
    const own = await own_server(t);
    const body = range(23)
      .map((round) => long_game(round === 0 ? 1000 : 1001, round))
      .join("");
    const [ordinary, first, second, ...long] = (await http(own, "/api/v1/import", { body })).body.games.map(
      ({ id }: Json) => id,
    );
    const in_memory = async () => {
      const { body } = await http(own.cluster?.core ?? own, "/metrics");
      return Number(/^crownhead_long_games (\d+)/m.exec(body)?.[1]);
    };
    const [hoarder, other] = [await Client.hello(own), await Client.hello(own)];
    await hoarder.state(ordinary);
    assert.equal(await in_memory(), 0);
    for (const game of long) assert.equal((await hoarder.state(game)).moves.length, 1001);
    assert.equal(await in_memory(), 20);

    for (const game of [first, second]) assert.equal((await other.state(game)).moves.length, 1001);
    assert.equal(await in_memory(), 20);
    // The hoarder still follows the games that gave way, and is not sent them again.
    await other.state(long[0]);
    await other.ok("chat", { game: long[0], text: "a long one" });
    await hoarder.next("chat");
    assert.equal(hoarder.events("state", long[0]).length, 1);
    assert.equal(await in_memory(), 20);
  });

  it("wrong passwords for a name: 10 in 5 minutes", async () => {
    const attempt = async () => (await sign_in(server, "nobody", "not the one")).body;
    assert.match(await spend(10, 300, attempt), /limit is 10 in 5 minutes/);
  });

  it("new guests and log-in attempts from an address, both set to 3 a minute", async (t) => {
    const env = {
      CROWNHEAD_LIMITS_NEW_GUESTS_A_MINUTE_PER_ADDRESS: "3",
      CROWNHEAD_LIMITS_LOGINS_A_MINUTE_PER_ADDRESS: "3",
    };
    const strict = await own_server(t, { rate_limits: true, env });
    const answers: Json[] = [];
    const greet = async () => answers[answers.push(await (await Client.connect(strict)).request("hello")) - 1];
    assert.match(await spend(3, 60, greet), /new guests from your address: the limit is 3 a minute/);
    // It is let back in, though a new name would count.
    assert.equal((await Client.hello(strict, { token: answers[0].token, name: "another" })).player.name, "Guest");
    const attempt = async () => (await sign_in(strict, "nobody")).body;
    assert.match(await spend(3, 60, attempt), /log-in attempts from your address: the limit is 3 a minute/);
  });

  it("thirty pupils behind one address hit none of them", async (t) => {
    const school = await own_server(t, { rate_limits: true });
    const teacher = await member(school, "teacher");
    const lesson = (await teacher.ok("create", { variant, opponent: "local" })).game;
    const clock = { initial: 300, increment: 3 };
    const opening = "32-28 19-23 28x19 14x23 37-32 10-14 41-37 14-19 46-41 5-10";
    const get = async (path: string, call: Json = {}) =>
      assert.equal((await http(school, path, call)).status, 200, path);

    const arrive = async (i: number) => {
      await get("/");
      const { token, socket } = await Client.hello(school, { name: `pupil ${i}` });
      // A reload.
      socket.close();
      const pupil = await Client.hello(school, { token });
      await pupil.ok("lobby");
      await pupil.state(lesson);
      await pupil.ok("chat", { game: lesson, text: "here" });
      const { game } = await pupil.ok("create", {
        variant: "international",
        opponent: "bot",
        level: 1,
        color: "white",
      });
      await pupil.ok("move", { game, ply: 0, move: "32-28" });
      await pupil.next("move", (move) => move.game === game && move.ply === 2);
      await pupil.ok("seek", { variant, clock });
      return pupil;
    };
    const pupils = await Promise.all(range(30).map(arrive));
    await Promise.all(
      range(15).map(async (i) => {
        const pair: [Client, Client] = [pupils[2 * i], pupils[2 * i + 1]];
        for (const pupil of pair) await pupil.next("paired");
        const table = await start_game(school, { clock }, pair);
        await play(table, opening);
        await table.white.ok("resign", { game: table.game });
        await table.white.ok("rematch", { game: table.game, action: "offer" });
        await table.black.ok("rematch", { game: table.game, action: "accept" });
        for (const [seat, { token }] of pair.entries()) {
          await get(`/api/v1/games/${table.game}.pdn`, { token });
          await get("/api/v1/import", { token, body: many_games(1, 2 * i + seat) });
          const reads = ["games", `games/${table.game}`, `games/${table.game}/review`, "leaderboard", "account/turns"];
          for (const path of [...reads, "position?moves=32-28", "account/games.pdn"])
            await get(`/api/v1/${path}`, { token });
        }
      }),
    );
    assert.deepEqual(
      pupils.flatMap((pupil) => pupil.events("error")),
      [],
    );
  });
});

// Only "not before" is asserted, as a busy machine may be late.
describe("times", { concurrency: true }, () => {
  let server: Server;
  before(async () => (server = await Server.start()));
  after(() => server.close());
  const stopwatch =
    (began = performance.now()) =>
    (seconds: number) =>
      assert.ok(performance.now() - began >= seconds * 1000, `it took only ${performance.now() - began} ms`);

  it("a request: 10 s", { timeout: 50_000 }, async () => {
    const took = stopwatch();
    const half_a_body = "POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{";
    const [idle, ...late] = await Promise.all(["", "GET / HT", half_a_body].map((bytes) => raw(server, bytes)));
    assert.equal(idle, "");
    for (const answer of late) assert.match(answer, /^HTTP\/1.1 408[^]*the limit is 10 s/);
    took(10);
  });

  it("a request after an idle spell has its own 10 s", { timeout: 50_000 }, async () => {
    const socket = connect(server.port, "127.0.0.1");
    socket.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
    await once(socket, "data");
    await sleep(2000);
    const took = stopwatch();
    socket.write("GET / HT");
    assert.match(String(await once(socket, "data")), /^HTTP\/1.1 408/);
    took(9.9);
    socket.destroy();
  });

  it("hello: 10 s", { timeout: 50_000 }, async () => {
    const took = stopwatch();
    const client = await Client.connect(server);
    const reason = new Promise((done) => client.socket.on("close", (_, text) => done(String(text))));
    assert.deepEqual([await client.closed, await reason], [1008, "No hello within 10 s."]);
    took(10);
  });

  it(
    "silence: away after 9 s, and dropped after the 13 s that are set, while a pong is speech",
    { timeout: 50_000 },
    async (t) => {
      const strict = await own_server(t, { env: { CROWNHEAD_LIMITS_DROP_SECONDS: "13" } });
      const [white, silent] = [await Client.hello(strict), await Client.hello(strict, {}, { autoPong: false })];
      const table = await start_game(strict, {}, [white, silent]);
      const took = stopwatch();
      await silent.state(table.game);
      const seen = white.log.indexOf(await white.next("presence", ({ black }) => black));
      assert.ok((await white.next("presence", (now) => white.log.indexOf(now) > seen && !now.black)).white);
      took(9);
      assert.equal(await silent.closed, 1006);
      took(13);
      await play(table, "32-28");
    },
  );
});
