// What one player feels of whatever else a server is doing.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../e2e/support/client";
import type { Server } from "../e2e/support/server";

export const at = (sorted: number[], share: number) => sorted[Math.floor((sorted.length - 1) * share)];

/** Plays short games until `work` is done, and says how long the moves took to be acknowledged. */
export async function time_moves(server: Server, work: Promise<unknown>): Promise<string> {
  const state = { busy: true };
  const done = work.finally(() => (state.busy = false));
  const player = await Client.hello(server);
  const times: number[] = [];
  while (state.busy) {
    const { game } = await player.ok("create", { variant: "international", opponent: "local" });
    for (const [ply, move] of ["32-28", "19-23", "28x19", "14x23"].entries()) {
      const sent = performance.now();
      await player.ok("move", { game, ply, move });
      times.push(performance.now() - sent);
      await sleep(2);
    }
    await player.ok("leave", { game });
  }
  await done;
  times.sort((a, b) => a - b);
  const [median, p99, most] = [0.5, 0.99, 1].map((share) => at(times, share).toFixed(1));
  return `${times.length} moves; median ${median}, p99 ${p99}, most ${most} ms`;
}
