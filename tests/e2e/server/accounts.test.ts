import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { member, password, sign_in, sign_up, turned_away } from "../support/accounts.ts";
import { Client, http, play, start_game, type Json } from "../support/client.ts";
import { Server } from "../support/server.ts";

describe("accounts", () => {
  let server: Server;
  before(async () => void (server = await Server.start()));
  after(() => server.close());

  const get = async (path: string, token?: string) => (await http(server, `/api/v1/${path}`, { token })).body;
  const revoke = (id: string, token: string) => http(server, `/api/v1/sessions/${id}`, { method: "DELETE", token });

  it("signs in with the name in any case, and stores neither password nor token", async () => {
    const made = await sign_up(server, " Élodie ");
    assert.deepEqual([made.status, made.body.player.name, made.body.player.kind], [201, "Élodie", "account"]);
    const again = await sign_in(server, "éLODIE");
    assert.deepEqual([again.status, again.body.player], [200, made.body.player]);
    assert.deepEqual((await Client.hello(server, { token: again.body.token, name: "x" })).player, made.body.player);
    assert.equal((await sign_up(server, "ÉLODIE")).status, 409);

    const stored = ["", "-wal"].map((end) => readFileSync(server.db + end, "latin1")).join("") + server.stderr;
    assert.match(stored, /\$argon2id\$/);
    for (const secret of [password, made.body.token, again.body.token]) assert.ok(!stored.includes(secret));
  });

  it("answers a wrong password and an unknown name alike", async () => {
    await sign_up(server, "known");
    const [wrong, unknown] = [await sign_in(server, "known", "not the one"), await sign_in(server, "unknown")];
    assert.equal(wrong.status, 401);
    assert.deepEqual([unknown.status, unknown.body], [wrong.status, wrong.body]);
  });

  it("says what is wrong with a registration", async () => {
    const cases: [Json, RegExp][] = [
      ["{", /not valid JSON/],
      [{ password }, /"name" is missing/],
      [{ name: "fine" }, /"password" is missing/],
      [{ name: "fine", password: "short" }, /from 8 to 256/],
      [{ name: "x".repeat(31), password }, /to 30 characters/],
      [{ name: "Guest 7", password }, /pass for a guest/],
      [{ name: "fine", password, bot: "yes" }, /true or false/],
    ];
    for (const [body, message] of cases) {
      const answer = await http(server, "/api/v1/accounts", { body });
      assert.equal(answer.status, 400);
      assert.match(answer.body.message, message);
    }
  });

  it("gives a name, and a guest, to one of two who ask at once", async () => {
    const statuses = async (...calls: Promise<Json>[]) => (await Promise.all(calls)).map((call) => call.status).sort();
    assert.deepEqual(await statuses(sign_up(server, "twin"), sign_up(server, "TWIN")), [201, 409]);
    const { token } = await Client.hello(server);
    assert.deepEqual(await statuses(sign_up(server, "one", {}, token), sign_up(server, "two", {}, token)), [201, 401]);
  });

  it("turns a guest into an account in the middle of a game", async () => {
    const table = await start_game(server);
    const { white, black, game } = table;
    await white.refused("not_allowed", "create", { variant: "english", rated: true });
    const { body } = await sign_up(server, "convert", {}, white.token);
    assert.deepEqual(body.player, { id: white.player.id, name: "convert", kind: "account" });
    await black.next("state", (state) => state.players.white.kind === "account");
    await play(table, "32-28");
    await white.ok("create", { variant: "english", rated: true });
    assert.equal((await get("games?player=convert")).games[0].id, game);
    await turned_away(server, white.token);
    await revoke("current", body.token);
    assert.equal(await white.closed, 4001);
  });

  it("shows a bot as a bot, and a namesake as a guest", async () => {
    const table = await start_game(server, {}, [
      await member(server, "robot", { bot: true }),
      await Client.hello(server, { name: "robot" }),
    ]);
    const { players } = await table.white.state(table.game);
    assert.deepEqual([players.white.kind, players.black.kind], ["bot", "guest"]);
    assert.equal((await get("players/robot")).player.kind, "bot");
  });

  it("revokes sessions one at a time, or all the others", async () => {
    const first = await member(server, "many");
    const another = async () => Client.hello(server, { token: (await sign_in(server, "many")).body.token });
    const [second, third] = [await another(), await another()];
    const { sessions } = await get("sessions", first.token);
    assert.deepEqual(
      sessions.map((session: Json) => session.current),
      [false, false, true],
    );

    assert.equal((await revoke(sessions[0].id, (await member(server, "stranger")).token)).status, 404);
    assert.deepEqual((await revoke(sessions[0].id, first.token)).body, {});
    assert.equal(await third.closed, 4001);
    await turned_away(server, third.token);
    await second.ok("create", { variant: "english" });
    await revoke("others", first.token);
    assert.equal(await second.closed, 4001);
    await first.ok("create", { variant: "english" });

    assert.equal((await get("sessions")).code, "bad_token");
    assert.equal((await get("sessions", (await Client.hello(server)).token)).code, "not_allowed");
  });

  it("changes a password, and signs the other sessions out", async () => {
    const other = await member(server, "changer");
    const { token } = (await sign_in(server, "changer")).body;
    const change = async (body: Json) => (await http(server, "/api/v1/account/password", { token, body })).status;
    assert.equal(await change({ password: "not the one", new_password: "a better one" }), 403);
    assert.equal(await change({ password, new_password: "short" }), 400);
    assert.equal(await change({ password, new_password: "a better one" }), 200);
    assert.equal(await other.closed, 4001);
    assert.equal((await get("sessions", token)).sessions.length, 1);
    assert.equal((await sign_in(server, "changer")).status, 401);
    assert.equal((await sign_in(server, "changer", "a better one")).status, 200);
  });

  it("deletes an account, ends its games and frees its name", async () => {
    const leaver = await Client.hello(server);
    const { token } = (await sign_up(server, "leaver", {}, leaver.token)).body;
    const stayer = await member(server, "stayer");
    const rated = await start_game(server, { rated: true }, [leaver, stayer]);
    await play(rated, "32-28 19-23");
    const waiting = await leaver.ok("create", { variant: "english" });
    const local = await leaver.ok("create", { variant: "international", opponent: "local" });
    await leaver.ok("move", { game: local.game, ply: 0, move: "32-28" });

    const remove = async (body: Json) => (await http(server, "/api/v1/account/delete", { token, body })).status;
    assert.equal(await remove({ password: "not the one" }), 403);
    assert.equal((await get(`games/${rated.game}`)).status, "playing");
    assert.equal(await remove({ password }), 200);
    assert.equal(await leaver.closed, 4001);

    const { result, reason, players } = await get(`games/${rated.game}`);
    assert.deepEqual([result, reason, players.white.name], ["black", "resign", "Deleted player"]);
    assert.equal(players.black.rating_change, 162);
    for (const { game } of [waiting, local]) assert.equal((await get(`games/${game}`)).result, "aborted");
    for (const old of [token, leaver.token]) await turned_away(server, old);
    assert.equal((await get(`players/${leaver.player.id}`)).code, "not_found");
    assert.notEqual((await member(server, "leaver")).player.id, leaver.player.id);
  });

  it("exports all of one's games, and nobody else's", async () => {
    const [owner, other] = [await Client.hello(server), await Client.hello(server)];
    const games = [];
    for (let i = 0; i < 55; i++) games.push((await start_game(server, { private: i % 2 === 0 }, [owner, other])).game);
    await start_game(server, {}, [other, await Client.hello(server, { name: owner.player.id })]);
    const text: string = await get("account/games.pdn", owner.token);
    const exported = [...text.matchAll(/\[GameId "(\w+)"\]/g)].map((match) => match[1]);
    assert.deepEqual(exported, games.reverse());
    assert.equal((await get("account/games.pdn")).code, "bad_token");
  });

  it("rates a game once, and shows it in the profile, the history and the leaderboard", async () => {
    const { game, white, black } = await start_game(server, { variant: "brazilian", rated: true }, [
      await member(server, "winner"),
      await member(server, "loser"),
    ]);
    await black.ok("resign", { game });
    const { players } = await white.next("end");
    assert.deepEqual(players.white, { ...white.player, rating: 1500, provisional: true, rating_change: 162 });
    await white.ok("rematch", { game, action: "offer" });
    await black.ok("rematch", { game, action: "accept" });
    assert.equal((await white.next("state", (state) => state.game !== game)).players.black.rating, 1662);
    assert.equal((await get("players/winner")).online, true);

    await server.kill();
    await server.restart();
    assert.deepEqual((await get(`games/${game}`)).players, players);
    const rating = { rating: 1662, deviation: 290, provisional: true, games: 1 };
    const profile = await get("players/WINNER");
    assert.deepEqual(profile.ratings, [
      {
        variant: "brazilian",
        ...rating,
        wins: 1,
        draws: 0,
        losses: 0,
        speeds: [{ speed: "correspondence", ...rating }],
      },
    ]);
    assert.equal(profile.online, false);
    const { history } = await get(`players/${black.player.id}/ratings?variant=brazilian`);
    assert.deepEqual(history, [{ game, at: history[0].at, rating: 1338 }]);
    assert.deepEqual((await get("leaderboard?variant=brazilian&limit=1")).players, [{ ...white.player, ...rating }]);
    for (const path of ["leaderboard?limit=0", "leaderboard?variant=chess", "players/winner/ratings?variant=chess"]) {
      assert.equal((await get(path)).code, "bad_request");
    }
  });
});

