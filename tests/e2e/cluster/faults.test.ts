// Each part of a cluster fails under load, and no move that anybody saw is lost or doubled.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { finished_review, resigned_game, small_budgets, two_blunders } from "../support/analysis";
import { Client, http, play, start_game, until_health } from "../support/client";
import { nats_server } from "../support/cluster";
import { assert_sound, crowd_at, own_server } from "../support/faults";
import { metric, metric_becomes } from "../support/metrics";
import { NatsTap } from "../support/nats_tap";
import { eventually } from "../support/page_checks";
import type { Program } from "../support/program";

const impatient = { CROWNHEAD_CLUSTER_TIMEOUT_SECONDS: "3" };

/** A cluster with a crowd on both gateways. `is_whole` ends the test's play and checks all that was seen. */
async function busy_cluster(t: TestContext, env?: Record<string, string>) {
  const server = await own_server(t, { cluster: true, env });
  const cluster = server.cluster!;
  const crowd = await crowd_at(t, server, { urls: cluster.gateways.map((gateway) => gateway.ws_url), tables: 8 });
  await crowd.plays(50);
  const is_whole = async () => {
    const cpu_moves = crowd.ledger.seen.cpu_moves;
    await crowd.plays(100);
    await crowd.until(() => crowd.ledger.seen.cpu_moves > cpu_moves + 2, "the CPU's moves");
    await crowd.verify();
    assert_sound(server);
  };
  return { server, cluster, crowd, is_whole };
}

/** Puts a tap between NATS and every part. */
async function tapped(t: TestContext, cluster: Awaited<ReturnType<typeof busy_cluster>>["cluster"]) {
  const tap = await NatsTap.start(() => cluster.nats.port);
  t.after(() => tap.close());
  await cluster.stop();
  cluster.options.route = () => tap.url;
  await cluster.start();
  return tap;
}

/**
 * A game's clock on a server that has no fault. The function gives the milliseconds that it has counted so far, which
 * a slow machine lengthens just as it does those of the game under test.
 */
async function witness_clock(t: TestContext): Promise<() => Promise<number>> {
  const initial = 3600;
  const table = await start_game(await own_server(t, { cluster: false }), { clock: { initial, increment: 0 } });
  await play(table, "32-28 19-23");
  return async () => initial * 1000 - (await table.white.state(table.game)).clock.white;
}

/** Waits until the core shows the same time left twice running, on its own port. */
async function until_clock_stands(core: Program, game: string): Promise<void> {
  const left = async (): Promise<number> => (await http(core, `/api/v1/games/${game}`)).body.clock.white;
  await eventually(async () => (await left()) - (await sleep(100).then(left)), 0);
}

test("a gateway is killed, and its clients go on through the other", async (t) => {
  const { server, cluster, is_whole } = await busy_cluster(t, impatient);
  const [doomed, other] = cluster.gateways;
  const table = await start_game(server, {}, [await Client.hello(doomed), await Client.hello(other)]);
  await play(table, "32-28 19-23");

  await doomed.kill();
  await table.black.next("presence", (event) => event.seq === 3 && !event.white);
  await metric_becomes(cluster.core, "crownhead_gateways", 1);
  table.white = await Client.hello(other, { token: table.white.token });
  await play(table, "28x19 14x23");
  await is_whole();
});

test("a worker is killed in mid-search, and another is asked", async (t) => {
  const { server, cluster, is_whole } = await busy_cluster(t, impatient);
  const player = await Client.hello(server);
  const { game } = await player.ok("create", { variant: "canadian", opponent: "bot", level: 10, color: "white" });
  const [first] = cluster.workers;
  // Frozen, it holds this question and the crowd's searches for as long as the test needs.
  process.kill(first.pid!, "SIGSTOP");
  await player.ok("move", { game, ply: 0, move: "44-38" });
  await sleep(100);
  await first.kill();
  assert.equal(player.events("move").length, 1);

  cluster.workers.push(await cluster.part("bots").start());
  await player.next("move", (event) => event.ply === 2);
  await is_whole();
  assert.equal((await player.state(game)).ply, 2);
});

