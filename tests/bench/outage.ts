// Usage: node --import tsx tests/bench/outage.ts
// How much of a cluster's outage is charged to the clock of the side to move, because it was not noticed at once.
import { setTimeout as sleep } from "node:timers/promises";
import { http, play, start_game } from "../e2e/support/client";
import { Server } from "../e2e/support/server";

async function measure(name: string, signal: NodeJS.Signals, limit_ms: number): Promise<void> {
  const server = await Server.start({ cluster: true });
  const { nats, core } = server.cluster!;
  try {
    const table = await start_game(server, { clock: { initial: 600, increment: 0 } });
    await play(table, "32-28 19-23");
    const left = async (): Promise<number> => (await http(core, `/api/v1/games/${table.game}`)).body.clock.white;
    const before = await left();
    process.kill(nats.pid!, signal);
    await sleep(2 * limit_ms);
    const charged = before - (await left());
    console.log(`${name}: ${charged} ms charged (limit ${limit_ms})`);
    if (charged >= limit_ms) process.exitCode = 1;
  } finally {
    await server.kill();
    await server.close();
  }
}

await measure("NATS dies", "SIGKILL", 500);
await measure("NATS hangs", "SIGSTOP", 2500);
