// Usage: node --import tsx tests/bench/bad_neighbours.ts
// What a client with bad manners costs twenty games at two moves a second each, and a reader of the archive, with the rate limits on.
import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, get, request } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { long_game } from "../e2e/support/archive";
import { Client, http, type Json } from "../e2e/support/client";
import { Server } from "../e2e/support/server";
import { alone, run_load } from "../load/run";

/** Begins to misbehave, and gives the way to end that. */
type Neighbour = (server: Server) => Promise<() => void>;

/** Keeps the server supplied with frames. `reads` is whether it takes the answers. */
function flood(send: (socket: WebSocket) => void, reads = true): Neighbour {
  return async (server) => {
    const socket = new WebSocket(server.ws_url);
    await once(socket, "open");
    socket.on("error", () => undefined).send('{"type":"hello"}');
    if (!reads) socket.pause();
    const sending = setInterval(() => {
      for (let i = 0; i < 500 && socket.readyState === socket.OPEN && socket.bufferedAmount === 0; i++) send(socket);
    }, 1);
    return () => (clearInterval(sending), socket.terminate());
  };
}

const trickle: Neighbour = async (server) => {
  const sockets = Array.from({ length: 500 }, () => connect(server.port, "127.0.0.1").on("error", () => undefined));
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  for (const socket of sockets) socket.write("GET /healthz HTTP/1.1\r\nX: ");
  const drip = setInterval(() => sockets.forEach((socket) => socket.write("x")), 500);
  return () => (clearInterval(drip), sockets.forEach((socket) => socket.destroy()));
};

/** Asks for `path` on a hundred connections, each again as soon as it has its answer. */
function hammer(path_on: (server: Server) => Promise<string>, method = "GET"): Neighbour {
  return async (server) => {
    const url = server.url + (await path_on(server));
    const agent = new Agent({ keepAlive: true });
    let ended = false;
    const ask = () =>
      ended ||
      request(url, { agent, method }, (answer) => answer.resume().on("end", ask))
        .on("error", () => undefined)
        .end();
    for (let i = 0; i < 100; i++) ask();
    return () => ((ended = true), agent.destroy());
  };
}

const kings = "W:WK50:BK1";
const to_and_fro = ["50-45", "1-6", "45-50", "6-1"];
async function long_import(server: Server): Promise<string> {
  return `/api/v1/games/${(await http(server, "/api/v1/import", { body: long_game(30_000) })).body.games[0].id}`;
}

/** Uploads forty long games, and asks to watch them all, again and again. */
const watcher: Neighbour = async (server) => {
  const body = Array.from({ length: 40 }, (_, round) => long_game(30_000, round)).join("");
  const games: Json[] = (await http(server, "/api/v1/import", { body })).body.games;
  const { socket } = await Client.hello(server);
  socket.removeAllListeners("message");
  let turn = 0;
  const watch = () => socket.send(JSON.stringify({ type: "watch", game: games[turn++ % games.length].id }));
  games.forEach(watch);
  const sending = setInterval(watch, 50);
  return () => (clearInterval(sending), socket.terminate());
};

const small = JSON.stringify({ type: "lobby", on: false });
const large = JSON.stringify({ type: "lobby", on: false, padding: Array(8000).fill(1) });
/** Searches the archive from another address until `work` is done, and gives the longest wait. */
async function slowest_search(server: Server, work: Promise<unknown>): Promise<number> {
  const state = { busy: true };
  void work.finally(() => (state.busy = false)).catch(() => undefined);
  let slowest = 0;
  while (state.busy) {
    const sent = performance.now();
    const [answer] = await once(get(`${server.url}/api/v1/games`, { localAddress: "127.0.0.2" }), "response");
    assert.equal(answer.statusCode, 200);
    await once(answer.resume(), "end");
    slowest = Math.max(slowest, performance.now() - sent);
    await sleep(200);
  }
  return Math.round(slowest);
}

const neighbours: Record<string, Neighbour> = {
  nobody: () => Promise.resolve(() => undefined),
  "floods small messages": flood((socket) => socket.send(small)),
  "floods 16 kB messages": flood((socket) => socket.send(large)),
  "floods pings": flood((socket) => socket.ping()),
  "floods and never reads": flood((socket) => socket.send(small), false),
  "floods empty fragments": flood((socket) => socket.send("", { fin: false })),
  "floods /healthz": hammer(() => Promise.resolve("/healthz")),
  "floods assessments of a long line": hammer(() =>
    Promise.resolve(`/api/v1/assessment?fen=${kings}&moves=${Array(600).fill(to_and_fro)}`),
  ),
  "floods reads of a 30,000-ply import": hammer(long_import),
  "floods downloads of it": hammer(async (server) => `${await long_import(server)}.pdn`),
  "floods requests to review it": hammer(async (server) => `${await long_import(server)}/review`, "POST"),
  "watches forty such games": watcher,
  "trickles 500 requests": trickle,
};

const rows: Record<string, Record<string, number>> = {};
for (const [name, begin] of Object.entries(neighbours)) {
  const server = await Server.start({ rate_limits: true });
  const end = await begin(server);
  try {
    const load = run_load(alone(server), "--games 20 --pace-ms 500 --seconds 15");
    const [figures, slowest_search_ms] = await Promise.all([load, slowest_search(server, load)]);
    const { delay_p50_ms, delay_p99_ms, moves_a_second, moves_a_cpu_second } = figures;
    const cpu_percent = +((100 * moves_a_second) / moves_a_cpu_second).toFixed(1);
    rows[name] = { delay_p50_ms, delay_p99_ms, slowest_search_ms, cpu_percent };
  } finally {
    end();
    await server.close();
  }
}
console.table(rows);
