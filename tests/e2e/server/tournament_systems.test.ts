// Whole events of each system, on wooden boards and online.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import type { Client, Json } from "../support/client.ts";
import { checked_server, game_in_play, new_players, points_of, results_of } from "../support/tournament_server.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

const server = await checked_server();
const pairs_of = ({ boards }: Json) => boards.map(({ white, black }: Json) => [white, black]);

describe("a worked event", { concurrency: true }, () => {
  const cases: Json[] = JSON.parse(readFileSync(new URL("../../data/standings_cases.json", import.meta.url), "utf8"));
  for (const { name, system, players, tie_breaks, top_value, rounds, standings } of cases) {
    it(`has its standings: ${name}`, async () => {
      const event = await Tournament.create(server, { system, tie_breaks, top_value });
      // The last to enter has the highest rating, and so is seed 1.
      const ids: string[] = [];
      for (let seed = players; seed > 0; seed--) {
        ids[seed] = (await event.ok("POST", "/players", { name: `Seed ${seed}`, rating: 2000 - seed })).id;
      }
      for (const { boards, bye, absent = [] } of rounds) {
        const given = boards.map(([white, black]: number[]) => ({ white: ids[white], black: ids[black] }));
        let round = await event.pair({ absent: absent.map((seed: number) => ids[seed]) });
        if (system !== "round_robin") {
          round = await event.ok("PUT", `/rounds/${round.number}`, { boards: given, bye: ids[bye] });
        }
        assert.deepEqual([pairs_of(round), round.bye], [pairs_of({ boards: given }), ids[bye] ?? null]);
        for (const [index, [, , result, forfeit]] of boards.entries()) {
          await event.set_result(round.number, index + 1, result, { forfeit });
        }
      }
      const rows = (await event.read(null)).standings.map((row: Json) => {
        const shown = { ...row, points: +row.points.toFixed(2) };
        return Object.fromEntries(Object.keys(standings[0]).map((key) => [key, shown[key]]));
      });
      assert.deepEqual(rows, standings);
    });
  }
});

