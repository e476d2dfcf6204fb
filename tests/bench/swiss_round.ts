// Usage: node --import tsx tests/bench/swiss_round.ts [--players 1000] [--rounds 7]
// How long the server takes to pair each round of a large Swiss, and what a player in another game feels of it.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Json } from "../e2e/support/client";
import { seeded } from "../e2e/support/crowd";
import { Server } from "../e2e/support/server";
import { Tournament } from "../e2e/support/tournaments";
import { time_moves } from "../load/timing";

const target_ms = 2000;
const { values } = parseArgs({
  options: { players: { type: "string", default: "1000" }, rounds: { type: "string", default: "7" } },
});
const [players, rounds] = [Number(values.players), Number(values.rounds)];
const random = seeded(1);
const server = await Server.start();

/** It leaves the answer unread, as checking it against the schema would hold up the moves that are being timed. */
async function pair({ id, organiser }: Tournament): Promise<{ ms: number; text: string }> {
  await sleep(100);
  const sent = performance.now();
  const headers = { authorization: `Bearer ${organiser.token}` };
  const response = await fetch(`${server.url}/api/v1/tournaments/${id}/rounds`, {
    method: "POST",
    headers,
    body: "{}",
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return { ms: performance.now() - sent, text };
}

try {
  const event = await Tournament.create(server, { rounds });
  const lines = Array.from({ length: players }, (_, i) => `Player ${i + 1}, ${1000 + Math.floor(1400 * random())}`);
  const { rows } = await event.ok("POST", "/list", { text: lines.join("\n") });
  const ratings = new Map<string, number>(rows.map(({ id, rating }: Json) => [id, rating]));
  const form = (entrant: string) => ratings.get(entrant)! + 800 * random();

  console.log(`A Swiss of ${players}. Another game while it is idle: ${await time_moves(server, sleep(2000))}`);
  let slowest = 0;
  for (let round = 1; round <= rounds; round++) {
    const pairing = pair(event);
    const moves = await time_moves(server, pairing);
    const { ms, text } = await pairing;
    slowest = Math.max(slowest, ms);
    const typing = performance.now();
    const { boards } = JSON.parse(text);
    for (const { board, white, black } of boards) {
      const lead = form(white) - form(black);
      await event.set_result(round, board, Math.abs(lead) < 100 ? "draw" : lead > 0 ? "white" : "black");
    }
    const each = ((performance.now() - typing) / boards.length).toFixed(1);
    console.log(
      `Round ${round}: paired in ${ms.toFixed(0)} ms, and ${each} ms for each result. Another game: ${moves}`,
    );
  }
  const verdict = slowest < target_ms ? "met" : "MISSED";
  console.log(`The slowest round took ${slowest.toFixed(0)} ms. The target of ${target_ms} ms is ${verdict}.`);
} finally {
  await server.close();
}