test("a review whose worker is lost goes on with another", async (t) => {
  const server = await own_server(t, { cluster: true, env: { ...impatient, ...small_budgets } });
  const cluster = server.cluster!;
  const game = await resigned_game(await Client.hello(server), two_blunders);
  const [first] = cluster.workers;
  process.kill(first.pid!, "SIGSTOP");
  await http(server, `/api/v1/games/${game}/review`, { method: "POST" });
  await first.kill();
  cluster.workers.push(await cluster.part("bots").start());
  assert.equal((await finished_review(server, game)).verdicts.length, 5);
});

test("workers share the questions, give them back as they leave, and drop those that are cancelled", async (t) => {
  const { server, cluster, crowd, is_whole } = await busy_cluster(t);
  const [first] = cluster.workers;
  const second = await cluster.part("bots").start();
  cluster.workers.push(second);
  while ((await metric(second, "crownhead_searches_total")) === 0) await crowd.plays(10);
  await first.stop();
  await is_whole();

  await metric_becomes(second, "crownhead_bot_queue", 0);
  const searches = await metric(second, "crownhead_searches_total");
  const player = await Client.hello(server);
  const { game } = await player.ok("create", { variant: "canadian", opponent: "bot", level: 10, color: "white" });
  process.kill(second.pid!, "SIGSTOP");
  await player.ok("move", { game, ply: 0, move: "44-38" });
  await player.ok("takeback", { game, action: "offer" });
  process.kill(second.pid!, "SIGCONT");
  await sleep(500);
  await metric_becomes(second, "crownhead_bot_queue", 0);
  assert.equal(await metric(second, "crownhead_searches_total"), searches);
  assert.equal(await metric(cluster.core, "crownhead_searches_total"), 0);
});

for (const [part, how] of [
  ["nats", "kill"],
  ["core", "kill"],
  ["core", "stop"],
] as const) {
  test(`after a ${how} of ${part}, sockets stay open, get unavailable, and resume with no time lost`, async (t) => {
    const { server, cluster, is_whole } = await busy_cluster(t, impatient);
    const witness = await witness_clock(t);
    const table = await start_game(server, { clock: { initial: 600, increment: 0 } });
    const { game, white, black } = table;
    const watcher = await Client.hello(server);
    await watcher.ok("watch", { game });
    await watcher.ok("lobby");
    const { seek } = await watcher.ok("seek", { variant: "turkish" });
    await watcher.ok("challenge", { player: black.player.id, variant: "frisian" });
    const kept = await watcher.ok("challenge", { player: white.player.id, variant: "frisian", clock: { days: 3 } });
    await black.ok("notices");
    await play(table, "32-28 19-23");
    const leaver = await Client.hello(server);
    await leaver.ok("watch", { game });
    const began = await witness();
    const { clock } = await white.state(game);

    await cluster[part][how]();
    const [, gone_at] = await Promise.all([
      white.refused("unavailable", "move", { game, ply: 2, move: "28x19" }),
      part === "nats" ? until_clock_stands(cluster.core, game).then(witness) : witness(),
    ]);
    assert.equal((await http(server, `/api/v1/games/${game}`)).status, 503);
    for (const gateway of cluster.gateways) await until_health(gateway, 503);
    await watcher.next("seek_ended", (event) => event.seek === seek);
    await black.next("challenge", (event) => event.status === "cancelled");
    await watcher.next("link", (event) => !event.up);
    await leaver.refused("unavailable", "leave", { game });
    await sleep(2000);
    const heard = watcher.log.length;
    const downtime = (await witness()) - gone_at;

    await cluster[part].start();
    const is_fresh = (event: unknown) => watcher.log.indexOf(event) >= heard;
    const state = await watcher.next("state", is_fresh);
    await watcher.next("lobby", is_fresh);
    assert.deepEqual(state.moves, ["32-28", "19-23"]);
    const charged = clock.white - state.clock.white;
    assert.ok(charged <= (await witness()) - began - downtime, `${charged} ms were charged`);
    await cluster.is_ready();
    await play(table, "28x19 14x23");
    await watcher.next("move", (event) => event.ply === 4);
    await black.next("notice", ({ about }) => about.ply === 4);
    assert.ok(white.events("challenge").every(({ status }) => status === "open"));
    await white.ok("answer_challenge", { challenge: kept.challenge, action: "decline" });
    await leaver.next("link", (event) => event.up);
    await leaver.ok("lobby");
    assert.equal(leaver.events("state").length, 1);
    await is_whole();
  });
}

