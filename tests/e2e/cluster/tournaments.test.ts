// Tournaments go on behind gateways when the core is killed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Circuit } from "../support/circuit";
import { Client } from "../support/client";
import type { Cluster } from "../support/cluster";
import { seeded } from "../support/crowd";
import { assert_sound, own_server } from "../support/faults";
import { game_in_play, new_players } from "../support/tournament_server";
import { online, play_plies, play_to, table_of, Tournament } from "../support/tournaments";

const options = { cluster: true, env: { CROWNHEAD_CLUSTER_TIMEOUT_SECONDS: "3" } };

async function replace_core(cluster: Cluster): Promise<void> {
  await cluster.core.kill();
  await cluster.core.start();
  await cluster.is_ready();
}

test("a follower and the players keep their sockets through a new core, and hear of the next round", async (t) => {
  const server = await own_server(t, options);
  const event = await Tournament.create(server, { ...online, system: "round_robin", automatic: true, interval: 0 });
  const players = await new_players(server, 4);
  await event.enter(...players);
  const [follower, leaver] = [await Client.hello(server), await Client.hello(server)];
  for (const socket of [follower, leaver]) await socket.ok("tournament", { tournament: event.id });
  await leaver.ok("tournament", { tournament: event.id, on: false });
  await event.pair();
  await play_to(await table_of(await game_in_play(event, 1, 1), players), "draw");
  const table = await table_of(await game_in_play(event, 1, 2), players);
  await play_plies(table, 2);

  await replace_core(server.cluster!);
  for (const socket of [...players, follower, leaver]) await socket.next("link", ({ up }) => up);
  await table.black.ok("resign", { game: table.game });

  const games = [await game_in_play(event, 2, 1), await game_in_play(event, 2, 2)];
  for (const player of players) await player.next("paired", ({ game }) => games.includes(game));
  const { standings } = await follower.next("tournament", ({ state, playing }) => state.round === 2 && playing === 2);
  assert.deepEqual(
    standings.map(({ points }: { points: number }) => points),
    [2, 1, 1, 0],
  );
  await leaver.ok("lobby");
  assert.equal(leaver.events("tournament").length, 1);
});

test("no result is lost or doubled when the core is killed under running tournaments", async (t) => {
  const server = await own_server(t, options);
  const circuit = await Circuit.start(server, seeded(1));
  t.after(() => circuit.stop());
  for (let kill = 0; kill < 2; kill++) {
    await circuit.plays(3);
    await replace_core(server.cluster!);
  }
  await circuit.verify();
  assert_sound(server);
});
