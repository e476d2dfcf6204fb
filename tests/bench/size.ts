// Usage: node --import tsx tests/bench/size.ts [GAMES]
// How soon the server is ready, and its memory when idle: with a new database, and with a million guests' games
// that are all due to be deleted. Then how long a move takes while they are.
import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { resigned_game } from "../e2e/support/analysis";
import { Client, http } from "../e2e/support/client";
import { sql } from "../e2e/support/faults";
import { Server } from "../e2e/support/server";
import { at, time_moves } from "../load/timing";

const games = Number(process.argv[2] ?? 1_000_000);
const limit = { ready_ms: 1000, megabytes: 40 };
const starts = 5;
const deleting = { CROWNHEAD_GUEST_GAME_DAYS: "30" };

const server = await Server.start();

function megabytes(): number {
  return (Number(/VmRSS:\s*(\d+) kB/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))![1]) * 1024) / 1e6;
}

/** From starting the process until /healthz answers; then its memory after one visit and a rest. */
async function measure_start(name: string, env = {}): Promise<void> {
  const times: number[] = [];
  for (let i = 0; i < starts; i++) {
    await server.stop();
    const started = performance.now();
    await server.restart({ env });
    await http(server, "/healthz");
    times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  await (await fetch(server.url)).arrayBuffer();
  await (await Client.hello(server)).close();
  await sleep(3000);
  const [slowest, memory] = [at(times, 1), megabytes()];
  console.log(
    `${name}: ready in ${at(times, 0.5).toFixed(0)} ms, ${slowest.toFixed(0)} at most (limit ${limit.ready_ms}); ` +
      `${memory.toFixed(1)} MB resident (limit ${limit.megabytes})`,
  );
  if (slowest >= limit.ready_ms || memory >= limit.megabytes) process.exitCode = 1;
}

/** Copies of one finished game, each with a guest of its own, that ended a year ago. */
async function fill(): Promise<void> {
  const model = await resigned_game(await Client.hello(server), ["32-28", "19-23", "28x19", "14x23"]);
  await server.stop();
  const columns = sql(server, "SELECT name FROM pragma_table_info('games')").split("\n");
  const own: Record<string, string> = { number: "NULL", id: "guest", white: "guest", black: "guest" };
  sql(
    server,
    `PRAGMA cache_size = -1000000; PRAGMA journal_mode = OFF; BEGIN;
    CREATE TEMP TABLE guests AS SELECT hex(randomblob(8)) AS guest FROM generate_series(1, ${games});
    INSERT INTO players (id, name, kind) SELECT guest, 'Guest', 0 FROM guests ORDER BY guest;
    INSERT INTO games SELECT ${columns.map((column) => own[column] ?? column)} FROM guests, games WHERE id = '${model}';
    UPDATE guest_games SET since = since - 365 * 86400; COMMIT`,
  );
  console.log(`${games} games take ${(statSync(server.db).size / 1e6).toFixed(0)} MB`);
}

async function measure_moves(name: string, env = {}): Promise<void> {
  await server.restart({ env });
  const left = () => Number(sql(server, "SELECT count(*) FROM guest_games"));
  const [before, seconds] = [left(), 10];
  const delays = await time_moves(server, sleep(seconds * 1000));
  const rate = ((before - left()) / seconds).toFixed(0);
  console.log(`moves ${name}: ${delays}; ${rate} games deleted a second`);
}

try {
  await measure_start("a new database");
  await fill();
  await measure_start(`${games} games`);
  await measure_start(`${games} games, being deleted`, deleting);
  await measure_moves("while nothing is deleted");
  await measure_moves("while games are deleted", deleting);
} finally {
  await server.close();
}
