import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { member, turned_away } from "../support/accounts.ts";
import { run_command, sample_game } from "../support/archive.ts";
import { Client, http, play, start_game, type Json } from "../support/client.ts";
import { assert_sound, own_server, sql } from "../support/faults.ts";
import { Server } from "../support/server.ts";

function hand_over(server: Server, token: string | undefined, guest_token: string, preview = "") {
  return http(server, `/api/v1/account/handover${preview}`, { token, body: { guest_token } });
}

describe("bringing a guest's games to an account", () => {
  let server: Server;
  before(async () => void (server = await Server.start()));
  after(() => server.close());

  const get = async (path: string, token?: string) => (await http(server, `/api/v1/${path}`, { token })).body;
  const listed = async ({ player }: Client, token?: string) =>
    (await get(`games?player=${player.id}`, token)).games.map((game: Json) => game.id).sort();

  it("moves the challenges that wait for an answer", async () => {
    const [guest, account] = [await Client.hello(server), await member(server, "pen friend")];
    const [asked, asker] = [await Client.hello(server), await Client.hello(server)];
    const challenge = async (from: Client, to: Client) =>
      (await from.ok("challenge", { variant: "english", clock: { days: 3 }, player: to.player.id })).challenge;
    const [sent, received, own] = [
      await challenge(guest, asked),
      await challenge(asker, guest),
      await challenge(guest, account),
    ];
    await hand_over(server, account.token, guest.token);
    await asked.ok("answer_challenge", { challenge: sent, action: "accept" });
    await account.ok("answer_challenge", { challenge: received, action: "accept" });
    await account.refused("not_found", "answer_challenge", { challenge: own, action: "accept" });
    assert.equal((await listed(account)).length, 2);
  });

  it("moves games of every kind and uploads, and keeps the private ones private", async () => {
    const [guest, account, rival] = [
      await Client.hello(server),
      await member(server, "heir"),
      await Client.hello(server),
    ];
    const [open, hidden] = [
      await start_game(server, {}, [guest, rival]),
      await start_game(server, { private: true }, [rival, guest]),
    ];
    for (const { game } of [open, hidden]) await rival.ok("resign", { game });
    const waiting = await guest.ok("create", { variant: "english" });
    const local = await guest.ok("create", { variant: "international", opponent: "local" });
    await guest.ok("move", { game: local.game, ply: 0, move: "32-28" });
    const upload = (await http(server, "/api/v1/import", { token: guest.token, body: sample_game })).body.games[0].id;
    assert.equal(sql(server, "SELECT count(*) FROM guest_games"), "3");

    const counts = { guest: guest.player, games: 4, unfinished: 2, uploads: 1, unfinished_between: 0 };
    assert.deepEqual((await hand_over(server, account.token, guest.token, "/preview")).body, counts);
    assert.deepEqual(await listed(account, account.token), []);
    assert.deepEqual((await hand_over(server, account.token, guest.token)).body, counts);

    assert.deepEqual(await listed(account), [open.game]);
    assert.deepEqual(await listed(guest), []);
    const own = await listed(account, account.token);
    for (const id of [open.game, hidden.game, waiting.game, local.game]) assert.ok(own.includes(id));
    assert.match(await get("account/games.pdn", account.token), /Club night/);
    assert.equal(
      sql(server, `SELECT player FROM uploads JOIN games ON game = number WHERE id = '${upload}'`),
      account.player.id,
    );
    await account.ok("move", { game: local.game, ply: 1, move: "19-23" });
    assert.equal(sql(server, "SELECT count(*) FROM guest_games"), "0");
    assert.equal(await guest.closed, 4001);
    await turned_away(server, guest.token);
    assert_sound(server);
  });

  it("seats the account in a running game, which goes on", async () => {
    const table = await start_game(server, { clock: { initial: 600, increment: 0 } });
    const { game, white: guest, black } = table;
    await play(table, "32-28 19-23");
    const account = await member(server, "stepper");
    await hand_over(server, account.token, guest.token);
    await black.next("state", (state) => state.players.white.name === "stepper");
    assert.equal((await get("account/turns", account.token)).games[0].id, game);
    await play({ game, white: account, black }, "28x19 14x23");
    await black.ok("resign", { game });
    await server.restart();
    const { players, result } = await get(`games/${game}`);
    assert.deepEqual([players.white.id, result], [account.player.id, "white"]);
  });

  it("loses none of the games that end just as they are moved", async () => {
    const [guest, account, rival] = [
      await Client.hello(server),
      await member(server, "racer"),
      await Client.hello(server),
    ];
    const games = [];
    for (let i = 0; i < 60; i++) games.push((await start_game(server, {}, [guest, rival])).game);
    const moved = hand_over(server, account.token, guest.token);
    await guest.closed;
    await Promise.all([moved, ...games.map((game) => rival.ok("resign", { game }))]);
    assert.equal(sql(server, `SELECT count(*) FROM games WHERE white = '${account.player.id}' AND result = 0`), "60");
  });

  it("leaves both names on a game between the two, and ends it", async () => {
    const [guest, account] = [await Client.hello(server, { name: "visitor" }), await member(server, "host")];
    const table = await start_game(server, {}, [guest, account]);
    await play(table, "32-28 19-23");
    const { games, unfinished_between } = (await hand_over(server, account.token, guest.token)).body;
    assert.deepEqual([games, unfinished_between], [0, 1]);
    const { players, result, reason } = await get(`games/${table.game}`);
    assert.deepEqual([players.white.name, players.black.name, result, reason], ["visitor", "host", "black", "resign"]);
  });

  it("needs an account's token and a guest's, and gives a guest away once", async () => {
    const { white: guest, black: banned } = await start_game(server);
    const [one, two] = [await member(server, "first"), await member(server, "second")];
    await run_command(["admin", "ban", banned.player.id, "--db", server.db]);
    for (const [token, guest_token, status] of [
      [undefined, guest.token, 401],
      [guest.token, guest.token, 403],
      [one.token, two.token, 404],
      [one.token, guest.player.id, 404],
      [one.token, banned.token, 404],
    ] as const) {
      for (const preview of ["", "/preview"]) {
        assert.equal((await hand_over(server, token, guest_token, preview)).status, status);
      }
    }
    const answers = await Promise.all([one, two].map(({ token }) => hand_over(server, token, guest.token)));
    assert.equal(answers.filter(({ status }) => status === 200).length, 1);
    assert.equal((await listed(one)).length + (await listed(two)).length, 1);
  });

  it("is no way round the limit on open games", async (t) => {
    const strict = await own_server(t, { rate_limits: true, env: { CROWNHEAD_LIMITS_OPEN_GAMES: "2" } });
    const [guest, account] = [await Client.hello(strict), await member(strict, "busy")];
    const { game } = await guest.ok("create", { variant: "english" });
    for (const player of [guest, account]) await player.ok("create", { variant: "english" });
    assert.match((await hand_over(strict, account.token, guest.token)).body.message, /open games.*limit is 2/);
    await guest.ok("abort", { game });
    assert.equal((await hand_over(strict, account.token, guest.token)).status, 200);
  });
});
