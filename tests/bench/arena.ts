// Usage: node --import tsx tests/bench/arena.ts [--players 2000] [--watchers 5000] [--seconds 60] [--pace-ms 2000]
// What a large arena costs other games, and what each of its watchers receives with a small field and a large one.
import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import WebSocket from "ws";
import { member, type Member } from "../e2e/support/club";
import { seeded } from "../e2e/support/crowd";
import { Server } from "../e2e/support/server";
import { online, Tournament } from "../e2e/support/tournaments";
import { alone, run_load } from "../load/run";

const number = (usual: number) => ({ type: "string", default: String(usual) }) as const;
const { values } = parseArgs({
  options: { players: number(2000), watchers: number(5000), seconds: number(60), "pace-ms": number(2000) },
});
const [players, watchers, seconds, pace_ms] = [values.players, values.watchers, values.seconds, values["pace-ms"]].map(
  Number,
);
/** Games are short, so that results and pairings come at a high rate from the start. */
const mean_plies = 20;
const random = seeded(1);
const server = await Server.start();
const sockets: WebSocket[] = [];
let watched = "";
const nothing_yet = { moves: 0, results: 0, updates: 0, bytes: 0, readings: 0, reading_bytes: 0 };
const tally = { ...nothing_yet };

function request(socket: WebSocket, fields: object): Promise<void> {
  return new Promise((done, fail) => {
    const hear = (data: Buffer) => {
      const { id, type, message } = JSON.parse(String(data));
      if (id !== 1) return;
      socket.off("message", hear);
      if (type === "ok") done();
      else fail(new Error(message));
    };
    socket.on("message", hear).send(JSON.stringify({ id: 1, ...fields }));
  });
}

async function connect(token?: string, localAddress?: string): Promise<WebSocket> {
  const socket = new WebSocket(server.ws_url, { skipUTF8Validation: true, localAddress });
  sockets.push(socket);
  await once(socket, "open");
  await request(socket, { type: "hello", token });
  return socket;
}

/** Does as the page of a large event does: follows the topic, and reads the top of the standings when it begins. */
async function new_watcher(nth: number): Promise<WebSocket> {
  // The server shares its time out between addresses, so each has a loopback address of its own.
  const localAddress = `127.1.${Math.floor(nth / 250)}.${1 + (nth % 250)}`;
  let has_read = "";
  return (await connect(undefined, localAddress)).on("message", (data: Buffer) => {
    if (data.toString("latin1", 0, 20) !== '{"type":"tournament"') return;
    tally.updates++;
    tally.bytes += data.length;
    if (has_read === watched || !data.includes('"status":"running"')) return;
    has_read = watched;
    get(
      `${server.url}/api/v1/tournaments/${watched}?rounds=none&limit=10`,
      { localAddress, agent: false },
      (answer) => {
        if (answer.statusCode !== 200) return void answer.resume();
        tally.readings++;
        answer.on("data", (part: Buffer) => (tally.reading_bytes += part.length));
      },
    ).on("error", () => undefined);
  });
}

/** Makes random moves, and resigns sooner or later. */
function play(socket: WebSocket): void {
  let side = "";
  socket.on("message", (data) => {
    const { type, game, you, turn, ply, legal, result } = JSON.parse(String(data));
    if (type === "state") side = you;
    if (type === "end") {
      if (side === "white") tally.results++;
      socket.send(JSON.stringify({ type: "leave", game }));
    }
    if (result || turn !== side || !legal?.length) return;
    const resigns = ply >= 2 && random() < 1 / mean_plies;
    const move = { type: "move", game, ply, move: legal[Math.floor(random() * legal.length)].move };
    const send = () => (tally.moves++, socket.send(JSON.stringify(resigns ? { type: "resign", game } : move)));
    setTimeout(send, pace_ms * (0.5 + random())).unref();
  });
}

/** The load tool times the other games from a process of its own, so this script's own work is no part of a delay. */
async function measure() {
  Object.assign(tally, nothing_yet);
  const began = performance.now();
  const figures = await run_load(alone(server), `--games 100 --pace-ms 500 --seconds ${seconds}`);
  const rate = (count: number) => +((1000 * count) / (performance.now() - began)).toFixed(2);
  return {
    delay_p50_ms: figures.delay_p50_ms,
    delay_p99_ms: figures.delay_p99_ms,
    cpu_percent: Math.round((100 * figures.moves_a_second) / figures.moves_a_cpu_second),
    arena_moves_a_second: rate(tally.moves),
    results_a_second: rate(tally.results),
    watcher_updates_a_second: rate(tally.updates / watchers),
    watcher_bytes_a_second: Math.round(rate(tally.bytes / watchers)),
    readings_answered: tally.readings,
    bytes_a_reading: Math.round(tally.reading_bytes / (tally.readings || 1)),
  };
}

async function beside_arena(field: Member[], audience: WebSocket[]) {
  const event = await Tournament.create(server, { ...online, system: "arena", rated: true });
  await event.ok("POST", "/list", { accounts: field.map(({ player }) => player.id) });
  watched = event.id;
  const follow = async (on: boolean) => {
    for (const socket of audience) await request(socket, { type: "tournament", tournament: event.id, on });
  };
  await follow(true);
  // The arena begins while the other games are being timed, as pairing everybody at once is its hardest moment.
  const [figures] = await Promise.all([measure(), sleep(2000).then(() => event.pair())]);
  assert.ok(figures.results_a_second > 0 && figures.watcher_updates_a_second > 0, "The arena did not run.");
  await follow(false);
  await event.ok("POST", "/finish");
  return figures;
}

async function new_field(count: number): Promise<Member[]> {
  const field = [];
  while (field.length < count) {
    const account = await member(server, `player${sockets.length}`);
    play(await connect(account.token));
    field.push(account);
  }
  return field;
}

try {
  const few = Math.ceil(players / 10);
  const [small_field, large_field] = [await new_field(few), await new_field(players)];
  const audience: WebSocket[] = [];
  while (audience.length < watchers) audience.push(await new_watcher(audience.length));
  const usual = await measure();
  const small = await beside_arena(small_field, audience);
  // Games that outlast an arena would go on beside the next.
  for (const socket of sockets.splice(0, few)) socket.terminate();
  const large = await beside_arena(large_field, audience);

  console.log(`100 other games, beside an arena with ${watchers} watchers:`);
  const row = (name: keyof typeof usual) => ({
    "no arena": usual[name],
    [`${few} players`]: small[name],
    [`${players} players`]: large[name],
  });
  console.table(Object.fromEntries(Object.keys(usual).map((name) => [name, row(name as keyof typeof usual)])));
  const judge = (what: string, ratio: number, most: number) =>
    console.log(`${what}: ${ratio.toFixed(2)} times. The target of ${most} is ${ratio <= most ? "met" : "MISSED"}.`);
  judge("The 99th-percentile delay, against its usual value", large.delay_p99_ms / usual.delay_p99_ms, 2);
  judge(
    "A watcher's bytes, with ten times the field",
    large.watcher_bytes_a_second / small.watcher_bytes_a_second,
    1.25,
  );
  console.log(`${sockets.filter((socket) => socket.readyState !== WebSocket.OPEN).length} sockets were dropped.`);
} finally {
  sockets.forEach((socket) => socket.terminate());
  await server.close();
}
