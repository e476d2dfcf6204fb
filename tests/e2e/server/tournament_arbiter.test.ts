// What an arbiter does to games, and what that does to ratings. Also what a moderator does in mid-event.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, type Json } from "../support/client.ts";
import { member } from "../support/club.ts";
import { as_admin, granted } from "../support/members.ts";
import { checked_server, game_in_play, new_players, points_of, results_of } from "../support/tournament_server.ts";
import { online, play_plies, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const board = "/rounds/1/boards/1";
const first_results = async (event: Tournament) => results_of((await event.read()).rounds[0]);
const stored = (game: string) => granted(server, null, "GET", `/games/${game}`);

/** An online event of two, whose first game has begun. */
async function duel(settings: Json = {}, players?: Client[]) {
  const event = await Tournament.create(server, { ...online, ...settings });
  players ??= await new_players(server, 2);
  const ids = await event.enter(...players);
  await event.pair();
  const table = await table_of(await game_in_play(event, 1), players);
  return { event, ids, players, table, ...table };
}

/** Each player's rating with wins, draws and losses in the variant, and with the count of games at each speed. */
function ratings(players: Client[]): Promise<string[]> {
  const line = ({ speed, rating, games, wins, draws, losses }: Json) =>
    speed ? `${speed} ${rating} ${games}` : `all ${rating} ${wins}-${draws}-${losses}`;
  const of = async ({ player }: Client) => (await granted(server, null, "GET", `/players/${player.id}`)).ratings;
  return Promise.all(
    players.map(async (each) => (await of(each)).flatMap((all: Json) => [all, ...all.speeds].map(line)).join(", ")),
  );
}

describe("two arbiters at once", { concurrency: true }, () => {
  async function both(event: Tournament, method: string, route: string, bodies: Json[]) {
    const arbiters = await new_players(server, 2, "organiser");
    const answers = await Promise.all(arbiters.map((who, i) => event.call(method, route, bodies[i], who)));
    const winner = answers.findIndex(({ status }) => status < 300);
    assert.equal(answers[1 - winner]?.status, 409, JSON.stringify(answers));
    return { winner, name: arbiters[winner].player.name };
  }

  it("pair a round once, and do not overwrite each other's result, pairing or settings", async () => {
    const event = await Tournament.create(server);
    const [a, b, c, d] = await event.enter("Ann", "Bob", "Cas", "Dee");
    await both(event, "POST", "/rounds", [{ number: 1 }, { number: 1 }]);
    const { rounds, settings } = await event.read();
    const was = rounds[0].boards.map(({ white, black }: Json) => ({ white, black }));
    const pairing = (one: string, two: string) => ({
      was,
      boards: [
        { white: a, black: one },
        { white: c, black: two },
      ],
    });
    await both(event, "PUT", "/rounds/1", [pairing(b, d), pairing(d, b)]);
    await both(
      event,
      "PUT",
      "",
      ["One", "Two"].map((name) => ({ ...settings, name })),
    );

    const { version } = (await event.read()).rounds[0].boards[0].games[0];
    const typed = ["white", "black"];
    const { winner, name } = await both(
      event,
      "PUT",
      board,
      typed.map((result) => ({ result, version })),
    );
    assert.deepEqual(await first_results(event), [typed[winner], null]);
    const acts = (await event.log()).filter(({ round }) => round === 1);
    assert.deepEqual(
      acts.map(({ action }) => action),
      ["pair", "change_pairing", "result"],
    );
    assert.deepEqual([acts[2].by.name, acts[2].after], [name, typed[winner]]);
  });

  it("do not put a result on a board that the other has given to other players", async () => {
    const event = await Tournament.create(server);
    const [a, b, c, d] = await event.enter("Ann", "Bob", "Cas", "Dee");
    const { version } = (await event.pair()).boards[0].games[0];
    await event.ok("PUT", "/rounds/1", {
      boards: [
        { white: b, black: a },
        { white: c, black: d },
      ],
    });
    await event.refused(409, "PUT", board, { result: "white", version });
  });

  it("do not overwrite a game that ended while they typed", async () => {
    const { event, table } = await duel();
    const { version } = (await event.read()).rounds[0].boards[0].games[0];
    await play_to(table, "white");
    await event.refused(409, "PUT", board, { result: "black", version });
    assert.deepEqual(await first_results(event), ["white"]);
  });
});

describe("an arbiter", { concurrency: true }, () => {
  it("changes a pairing, which calls off only the games that go, and cannot drop a result", async () => {
    const event = await Tournament.create(server, online);
    const players = await new_players(server, 6);
    await event.enter(...players);
    assert.equal((await event.pair({ start: false })).started, false);
    assert.deepEqual(players[0].events("paired"), []);
    await event.ok("POST", "/rounds/1/start");
    const games = [await game_in_play(event, 1, 1), await game_in_play(event, 1, 2), await game_in_play(event, 1, 3)];
    await event.set_result(1, 1, "draw");
    const pairs = (await event.read()).rounds[0].boards.map(({ white, black }: Json) => ({ white, black }));
    const swapped = ({ white, black }: Json) => ({ white: black, black: white });
    await event.refused(409, "PUT", "/rounds/1", { boards: pairs.slice(1) });
    await event.refused(409, "DELETE", "/rounds/1");
    assert.ok((await event.call("PUT", "/rounds/1", { boards: [...pairs, swapped(pairs[2])] })).status >= 400);

    await event.ok("PUT", "/rounds/1", { boards: [pairs[0], swapped(pairs[2]), pairs[1]] });
    assert.equal(await game_in_play(event, 1, 3), games[1]);
    assert.notEqual(await game_in_play(event, 1, 2), games[2]);
    assert.equal((await players[0].state(games[2])).abort_cause, "arbiter");
    await play_to(await table_of(games[1], players), "black");
    assert.deepEqual(await first_results(event), ["draw", null, "black"]);
  });

  it("bars aborts, takebacks, early draws and rematches", async () => {
    const { table, game, white, black } = await duel({ draws_from_move: 3 });
    await white.refused("not_allowed", "abort", { game });
    await play_plies(table, 2);
    await black.refused("not_allowed", "takeback", { game, action: "offer" });
    assert.match(await white.refused("not_allowed", "draw", { game, action: "offer" }), /3/);
    await play_to(table, "draw");
    await white.refused("not_allowed", "rematch", { game, action: "offer" });
  });

  it("pauses all clocks, which then stand still and take no move, and adds time", async () => {
    const { event, table, game, white, black } = await duel();
    await event.refused(403, "POST", `${board}/time`, { seconds: 60 });
    await play_plies(table, 2);
    await event.ok("PUT", "/pause", { paused: true });
    const { clock, clock_running, legal } = await black.next("state", ({ paused }) => paused);
    assert.equal(clock_running, false);
    const move = { game, ply: 2, move: legal[0].move };
    await white.refused("not_allowed", "move", move);
    await event.ok("POST", `${board}/time`, { seconds: 60, side: "black" });
    await event.ok("POST", `${board}/time`, { seconds: 1 });
    assert.deepEqual((await white.state(game)).clock, { white: clock.white + 1000, black: clock.black + 61_000 });

    await event.ok("PUT", "/pause", { paused: false });
    await black.next("state", (state) => state.clock_running && state.clock.black > 660_000);
    await white.ok("move", move);
    const acts = (await event.log()).map(({ action }) => action);
    assert.deepEqual(acts.slice(-4), ["pause", "add_time", "add_time", "resume"]);
  });

  it("starts no game during a pause", async () => {
    const { event, table, players } = await duel({ micro_match: true });
    await play_plies(table, 2);
    await event.ok("PUT", "/pause", { paused: true });
    assert.equal((await event.set_result(1, 1, "draw")).games[1].game, null);
    assert.equal((await event.read()).rounds[0].boards[0].games[1].game, null);
    await event.ok("PUT", "/pause", { paused: false });
    await play_to(await table_of(await game_in_play(event, 1, 1, 2), players), "draw");
  });

  it("ends a game in play with a result, and restarts it, which takes the result and the rating back", async () => {
    const { event, table, game, players, ids } = await duel({ rated: true });
    await play_plies(table, 2);
    await event.set_result(1, 1, "black");
    const { result, reason } = await players[0].next("end");
    assert.deepEqual([result, reason], ["black", "arbiter"]);
    assert.match((await ratings(players))[0], /^all 1338/);

    await event.ok("POST", `${board}/restart`, {});
    const again = await game_in_play(event, 1);
    assert.deepEqual([(await stored(game)).result, await ratings(players)], ["aborted", ["", ""]]);
    await event.ok("POST", `${board}/restart`, {});
    assert.equal((await players[0].next("end", (end) => end.game === again)).abort_cause, "arbiter");
    await play_to(await table_of(await game_in_play(event, 1), players), "white");
    assert.deepEqual(await points_of(event, ids), [2, 0]);
  });
});

describe("ratings", { concurrency: true }, () => {
  const won = (speed: string) => [`all 1662 1-0-0, ${speed} 1662 1`, `all 1338 0-0-1, ${speed} 1338 1`];

  it("follow each correction after the end, which is logged, and a forfeit moves none", async () => {
    const { event, table, game, players, ids } = await duel({ rated: true, rounds: 1 });
    await play_to(table, "white");
    await event.until(({ status }) => status === "finished");
    assert.deepEqual(await ratings(players), won("rapid"));

    await event.set_result(1, 1, "black");
    assert.deepEqual([await ratings(players), await points_of(event, ids)], [won("rapid").reverse(), [0, 2]]);
    const shown = await players[0].next("state", ({ result }) => result === "black");
    assert.deepEqual([shown.reason, shown.players.white.rating_change], ["arbiter", -162]);
    await event.set_result(1, 1, "white", { forfeit: true });
    assert.deepEqual(
      [await ratings(players), await points_of(event, ids)],
      [
        ["", ""],
        [2, 0],
      ],
    );
    await event.set_result(1, 1, "white");
    assert.deepEqual([await ratings(players), (await stored(game)).result], [won("rapid"), "white"]);

    const corrections = (await event.log()).filter(({ action }) => action === "correct");
    const changes = corrections.map(({ by, before, after }) => `${by.name}: ${before} > ${after}`);
    assert.deepEqual(changes, ["Head: white > black", "Head: black > white forfeit", "Head: white forfeit > white"]);
    assert.ok(
      (await as_admin(server, "GET", "/site/log")).acts.some(({ action }: Json) => action === "correct_result"),
    );
  });

  it("do not move for a game in play that is forfeited", async () => {
    const { event, table, game, players } = await duel({ rated: true });
    await play_plies(table, 4);
    await event.set_result(1, 1, "none");
    assert.deepEqual([await first_results(event), await ratings(players)], [["none forfeit"], ["", ""]]);
    assert.equal((await players[0].state(game)).abort_cause, "arbiter");
  });

  it("count a wooden board between two accounts, whose moves can follow later", async () => {
    const event = await Tournament.create(server, { rated: true, clock: { initial: 4800, increment: 60 } });
    const [ann, bob, cas] = await new_players(server, 3);
    await event.enter(ann, cas, bob, "Visitor");
    const round = await event.pair();
    await event.refused(409, "PUT", `${board}/moves`, { pdn: "1. 32-28" });
    await event.set_results(round);
    assert.deepEqual(await ratings([ann, bob, cas]), [...won("classical"), ""]);

    assert.ok((await event.call("PUT", `${board}/moves`, { pdn: "1. 32-28 19-23 2. 37-32" })).status >= 400);
    for (const route of [board, "/rounds/1/boards/2"]) {
      await event.ok("PUT", `${route}/moves`, { pdn: "1. 33-29" });
      const { game } = await event.ok("PUT", `${route}/moves`, { pdn: "1.32-28 19-23 {Bold}\r\n2.28x19 14x23 2-0" });
      const { result, plies } = await stored(game);
      assert.deepEqual([result, plies.map(({ move }: Json) => move)], ["white", ["32-28", "19-23", "28x19", "14x23"]]);
    }
    assert.deepEqual(await ratings([ann, bob]), won("classical"));
    const { game } = await event.set_result(1, 1, "black");
    assert.deepEqual([await ratings([bob, ann]), (await stored(game)).plies.length], [won("classical"), 4]);
    await event.set_result(1, 1, null);
    assert.deepEqual(await ratings([ann, bob]), ["", ""]);
  });

  it("give each entrant a performance", async () => {
    const event = await Tournament.create(server);
    for (const [name, rating] of [
      ["Ann", 1800],
      ["Bob", 1600],
    ])
      await event.ok("POST", "/players", { name, rating });
    await event.set_results(await event.pair(), "draw");
    const rows = (await event.read()).standings.map(({ name, performance, played }: Json) => [
      name,
      performance,
      played,
    ]);
    assert.deepEqual(rows, [
      ["Ann", 1600, 1],
      ["Bob", 1800, 1],
    ]);
  });
});

describe("a round still ends", { concurrency: true }, () => {
  it("after a moderator closes a game", async () => {
    const { event, table, game, players } = await duel({ rated: true, rounds: 1 });
    await play_plies(table, 2);
    await as_admin(server, "POST", `/games/${game}/close`);
    await event.until(({ status }) => status === "finished");
    assert.deepEqual([await first_results(event), await ratings(players)], [["none forfeit"], ["", ""]]);
  });

  it("after an admin deletes a game, whose result stays and can be corrected", async () => {
    const { event, table, game, ids } = await duel({ rated: true });
    await play_to(table, "white");
    await as_admin(server, "POST", `/games/${game}/remove`);
    const [kept] = (await event.until(({ rounds }) => !rounds[0].boards[0].game)).rounds[0].boards;
    assert.equal(kept.result, "white");
    await event.ok("GET", ".pdn");
    await event.set_result(1, 1, "draw");
    assert.deepEqual(await points_of(event, ids), [1, 1]);
  });

  for (const fate of ["banned", "deleted"]) {
    it(`after a player is ${fate}, who is not paired again`, async () => {
      const { token, password, player } = await member(server, `Soon_${fate}`);
      const players = [await Client.hello(server, { token }), ...(await new_players(server, 1))];
      // A banned player's clock runs on.
      const clock = { initial: fate === "banned" ? 2 : 600 };
      const { event, table, ids } = await duel({ rated: true, clock }, players);
      await play_plies(table, 2);
      if (fate === "banned") await as_admin(server, "POST", `/players/${player.id}/sanctions`, { kind: "ban" });
      else await granted(server, { token }, "POST", "/account/delete", { password });
      await event.until(({ rounds }) => rounds[0].boards[0].result);
      assert.deepEqual(await points_of(event, ids), [0, 2]);

      const [late] = await event.enter(...(await new_players(server, 1)));
      const { boards, bye } = await event.pair();
      assert.deepEqual([[boards[0].white, boards[0].black].sort(), bye], [[ids[1], late].sort(), null]);
      const all = JSON.stringify([
        await event.read(),
        await event.log(),
        await event.ok("GET", ".csv"),
        await event.ok("GET", ".pdn"),
      ]);
      assert.equal(all.includes(player.name), fate === "banned");
    });
  }
});
