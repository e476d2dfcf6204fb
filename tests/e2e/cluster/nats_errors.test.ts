// A real NATS answers with -ERR, and only bad credentials end a process.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, play, start_game } from "../support/client";
import { nats_server } from "../support/cluster";
import { own_server } from "../support/faults";
import type { Program } from "../support/program";

async function own_cluster(t: TestContext) {
  const server = await own_server(t, { cluster: true });
  const cluster = server.cluster!;
  const restart_nats = async (settings: string) => {
    const file = join(server.dir, "nats.conf");
    writeFileSync(file, `${settings}\n`);
    await cluster.nats.kill();
    cluster.nats.launch = nats_server(server.dir, ["--config", file]).launch;
    await cluster.nats.start();
  };
  return { server, cluster, restart_nats };
}

async function until_logged(part: Program, line: RegExp): Promise<void> {
  for (const late = Date.now() + 30_000; !line.test(part.stderr); await sleep(20)) {
    assert.ok(Date.now() < late, `${line} is not in:\n${part.stderr}`);
  }
}

test("a gateway that reaches max_subscriptions says so, and goes on to serve every spectator", async (t) => {
  const { server, cluster, restart_nats } = await own_cluster(t);
  await restart_nats("max_subscriptions: 4");
  for (const gateway of cluster.gateways) await until_logged(gateway, /Linked[^]*Linked/);
  const [crowded, other] = cluster.gateways;
  const watcher = await Client.hello(crowded);
  const tables = [];
  for (let i = 0; i < 8; i++)
    tables.push(await start_game(server, {}, [await Client.hello(other), await Client.hello(other)]));

  await Promise.all(tables.map(({ game }) => watcher.request("watch", { game })));
  await until_logged(crowded, /maximum subscriptions exceeded[^]*max_subscriptions is too low[^]*Linked/);
  for (const table of tables) await watcher.ok("watch", { game: table.game });
  for (const table of tables) {
    await play(table, "32-28");
    await watcher.next("move", (event) => event.game === table.game);
  }
  assert.equal(watcher.events("link").filter((event) => !event.up).length, 1);
  assert.doesNotMatch(cluster.stderr, /credentials/);
});

test("parts that NATS has no room for keep trying, and a new one is told the cause", async (t) => {
  const { server, cluster, restart_nats } = await own_cluster(t);
  await restart_nats("max_connections: 1");
  await until_logged(cluster.nats, /maximum connections exceeded/);
  const late = cluster.part("gateway");
  await assert.rejects(late.start(), /it refused the connection.*max_connections/);
  await restart_nats("");
  await cluster.is_ready();
  await play(await start_game(server), "32-28");
  assert.doesNotMatch(cluster.stderr, /credentials/);
});

test("credentials that NATS no longer takes end the process, and are named", async (t) => {
  const { cluster, restart_nats } = await own_cluster(t);
  await restart_nats("authorization { token: changed }");
  for (const part of [cluster.core, ...cluster.gateways, ...cluster.workers]) {
    await until_logged(part, /Check its credentials/);
    await assert.rejects(part.stop(), /ended with 1/);
  }
});
