// Where a tournament meets the rest of the server, and people who come and go at awkward times.
import assert from "node:assert/strict";
import { describe, it, test } from "node:test";
import { Client, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { own_server, sql } from "../support/faults.ts";
import { granted, new_group } from "../support/members.ts";
import { checked_server, game_in_play, new_players, results_of } from "../support/tournament_server.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const ratings_of = async ({ player }: Json) => (await granted(server, null, "GET", `/players/${player.id}`)).ratings;
const first_results = async (event: Tournament) =>
  results_of((await event.until(({ stage }) => stage !== "round_in_play")).rounds[0]);

describe("what is private", { concurrency: true }, () => {
  it("a mere name is no player that others can look up, and goes with its tournament", async () => {
    const event = await Tournament.create(server, { entry: "code" });
    const [pupil] = await event.enter("Secret Pupil", await member(server, "Classmate"));
    await event.pair();
    const stored = () => sql(server, "SELECT count(*) FROM players WHERE name = 'Secret Pupil'");
    assert.deepEqual([stored(), (await api(server, null, "GET", `/players/entrant-${pupil}`)).status], ["1", 404]);
    await event.ok("DELETE", "");
    assert.equal(stored(), "0");
  });

  it("an outsider stops hearing of an event that becomes a group's", async () => {
    const [insider, outsider] = await new_players(server, 2);
    const event = await Tournament.create(server);
    for (const socket of [insider, outsider]) await socket.ok("tournament", { tournament: event.id });
    const group = await new_group(server, "Inner circle", [], [insider]);
    await event.ok("PUT", "", { ...(await event.read()).settings, entry: "group", group });
    await event.enter("Newcomer");
    await insider.next("tournament", ({ standings }) => standings.length === 1);
    await outsider.refused("not_allowed", "tournament", { tournament: event.id });
    assert.ok(!JSON.stringify(outsider.log).includes("Newcomer"));
  });
});

describe("coming and going", { concurrency: true }, () => {
  it("one whom the arbiter has withdrawn needs the arbiter to come back", async () => {
    const event = await Tournament.create(server);
    const [player] = await new_players(server, 1);
    const [id] = await event.enter(player, "Bob");
    await event.pair();
    await event.ok("DELETE", `/players/${id}`);
    await event.refused(403, "POST", "/players", {}, player);
    await event.refused(403, "PUT", `/players/${id}`, { withdrawn: false }, player);
    await event.enter(player);
    for (const withdrawn of [true, false]) await event.ok("PUT", `/players/${id}`, { withdrawn }, player);
  });

  it("entries during a pairing do not stop it, and play from the next round", async () => {
    const event = await Tournament.create(server, { system: "keizer" });
    await event.ok("POST", "/list", { text: Array.from({ length: 500 }, (_, i) => `Pupil ${i}`).join("\n") });
    let paired = false;
    const pairing = event.pair().finally(() => (paired = true));
    const late: string[] = [];
    while (!paired) late.push(...(await event.enter(`Late ${late.length}`)));
    const { boards, byes } = await pairing;
    const in_time = sql(server, `SELECT count(*) FROM entrants WHERE tournament = '${event.id}' AND first_round = 1`);
    assert.equal(Number(in_time), 2 * boards.length + byes.length);
  });

  for (const system of ["knockout", "round_robin"]) {
    it(`one who withdraws before a ${system} is drawn has no place in it`, async () => {
      const event = await Tournament.create(server, { system });
      const [top] = await event.enter("Ann", "Bob", "Cas", "Dee", "Eve");
      await event.ok("PUT", `/players/${top}`, { withdrawn: true });
      assert.ok(!(await event.read()).bracket?.[0].includes(top));
      const round = await event.pair();
      assert.deepEqual([results_of(round), round.byes, (await event.read()).entrant_count], [[null, null], [], 4]);
    });
  }

  for (const [system, boards] of [
    ["arena", 2],
    ["simul", 4],
  ] as const) {
    it(`the absent get a board in a running ${system} once they are present`, async () => {
      const event = await Tournament.create(server, { system });
      const [ann, bob] = await event.enter("Ann", "Bob", "Cas", "Dee");
      await event.ok("PUT", "/presence", { absent: [ann] });
      await event.pair({ absent: [bob] });
      const { rounds } = await event.until((document) => document.rounds[0].boards.length > 0);
      assert.equal(rounds[0].boards.length, boards / 2);
      await event.ok("PUT", "/presence", { present: [ann, bob] });
      await event.until((document) => document.rounds[0].boards.length === boards);
    });
  }

  it("a notice goes with the pairing that it told of", async () => {
    const event = await Tournament.create(server);
    const [player] = await new_players(server, 1);
    const [ann, bob, own] = await event.enter("Ann", "Bob", player);
    const kinds = async () =>
      (await granted(server, player, "GET", "/account/notices")).notices.map(({ kind }: Json) => kind);
    await event.pair();
    assert.deepEqual(await kinds(), ["bye"]);
    await event.ok("PUT", "/rounds/1", { boards: [{ white: ann, black: own }], bye: bob });
    assert.deepEqual(await kinds(), ["paired"]);
    await event.ok("DELETE", "/rounds/1");
    assert.deepEqual(await kinds(), []);
  });

  it("both forfeit if neither was connected", async () => {
    const event = await Tournament.create(server, { ...online, wait: 1 });
    await event.enter(await member(server, "Away1"), await member(server, "Away2"));
    await event.pair();
    assert.deepEqual(await first_results(event), ["none forfeit"]);
  });

  for (const order of ["by_rounds", "free"]) {
    it(`a deleted account forfeits a game that it has not moved in, ${order}`, async () => {
      const event = await Tournament.create(server, { ...online, system: "round_robin", order, rated: true });
      const [leaver, stayer] = [await member(server, `Goes_${order}`), await member(server, `Stays_${order}`)];
      await event.enter(leaver, stayer);
      await event.pair();
      await granted(server, leaver, "POST", "/account/delete", { password: leaver.password });
      assert.deepEqual([await first_results(event), await ratings_of(stayer)], [["black forfeit"], []]);
    });
  }
});

describe("games and results", { concurrency: true }, () => {
  it("a correction does not rate a game again that an admin has removed", async () => {
    const event = await Tournament.create(server, { ...online, rated: true });
    const players = await new_players(server, 2);
    await event.enter(...players);
    await event.pair();
    const game = await game_in_play(event, 1);
    await play_to(await table_of(game, players), "white");
    await granted(server, event.organiser, "POST", `/games/${game}/remove`);
    assert.deepEqual([(await event.set_result(1, 1, "black")).game, await ratings_of(players[0])], [null, []]);
  });

  it("moves that win for the loser are refused", async () => {
    const event = await Tournament.create(server, { fen: "W:W32:B28" });
    await event.enter("Ann", "Bob");
    await event.set_results(await event.pair(), "black");
    await event.refused(409, "PUT", "/rounds/1/boards/1/moves", { pdn: "1. 32x23" });
    await event.set_result(1, 1, "white");
    await event.ok("PUT", "/rounds/1/boards/1/moves", { pdn: "1. 32x23" });
  });

  it("all games start at once only by correspondence", async () => {
    await assert.rejects(Tournament.create(server, { ...online, system: "round_robin", order: "at_once" }), /days/);
  });
});

test("a player who was away is still taken to the board after a restart", async (t) => {
  const own = await own_server(t);
  const event = await Tournament.create(own, online);
  const ann = await member(own, "Ann");
  await event.enter(ann, await member(own, "Bob"));
  const { boards } = await event.pair();
  await own.kill();
  await own.restart();
  assert.equal((await (await Client.hello(own, { token: ann.token })).next("paired")).game, boards[0].game);
});
