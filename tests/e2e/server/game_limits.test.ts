// Every way into a game meets the same limits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, http, start_game, type Json } from "../support/client";
import { own_server } from "../support/faults";
import type { Server } from "../support/server";

const variant = "english";
const clock = { days: 3 };
const guests = (server: Server, count: number) =>
  Promise.all(Array.from({ length: count }, () => Client.hello(server)));
const open_games = async (server: Server, { token }: Client) =>
  (await http(server, "/api/v1/account/turns", { token })).body.games.length;

test("the limit on open games is met exactly, however the seats are taken at once", async (t) => {
  const server = await own_server(t, { rate_limits: true, env: { CROWNHEAD_LIMITS_OPEN_GAMES: "3" } });
  const ways: Record<string, (other: Client, eager: Client) => Promise<[string, Json]>> = {
    create: async () => ["create", { variant }],
    join: async (other) => ["join", { game: (await other.ok("create", { variant })).game }],
    seek: async (other) => {
      // Each has a clock of its own, or they would pair with each other.
      const { seek } = await other.ok("seek", { variant, clock: { days: ++days } });
      return ["accept_seek", { seek }];
    },
    challenge: async (other, eager) => {
      const { challenge } = await other.ok("challenge", { variant, player: eager.player.id });
      return ["answer_challenge", { challenge, action: "accept" }];
    },
    kept_challenge: async (other, eager) => {
      const { challenge } = await other.ok("challenge", { variant, clock, player: eager.player.id });
      return ["answer_challenge", { challenge, action: "accept" }];
    },
    rematch: async (other, eager) => {
      const { game } = await start_game(server, { variant }, [other, eager]);
      await other.ok("resign", { game });
      await other.ok("rematch", { game, action: "offer" });
      return ["rematch", { game, action: "accept" }];
    },
  };
  let days = 0;
  for (const [name, way] of Object.entries(ways)) {
    const [eager, ...others] = await guests(server, 9);
    const requests = [];
    for (const other of others) requests.push(await way(other, eager));
    const tabs = [eager, await Client.hello(server, { token: eager.token })];
    const answers = await Promise.all(requests.map(([type, fields], i) => tabs[i % 2].request(type, fields)));
    const refused = answers.filter(({ type }) => type === "error");
    assert.equal(refused.length, 5, name);
    for (const { message } of refused) assert.match(message, /Too many open games.*: the limit is 3/, name);
    assert.equal(await open_games(server, eager), 3, name);
  }
});

test("a refused join leaves the seat free, and a player at the limit can return to their own", async (t) => {
  const server = await own_server(t, { rate_limits: true, env: { CROWNHEAD_LIMITS_OPEN_GAMES: "1" } });
  const [host, busy, free] = await guests(server, 3);
  const own = await busy.ok("create", { variant });
  const { game } = await host.ok("create", { variant });
  await busy.refused("rate_limited", "join", { game });
  assert.equal((await host.state(game)).status, "waiting");
  await busy.ok("join", { game: own.game });
  await free.ok("join", { game });
});

test("joining, seeking and challenging all count as new games a minute", async (t) => {
  const server = await own_server(t, { rate_limits: true, env: { CROWNHEAD_LIMITS_NEW_GAMES_A_MINUTE: "1" } });
  const [hasty, first, second, seeker, challenger] = await guests(server, 5);
  const taken = await first.ok("create", { variant });
  const { game } = await second.ok("create", { variant });
  const { seek } = await seeker.ok("seek", { variant, clock });
  const { challenge } = await challenger.ok("challenge", { variant, player: hasty.player.id });
  await hasty.ok("join", { game: taken.game });
  for (const [type, fields] of [
    ["join", { game }],
    ["seek", { variant }],
    ["accept_seek", { seek }],
    ["challenge", { variant, player: first.player.id }],
    ["answer_challenge", { challenge, action: "accept" }],
  ] as const) {
    assert.match(await hasty.refused("rate_limited", type, fields), /new games: the limit is 1 a minute/);
  }
  await hasty.ok("join", { game: taken.game });
  await hasty.ok("answer_challenge", { challenge, action: "decline" });
});
