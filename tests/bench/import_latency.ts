// Usage: npm run bench:import
// How long a move takes to be acknowledged while the server is idle, and while it stores 20,000 games.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { many_games, run_command } from "../e2e/support/archive";
import { Server } from "../e2e/support/server";
import { time_moves } from "../load/timing";

const games = 20_000;
const server = await Server.start();

async function measure(name: string, work: Promise<unknown>): Promise<void> {
  const started = performance.now();
  const delays = await time_moves(server, work);
  console.log(`${name}: ${((performance.now() - started) / 1000).toFixed(1)} s, ${delays}`);
}

async function upload(body: string): Promise<void> {
  const response = await fetch(`${server.url}/api/v1/import`, { method: "POST", body });
  assert.equal(response.status, 200);
  await response.arrayBuffer();
}

async function import_file(file: string): Promise<void> {
  assert.equal((await run_command(["import", "--db", server.db, file])).status, 0);
}

try {
  const file = join(server.dir, "games.pdn");
  writeFileSync(file, many_games(games));
  await measure("idle", sleep(3000));
  await measure("import", import_file(file));
  await measure("upload", upload(many_games(games, games + 1)));
} finally {
  await server.close();
}