test("a NATS that hangs stops the clocks too, and more sockets than are resumed at once all come back", async (t) => {
  const server = await own_server(t, { cluster: true, env: impatient });
  const { nats, core, gateways } = server.cluster!;
  const witness = await witness_clock(t);
  const table = await start_game(server, { clock: { initial: 600, increment: 0 } });
  const watchers = await Promise.all(Array.from({ length: 300 }, () => Client.hello(gateways[0])));
  await Promise.all(watchers.map((watcher) => watcher.ok("watch", { game: table.game })));
  await play(table, "32-28 19-23");

  const began = await witness();
  const { clock } = await table.white.state(table.game);
  process.kill(nats.pid!, "SIGSTOP");
  await until_clock_stands(core, table.game);
  const hung_at = await witness();
  await table.white.next("link", (event) => !event.up);
  await sleep(2000);
  const downtime = (await witness()) - hung_at;
  process.kill(nats.pid!, "SIGCONT");
  await table.white.next("link", (event) => event.up);
  const charged = clock.white - (await table.white.state(table.game)).clock.white;
  assert.ok(charged <= (await witness()) - began - downtime, `${charged} ms were charged`);
  for (const watcher of watchers) await watcher.next("state", (state) => state.ply === 2);
});

test("a lost message brings a fresh state, whichever way it was going", async (t) => {
  const { server, cluster, crowd, is_whole } = await busy_cluster(t, impatient);
  const tap = await tapped(t, cluster);
  const table = await start_game(server);
  const { game, white, black } = table;
  const watcher = await Client.hello(server);
  await watcher.ok("watch", { game });
  await crowd.plays(20);

  // Nothing follows this broadcast, so only the core's count can show the loss.
  const lost = tap.lose_next(new RegExp(`game\\.${game}$`), "32-28");
  await white.ok("move", { game, ply: 0, move: "32-28" });
  await lost;
  await watcher.next("state", (state) => state.ply === 1);
  assert.deepEqual(watcher.events("move"), []);

  void tap.lose_next(/\.core$/, `"${game}","ply":1`);
  await black.refused("unavailable", "move", { game, ply: 1, move: "19-23" });
  await cluster.is_ready();
  assert.equal((await black.state(game)).ply, 1);

  void tap.lose_next(/\.gateway\./, `"${game}","seq":2,"move"`);
  await black.request("move", { game, ply: 1, move: "19-23" });
  for (const player of [white, black]) {
    await crowd.until(() => player.log.some((event) => event.ply === 2), "the move, or a state with it");
  }

  for (const subject of [/\.game\./, /bots\.question/, /bots\.finding/, /\.core$/, /\.gateway\./]) {
    await tap.lose_next(subject);
    await crowd.plays(30);
  }
  await is_whole();
});

test("a gateway that NATS cuts off as a slow consumer comes back", async (t) => {
  const { server, cluster, crowd, is_whole } = await busy_cluster(t, { CROWNHEAD_LIMITS_CHAT_CHARACTERS: "4000" });
  const settings = join(server.dir, "nats.conf");
  writeFileSync(settings, "max_payload: 256KB\nmax_pending: 256KB\n");
  await cluster.nats.kill();
  cluster.nats.launch = nats_server(server.dir, ["--config", settings]).launch;
  await cluster.nats.start();
  await crowd.plays(30);
  await cluster.is_ready();

  const [slow, quick] = cluster.gateways;
  const [player, talker, watcher] = [await Client.hello(quick), await Client.hello(quick), await Client.hello(slow)];
  const { game } = await player.ok("create", { variant: "international", opponent: "local" });
  for (const spectator of [talker, watcher]) await spectator.ok("watch", { game });
  process.kill(slow.pid!, "SIGSTOP");
  try {
    for (let round = 0; !cluster.nats.stderr.includes("Slow Consumer"); round++) {
      assert.ok(round < 3000, "NATS never found the gateway slow.");
      await talker.ok("chat", { game, text: "♔".repeat(4000) });
    }
    await player.ok("move", { game, ply: 0, move: "32-28" });
  } finally {
    process.kill(slow.pid!, "SIGCONT");
  }
  // The gateway finds megabytes of chat at once, which may be more than a socket is allowed to have waiting.
  const state = watcher.next("state", (event) => event.ply === 1);
  await state.catch(async () => assert.equal((await (await Client.hello(slow)).state(game)).ply, 1));
  await is_whole();
});
