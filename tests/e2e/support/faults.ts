// Ways to put a running server in trouble, and to look into its database from outside.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import type { TestContext } from "node:test";
import { sign_up } from "./accounts.ts";
import { Crowd, type CrowdOptions } from "./crowd.ts";
import { Server, type ServerOptions } from "./server.ts";

/** A server that is closed when the test ends. */
export async function own_server(t: TestContext, options?: ServerOptions): Promise<Server> {
  const server = await Server.start(options);
  t.after(() => server.close());
  return server;
}

/** A crowd with two new accounts among it, which stops when the test ends. */
export async function crowd_at(t: TestContext, server: Server, options: Partial<CrowdOptions> = {}): Promise<Crowd> {
  const [alice, bob] = [await sign_up(server, "alice"), await sign_up(server, "bob")];
  const crowd = new Crowd({ urls: [server.ws_url], accounts: [alice.body.token, bob.body.token], ...options });
  t.after(() => crowd.stop());
  return crowd;
}

export function sql(server: Pick<Server, "db">, query: string): string {
  return execFileSync("sqlite3", ["-cmd", ".timeout 5000", server.db, query]).toString().trim();
}

/** The file passes SQLite's checks, and every rated game has counted exactly once for each of its players. */
export function assert_sound(server: Pick<Server, "db">): void {
  assert.equal(sql(server, "PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok");
  const by_games = `
    SELECT player, games.variant, sum(result = side), sum(result = 2), sum(result = 1 - side), 1500 + sum(change)
    FROM (SELECT id, white AS player, 0 AS side FROM games UNION ALL SELECT id, black, 1 FROM games)
    JOIN games USING (id) LEFT JOIN (SELECT game AS id, side, change FROM seat_ratings) USING (id, side)
    WHERE rated AND result < 3 AND player IN (SELECT player FROM accounts) GROUP BY 1, 2`;
  const by_ratings = "SELECT player, variant, wins, draws, losses, CAST(rating + 0.5 AS INTEGER) FROM ratings";
  assert.equal(sql(server, `${by_games} EXCEPT ${by_ratings}; ${by_ratings} EXCEPT ${by_games}`), "");
}

/** Holds the database's write lock from another process, until the function that it gives is called. */
export async function lock(server: Pick<Server, "db">): Promise<() => Promise<unknown>> {
  const shell = spawn("sqlite3", [server.db]);
  shell.stdin.write(".timeout 30000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(shell.stdout, "data");
  return () => (shell.stdin.end(), once(shell, "close"));
}

/** Sets one of a running server's soft limits, which needs no privilege. Gives the way to put it back. */
export function restrict(server: Server, resource: "fsize" | "nofile" | "data", value: number): () => void {
  const prlimit = (...words: string[]) => execFileSync("prlimit", ["--pid", String(server.pid), ...words]).toString();
  const before = prlimit(`--${resource}`, "--output=SOFT", "--noheadings").trim();
  prlimit(`--${resource}=${value}:`);
  return () => void prlimit(`--${resource}=${before}:`);
}

/** Sends bytes to the server's port, and gives all that comes back before it closes. */
export function raw(to: Server, bytes: string): Promise<string> {
  return new Promise((done, fail) => {
    let answer = "";
    const socket = connect(to.port, "127.0.0.1", () => socket.write(bytes));
    socket
      .on("data", (data) => (answer += data))
      .on("close", () => done(answer))
      .on("error", fail);
  });
}