for (const venue of ["board", "online"]) {
  /** An event whose first games nobody turns up for, and four players who have not entered. */
  async function set_up(settings: Json) {
    const event = await Tournament.create(server, { ...(venue === "online" && online), wait: 1, ...settings });
    const sockets = venue === "online" ? await new_players(server, 4) : [];
    return { event, sockets, players: venue === "online" ? sockets : ["Ann", "Bob", "Cas", "Dee"] };
  }

  /** White does not come to the one game of the first round. Later games wait as long as it takes. */
  async function no_show(event: Tournament) {
    if (venue === "board") await event.set_result(1, 1, "black", { forfeit: true });
    const { rounds, settings } = await event.until(({ rounds }) => rounds[0]?.boards[0]?.result);
    assert.deepEqual(results_of(rounds[0]), ["black forfeit"]);
    await event.ok("PUT", "", { ...settings, wait: 600 });
  }

  async function decide(event: Tournament, sockets: Client[], round: number, board: number, result: Json) {
    if (venue === "board") await event.set_result(round, board, result);
    else await play_to(await table_of(await game_in_play(event, round, board), sockets), result);
  }

  /** Pairs a round, in which the one who entered first wins each game. */
  async function play_round(event: Tournament, sockets: Client[], ids: string[]) {
    const round = await event.pair();
    for (const { board, white, black, result } of round.boards) {
      const winner = ids.indexOf(white) < ids.indexOf(black) ? "white" : "black";
      if (!result) await decide(event, sockets, round.number, board, winner);
    }
    return round;
  }

  describe(`with a no-show, a latecomer, a correction and a withdrawal (${venue})`, { concurrency: true }, () => {
    const endings = {
      swiss: { settings: { rounds: 3 }, rounds: 3, points: [4, 3, 3, 2] },
      // The latecomer's game of round 1 is played in a fourth.
      round_robin: { settings: {}, rounds: 4, points: [5, 3, 4, 0] },
      keizer: { settings: { rounds: 3, top_value: 10 }, rounds: 3, points: [25, 22.5, 20, 11.67] },
    };
    for (const [system, { settings, rounds, points }] of Object.entries(endings)) {
      it(`a ${system} runs to its end`, async () => {
        const { event, sockets, players } = await set_up({ system, ...settings });
        const ids = await event.enter(...players.slice(0, 3));
        await event.pair();
        await no_show(event);
        ids.push(...(await event.enter(players[3])));

        const { boards } = await play_round(event, sockets, ids);
        const wrong = boards.find(({ white, black }: Json) => [white, black].includes(ids[1]));
        await event.set_result(2, wrong.board, "draw");
        await event.ok("DELETE", `/players/${ids[2]}`);
        for (let round = 3; round <= rounds; round++) await play_round(event, sockets, ids);

        const { standings } = await event.until(({ status }) => status === "finished");
        assert.deepEqual(await points_of(event, ids), points);
        assert.equal(standings.find(({ withdrawn }: Json) => withdrawn).player, ids[2]);
        await event.refused(409, "POST", "/rounds", {});
      });
    }

    it("a knockout runs to its end", async () => {
      const { event, sockets, players } = await set_up({ system: "knockout", play_off: false });
      const [first, second] = await event.enter(players[0], players[1]);
      await event.pair({ start: false });
      const [third] = await event.enter(players[2]);
      await event.ok("DELETE", "/rounds/1");
      const round = await event.pair();
      assert.deepEqual([pairs_of(round), round.byes], [[[second, third]], [first]]);
      await no_show(event);
      await event.set_result(1, 1, "white");

      await event.ok("DELETE", `/players/${first}`);
      assert.deepEqual(pairs_of(await play_round(event, sockets, []))[0].sort(), [first, second].sort());
      const { bracket, standings } = await event.until(({ status }) => status === "finished");
      assert.deepEqual(bracket.at(-1), [second]);
      assert.deepEqual(
        standings.map(({ player }: Json) => player),
        [second, first, third],
      );
    });

    it("an arena runs to its end, and doubles the third win running", async () => {
      const { event, sockets, players } = await set_up({ system: "arena" });
      const [first, second] = await event.enter(players[0], players[1]);
      if ((await event.read()).status === "open") await event.pair();
      const board_at = async (number: number) =>
        (await event.until(({ rounds }) => rounds[0].boards[number - 1])).rounds[0].boards[number - 1];
      const { white: missing, black: winner } = await board_at(1);
      assert.deepEqual([missing, winner].sort(), [first, second].sort());
      // On wooden boards the two would be paired again at once.
      if (venue === "board") await event.ok("DELETE", `/players/${missing}`);
      await no_show(event);
      await event.until(({ standings }) => standings.find(({ player }: Json) => player === missing).withdrawn);

      const [late] = await event.enter(players[2]);
      const side_of = (board: Json) => (board.white === winner ? "white" : "black");
      const next = await board_at(2);
      await decide(event, sockets, 1, 2, "draw");
      await event.set_result(1, 2, side_of(next));
      const last = await board_at(3);
      await event.ok("DELETE", `/players/${late}`);
      await decide(event, sockets, 1, 3, side_of(last));
      await event.ok("POST", "/finish");
      const { standings, rounds } = await event.until(({ status }) => status === "finished");
      assert.deepEqual([standings[0].player, standings[0].scores, standings[0].streak], [winner, [2, 2, 4], true]);
      assert.deepEqual([await points_of(event, [winner, late, missing]), rounds[0].boards.length], [[8, 0, 0], 3]);
    });
  });
}

