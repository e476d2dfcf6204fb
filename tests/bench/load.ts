// Usage: ./run load [NAME...], or ./run load FLAGS of crownhead_load
// Each load on Crownhead and then on the baseline, side by side.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "../e2e/support/faults";
import { Server } from "../e2e/support/server";
import { alone, median, run_load, start_relay, type Figures } from "../load/run";
import { at } from "../load/timing";

const rounds = Number(process.env.CROWNHEAD_ROUNDS ?? 3);

async function on_crownhead(flags: string): Promise<Figures> {
  const server = await Server.start();
  return run_load(alone(server), flags).finally(() => server.close());
}

async function side_by_side(flags: string, by: string, times = rounds): Promise<void> {
  const ours: Figures[] = [];
  const theirs: Figures[] = [];
  for (let round = 0; round < times; round++) {
    ours.push(await on_crownhead(flags));
    // The baseline has no CPU to play against.
    if (flags.includes("--bots")) continue;
    const relay = await start_relay(ours[0].event_bytes);
    theirs.push(await run_load(alone(relay), flags).finally(() => relay.kill()));
  }
  const [crownhead, baseline] = [median(ours, by), median(theirs, by)];
  const row = (name: string) =>
    baseline
      ? { crownhead: crownhead[name], baseline: baseline[name], ratio: +(crownhead[name] / baseline[name]).toFixed(2) }
      : { crownhead: crownhead[name] };
  console.log(`\n${flags}: the median of ${times} by ${by}`);
  for (const runs of [ours, theirs]) console.log(runs.map((run) => run[by]).join(" "));
  // A shared machine's speed drifts from minute to minute, and two runs in a row see nearly the same.
  const pairs = theirs.map((run, i) => ours[i][by] / run[by]).sort((a, b) => a - b);
  const quartiles = [0.25, 0.5, 0.75].map((part) => at(pairs, part)?.toFixed(2));
  if (pairs.length > 1) console.log(`Quartiles of the ratio within each pair: ${quartiles.join(" ")}`);
  const names = Object.keys(crownhead).filter((name) => name !== "faults");
  console.table(Object.fromEntries(names.map((name) => [name, row(name)])));
}

/** Copies the games that a short run leaves, until there are a million. */
async function fill(server: Server): Promise<void> {
  await run_load(alone(server), "--games 50 --seconds 2");
  await server.stop();
  const columns = sql(server, "SELECT group_concat(name) FROM pragma_table_info('games') WHERE cid > 1");
  const copy = `INSERT INTO games (id, ${columns}) SELECT hex(randomblob(6)), ${columns} FROM games WHERE status = 2`;
  for (let games; (games = Number(sql(server, "SELECT count(*) FROM games"))) < 1e6;) {
    sql(server, `PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; ${copy} LIMIT ${1e6 - games}`);
  }
}

async function stored_games(): Promise<void> {
  const servers = { empty: await Server.start(), million: await Server.start() };
  try {
    await fill(servers.million);
    const runs: Record<string, Figures[]> = { empty: [], million: [] };
    for (let round = 0; round < rounds; round++) {
      for (const [name, server] of Object.entries(servers)) {
        await server.stop();
        await sleep(500);
        const began = performance.now();
        await server.restart();
        const start_ms = Math.round(performance.now() - began);
        runs[name].push(Object.assign(await run_load(alone(server), "--games 500 --seconds 5"), { start_ms }));
        await server.stop();
      }
    }
    console.log(`\n--games 500, with no stored games and with a million: medians of ${rounds}`);
    const row = (name: string) => ({
      empty: median(runs.empty, name)[name],
      million: median(runs.million, name)[name],
    });
    console.table({ moves_a_cpu_second: row("moves_a_cpu_second"), start_ms: row("start_ms") });
  } finally {
    for (const server of Object.values(servers)) await server.close();
  }
}

const loads: Record<string, () => Promise<void>> = {
  games: () => side_by_side("--games 500 --seconds 3", "moves_a_cpu_second", 7 * rounds),
  more_games: () => side_by_side("--games 5000 --warm-up 2 --seconds 4", "moves_a_cpu_second"),
  spectators: () =>
    side_by_side("--games 1 --spectators 5000 --pace-ms 200 --seconds 5", "last_spectator_p50_ms", 3 * rounds),
  sockets: () => side_by_side("--games 7500 --pace-ms 2000 --warm-up 4 --seconds 20", "delay_p99_ms", 1),
  // Long enough for games of every length, which is when they take the most memory.
  async long_games() {
    console.table(await on_crownhead("--games 7500 --pace-ms 2000 --warm-up 160 --seconds 40"));
  },
  stored_games,
};

const words = process.argv.slice(2);
if (words[0]?.startsWith("-")) {
  await side_by_side(words.join(" "), "moves_a_cpu_second", 1);
} else {
  const unknown = words.find((name) => !(name in loads));
  if (unknown) throw new Error(`There is no load ${unknown}. There are: ${Object.keys(loads).join(", ")}.`);
  for (const name of words.length > 0 ? words : Object.keys(loads)) await loads[name]();
}