describe("limits on accounts", () => {
  it("counts wrong passwords for a name, and all attempts for an address", async (t) => {
    const env = {
      CROWNHEAD_LIMITS_WRONG_PASSWORDS_IN_5_MINUTES: "1",
      CROWNHEAD_LIMITS_NEW_ACCOUNTS_AN_HOUR_PER_ADDRESS: "2",
    };
    const server = await Server.start({ rate_limits: true, env });
    t.after(() => server.close());
    for (const name of ["alice", "bob"]) await sign_up(server, name);
    assert.match((await sign_up(server, "carol")).body.message, /limit is 2 an hour/);
    for (let i = 0; i < 2; i++) assert.equal((await sign_in(server, "alice")).status, 200);
    for (const name of ["alice", "nobody"]) {
      assert.equal((await sign_in(server, name, "not the one")).status, 401);
      assert.match((await sign_in(server, name.toUpperCase())).body.message, /limit is 1 in 5 minutes/);
    }
    assert.equal((await sign_in(server, "bob")).status, 200);

    await server.restart({ rate_limits: true, env: { CROWNHEAD_LIMITS_LOGINS_A_MINUTE_PER_ADDRESS: "1" } });
    assert.equal((await sign_in(server, "alice")).status, 200);
    assert.equal((await sign_in(server, "bob")).status, 429);
  });

  it("lets a class of thirty register and sign in at once from one address", async (t) => {
    const server = await Server.start({ rate_limits: true });
    t.after(() => server.close());
    const pupil = async (name: string) => [(await sign_up(server, name)).status, (await sign_in(server, name)).status];
    const statuses = await Promise.all(Array.from({ length: 30 }, (_, i) => pupil(`pupil ${i}`)));
    assert.deepEqual(statuses, Array(30).fill([201, 200]));
  });
});
