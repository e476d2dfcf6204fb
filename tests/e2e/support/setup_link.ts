import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Server } from "./server.ts";

/** The link that makes the first admin, which the server printed at its last start. */
export async function setup_link(server: Server): Promise<URL> {
  for (const late = Date.now() + 30_000; ; await pause(10)) {
    const link = /^To make the first admin, open (\S+)\n/m.exec(server.stdout)?.[1];
    if (link) return new URL(link);
    assert.ok(Date.now() < late, `The server printed no link: ${server.stdout}`);
  }
}

export async function setup_key(server: Server): Promise<string> {
  return (await setup_link(server)).hash.slice(1);
}