describe("rounds", { concurrency: true }, () => {
  const names = (count: number) => Array.from({ length: count }, (_, i) => `Player ${i + 1}`);

  it("begin a Swiss of eight with the upper half against the lower, and say why", async () => {
    const event = await Tournament.create(server, { rounds: 5 });
    const ids = await event.enter(...names(8));
    assert.equal((await event.read()).may_run_out, true);
    const round = await event.pair();
    const seeds = pairs_of(round).map((pair: string[]) => pair.map((id) => ids.indexOf(id) + 1).join("-"));
    assert.deepEqual(seeds, ["1-5", "6-2", "3-7", "8-4"]);
    await event.refused(409, "POST", "/rounds", {});
    await event.refused(409, "POST", "/finish");

    await event.set_results(round);
    const next = await event.pair();
    await event.set_result(1, 4, "draw");
    assert.deepEqual(pairs_of((await event.read()).rounds[1]), pairs_of(next));
    const { white, black, met_before } = await event.ok("GET", "/rounds/2/boards/1/reasons", undefined, null);
    assert.deepEqual([white.points, black.points, met_before], [2, 2, false]);
  });

  it("are refused, and nothing changes, when everybody has met or one player is left", async () => {
    const event = await Tournament.create(server);
    const [ann] = await event.enter("Ann");
    await event.refused(409, "POST", "/rounds", {});
    await event.enter("Bob");
    await event.set_results(await event.pair());
    const before = await event.read();
    await event.refused(409, "POST", "/rounds", {});
    await event.refused(409, "POST", "/rounds", { absent: [ann] });
    assert.deepEqual(await event.read(), before);
    await event.ok("POST", "/finish");
    const { status, may_reopen } = await event.read();
    assert.deepEqual([status, may_reopen], ["finished", true]);

    await event.ok("DELETE", "/finish");
    await event.enter("Cas", "Dee");
    assert.equal((await event.pair()).boards.length, 2);
    await event.refused(409, "DELETE", "/finish");
  });

  it("give nothing for an absence or for leaving and coming back, unless points are granted", async () => {
    const event = await Tournament.create(server, { scoring: "1-0.5-0" });
    const [ann, bob, cas, dee] = await event.enter(...names(4));
    await event.ok("PUT", "/presence", { absent: [cas] });
    await event.ok("PUT", `/players/${dee}`, { withdrawn: true });
    const round = await event.pair();
    assert.deepEqual([pairs_of(round), round.absent, round.bye], [[[ann, bob]], [cas], null]);
    await event.ok("PUT", `/players/${dee}`, { withdrawn: false });
    await event.set_results(round, "draw");
    assert.deepEqual(await points_of(event, [ann, bob, cas, dee]), [0.5, 0.5, 0, 0]);

    await event.ok("PUT", `/rounds/1/grants/${cas}`, { points: 1 });
    assert.ok((await event.call("PUT", `/rounds/1/grants/${dee}`, { points: 1.5 })).status >= 400);
    assert.ok((await event.call("PUT", `/rounds/1/grants/${ann}`, { points: 1 })).status >= 400);
    assert.deepEqual(await points_of(event, [ann, cas, dee]), [0.5, 1, 0]);
    assert.equal((await event.pair()).boards.length, 2);
  });

  it("swap the colours in the second cycle of a round robin", async () => {
    const event = await Tournament.create(server, { system: "round_robin", cycles: 2, scoring: "3-1-0" });
    const [ann, bob] = await event.enter("Ann", "Bob");
    for (const pair of [
      [ann, bob],
      [bob, ann],
    ]) {
      const round = await event.pair();
      assert.deepEqual(pairs_of(round), [pair]);
      await event.set_results(round);
    }
    const { status, standings } = await event.read();
    assert.deepEqual(
      [status, ...standings.map(({ rank, points }: Json) => [rank, points])],
      ["finished", [1, 3], [1, 3]],
    );
  });

  it("wait for the arbiter to settle a tie in a knockout on wooden boards", async () => {
    const event = await Tournament.create(server, { system: "knockout" });
    await event.enter(...names(4));
    const round = await event.pair();
    await event.set_results(round, "draw");
    await event.refused(409, "POST", "/rounds", {});
    const [one, two] = round.boards;
    assert.equal((await event.ok("PUT", "/rounds/1/boards/1/winner", { player: one.black })).winner, one.black);
    assert.ok((await event.call("PUT", "/rounds/1/boards/2/winner", { player: one.white })).status >= 400);
    const { games } = await event.ok("POST", "/rounds/1/boards/2/play-off");
    assert.deepEqual([games[1].play_off, games[1].white], [true, two.black]);
    assert.equal((await event.set_result(1, 2, "black", { nth: 2 })).winner, two.white);
    assert.deepEqual(pairs_of(await event.pair())[0].sort(), [one.black, two.white].sort());
  });

  it("settle a tie in an online knockout by a faster game", async () => {
    const event = await Tournament.create(server, { ...online, system: "knockout" });
    const players = await new_players(server, 2);
    const ids = await event.enter(...players);
    await event.pair();
    await play_to(await table_of(await game_in_play(event, 1), players), "draw");
    const table = await table_of(await game_in_play(event, 1, 1, 2), players);
    assert.equal((await table.white.state(table.game)).time_control.initial, 150);
    await play_to(table, "white");
    assert.deepEqual((await event.until(({ status }) => status === "finished")).bracket.at(-1), [ids[1]]);
  });

  it("do not count a game that ends after its arena", async () => {
    const event = await Tournament.create(server, { ...online, system: "arena", wait: 600 });
    const players = await new_players(server, 2);
    const ids = await event.enter(...players);
    await event.pair();
    const table = await table_of(await game_in_play(event, 1), players);
    await event.ok("POST", "/finish");
    await play_to(table, "white");
    const { rounds } = await event.until(({ status }) => status === "finished");
    assert.deepEqual([rounds[0].boards[0].games[0].late, await points_of(event, ids)], [true, [0, 0]]);
  });

  it("end an arena when its time is up", async () => {
    const event = await Tournament.create(server, { ...online, system: "arena", duration: 5 });
    await event.enter(...(await new_players(server, 2)));
    await event.ok("PUT", `/players/${(await event.read()).standings[0].player}`, { withdrawn: true });
    await event.pair();
    const { starts_at, ends_at } = await event.until(({ status }) => status === "finished");
    assert.equal(Date.parse(ends_at) - Date.parse(starts_at), 5000);
  });
});
