// Input far past a limit is refused without being held: there is more of it than memory is left.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream/promises";
import { test } from "node:test";
import { sign_in, sign_up } from "../support/accounts";
import { Client, http, play, start_game } from "../support/client";
import { own_server, restrict } from "../support/faults";
import type { Server } from "../support/server";

const mebibyte = 2 ** 20;
const spare_memory = 64 * mebibyte;
const past_any_limit = 9 * mebibyte;
const endless = 4 * spare_memory;

function bytes_of(server: Server, figure: string): number {
  return (
    1024 * Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1])
  );
}

/**
 * Sends `head` and `past_any_limit` bytes of `filler`, and gives the answer to that much. Then it sends the rest of
 * an `endless` request, or as much as the server takes before it hangs up.
 */
async function pour(server: Server, head: string, filler: string): Promise<string> {
  const times = (bytes: number) => Math.ceil(bytes / filler.length);
  const socket = connect({ port: server.port, host: "127.0.0.1", allowHalfOpen: true });
  const answer = new Promise<string>((done) => {
    socket.on("data", (data) => done(String(data))).on("end", () => done("no answer"));
    socket.on("error", (error) => done(error.message));
  });
  socket.write(head + filler.repeat(times(past_any_limit)));
  await answer;
  await pipeline(Array<string>(times(endless - past_any_limit)).fill(filler), socket).catch(() => undefined);
  socket.destroy();
  return answer;
}

test("under a memory cap, input far past each limit is refused early, and play goes on", async (t) => {
  const server = await own_server(t, { rate_limits: true });
  const table = await start_game(server);
  // A sanitizer reserves terabytes at the start, and a cap then means nothing.
  const used = bytes_of(server, "VmData");
  const is_capped = used < 2 ** 40;
  if (is_capped) restrict(server, "data", used + spare_memory);

  const block = "x".repeat(65_536);
  const upload = "POST /api/v1/import HTTP/1.1\r\nHost: localhost\r\n";
  const upgrade =
    "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  for (const [head, filler, sign] of [
    ["GET /", block, /^HTTP\/1.1 431/],
    ["GET / HTTP/1.1\r\n", "A: b\r\n".repeat(10_000), /^HTTP\/1.1 431/],
    [`${upload}Content-Length: ${endless}\r\n\r\n`, block, /^HTTP\/1.1 413/],
    [`${upload}Transfer-Encoding: chunked\r\n\r\n`, `10000\r\n${block}\r\n`, /^HTTP\/1.1 413/],
    [`${upload}Transfer-Encoding: chunked\r\n\r\n1;`, block, /^HTTP\/1.1 400/],
    [`${upload}Transfer-Encoding: chunked\r\n\r\n0\r\nX: `, block, /^HTTP\/1.1 400/],
    [`${upgrade.slice(0, -2)}X: `, block, /^HTTP\/1.1 431/],
  ] as const) {
    assert.match(await pour(server, head, filler), sign);
  }

  const loud = await Client.hello(server);
  loud.socket.send(Buffer.alloc(spare_memory + mebibyte, "["), { binary: false });
  // A client that is still sending may find the connection reset before it reads the 1009.
  assert.ok([1009, 1006].includes(await loud.closed));

  const client = await Client.hello(server);
  client.socket.send("[".repeat(8192) + "]".repeat(8192));
  assert.equal((await client.next("error")).code, "bad_request");
  const variant = "canadian";
  await client.ok("create", { variant, fen: "W:WK1-6,K67-72:B8-12,20-24,32-36,44-48,56-60" });
  await client.refused("bad_request", "create", { variant, fen: "W:W1-999999999999:B1" });
  await client.refused("bad_request", "create", { variant, clock: { initial: 1e300 } });

  // The size is there to try the cap, and a sanitized program would take minutes over it.
  const depth = is_capped ? 8 * mebibyte - 9 : 65_536;
  const deep = await http(server, "/api/v1/import", { body: "1. 32-28 " + "(".repeat(depth) });
  assert.match(JSON.stringify(deep.body), /200/);
  assert.equal((await http(server, "/api/v1/import", { body: "1. 32-28 *\n".repeat(700_000) })).status, 413);

  await play(table, "32-28 19-23");
});

test("a lack of memory is not taken for a wrong password", async (t) => {
  const env = { CROWNHEAD_LIMITS_WRONG_PASSWORDS_IN_5_MINUTES: "1" };
  const server = await own_server(t, { rate_limits: true, env });
  await sign_up(server, "alice");
  const used = bytes_of(server, "VmData");
  if (used > 2 ** 40) return t.skip("A sanitizer reserves terabytes at the start, and a cap then means nothing.");
  const lift = restrict(server, "data", used + 40 * mebibyte);
  for (const name of ["alice", "alice", "nobody"]) {
    const { status, body } = await sign_in(server, name);
    assert.equal(status, 503);
    assert.match(body.message, /short of memory/);
  }
  lift();
  assert.equal((await sign_in(server, "alice")).status, 200);
});
