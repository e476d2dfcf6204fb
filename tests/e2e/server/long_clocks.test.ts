// Clocks with periods or a delay, and the speed at which a clock is rated.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, start_game, type Json } from "../support/client.ts";
import { granted } from "../support/members.ts";
import { checked_server, new_players } from "../support/tournament_server.ts";
import { play_plies, play_to } from "../support/tournaments.ts";

const server = await checked_server();

describe("a clock", { concurrency: true }, () => {
  it("costs nothing within its delay, and gives each period's time and increment with the right move", async () => {
    const periods = [
      { after: 2, time: 100 },
      { after: 3, time: 1000, every: 2, increment: 7 },
    ];
    const clock = { initial: 600, increment: 0, delay: 120, periods };
    const table = await start_game(server, { clock });
    const seconds = [];
    for (let move = 1; move <= 5; move++) {
      await play_plies(table, 2);
      const state = await table.white.state(table.game);
      assert.deepEqual([state.time_control, state.clock.white], [clock, state.clock.black]);
      assert.ok(state.delay_left > 0 && state.delay_left <= 120_000);
      seconds.push(state.clock.white / 1000);
    }
    assert.deepEqual(seconds, [600, 700, 1700, 1707, 2714]);
  });

  it("falls only after its delay", async () => {
    const table = await start_game(server, { clock: { initial: 1, delay: 1 } });
    await play_plies(table, 1);
    const before = Date.now();
    await play_plies(table, 1);
    assert.equal((await table.black.next("end")).reason, "timeout");
    assert.ok(Date.now() - before >= 2000);
  });

  it("is refused with periods out of order, too many of them, or days", async () => {
    const player = await Client.hello(server);
    const periods = (...moves: number[]) => moves.map((after) => ({ after, time: 60 }));
    for (const clock of [
      { initial: 60, periods: periods(20, 20) },
      { initial: 60, periods: periods(1, 2, 3, 4) },
      { initial: 60, periods: periods(0) },
      { initial: 60, delay: -1 },
      { days: 1, delay: 5 },
    ]) {
      await player.refused("bad_request", "create", { variant: "international", clock });
    }
  });

  it("is rated at its own speed, beside the variant's rating of all games", async () => {
    const [winner, loser] = await new_players(server, 2);
    const clocks = {
      bullet: { initial: 120, increment: 1 },
      blitz: { initial: 180, increment: 2 },
      rapid: { initial: 300, delay: 10 },
      classical: { initial: 900, periods: [{ after: 20, time: 900 }] },
      correspondence: { days: 2 },
    };
    for (const clock of Object.values(clocks)) {
      await play_to(await start_game(server, { variant: "russian", rated: true, clock }, [winner, loser]), "white");
    }
    const [all] = (await granted(server, null, "GET", `/players/${winner.player.id}`)).ratings;
    assert.deepEqual([all.wins, all.rating > 1662], [5, true]);
    const speeds = all.speeds.map(({ speed, rating, games }: Json) => [speed, rating, games]);
    assert.deepEqual(
      speeds,
      Object.keys(clocks).map((speed) => [speed, 1662, 1]),
    );
    const { players } = await granted(server, null, "GET", "/leaderboard?variant=russian&speed=blitz");
    assert.deepEqual(
      players.map(({ rating }: Json) => rating),
      [1662, 1338],
    );
  });
});
