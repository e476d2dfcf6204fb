// A player with very many games leaves. Others play on meanwhile, and a crash only delays the rest.
import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import { member, password, sign_in, turned_away } from "../support/accounts.ts";
import { run_command } from "../support/archive.ts";
import { Client, http, play, start_game } from "../support/client.ts";
import { assert_sound, own_server, sql } from "../support/faults.ts";
import { eventually } from "../support/page_checks.ts";
import type { Server } from "../support/server.ts";

const many = 2000;

/** Gives the player `many` games that wait for an opponent, as copies of one. */
async function hoard(server: Server, player: Client): Promise<void> {
  const { game } = await player.ok("create", { variant: "english", color: "white" });
  const columns = sql(
    server,
    "SELECT group_concat(name) FROM pragma_table_info('games') WHERE name NOT IN ('number', 'id')",
  );
  sql(
    server,
    `WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ${many})
     INSERT INTO games (id, ${columns}) SELECT 'copy' || n, ${columns} FROM copies, games WHERE id = '${game}'`,
  );
}

/** Lets `leaver` leave, plays a move meanwhile, and crashes. After a restart, none of their games is left open. */
async function leave_and_crash(server: Server, leaver: Client, leave: () => Promise<unknown>): Promise<void> {
  await hoard(server, leaver);
  const table = await start_game(server);
  const left = () =>
    Number(sql(server, `SELECT count(*) FROM games WHERE white = '${leaver.player.id}' AND status < 2`));
  const leaving = leave().catch(() => undefined);
  await leaver.closed;
  await play(table, "32-28 19-23");
  await server.kill();
  await leaving;
  assert.ok(left() > 0, "The moves waited for all the games, or the kill came too late.");

  await server.restart();
  await eventually(() => sql(server, "SELECT count(*) FROM departures"), "0");
  assert.equal(left(), 0);
  assert_sound(server);
}

describe("a player with many games", () => {
  async function with_hoarder(t: TestContext): Promise<[Server, Client]> {
    const server = await own_server(t);
    return [server, await member(server, "hoarder")];
  }

  it("deletes their account", async (t) => {
    const [server, leaver] = await with_hoarder(t);
    const { token } = leaver;
    await leave_and_crash(server, leaver, () => http(server, "/api/v1/account/delete", { token, body: { password } }));
    await turned_away(server, token);
    assert.equal((await sign_in(server, "hoarder")).status, 401);
    assert.notEqual((await member(server, "hoarder")).player.id, leaver.player.id);
  });

  it("is banned", async (t) => {
    const [server, leaver] = await with_hoarder(t);
    await leave_and_crash(server, leaver, () => run_command(["admin", "ban", "hoarder", "--db", server.db]));
    assert.equal((await http(server, "/api/v1/players/hoarder")).body.banned, true);
  });

  it("is banned while no server runs", async (t) => {
    const [server, leaver] = await with_hoarder(t);
    for (let i = 0; i < 25; i++) await leaver.ok("create", { variant: "english" });
    await server.stop();
    assert.equal((await run_command(["admin", "ban", "hoarder", "--db", server.db])).status, 0);
    assert.equal(sql(server, "SELECT count(*) FROM games WHERE status < 2"), "0");
  });

  it("hands them to an account", async (t) => {
    const [server, { token, player }] = await with_hoarder(t);
    const guest = await Client.hello(server);
    const body = { guest_token: guest.token };
    await leave_and_crash(server, guest, () => http(server, "/api/v1/account/handover", { token, body }));
    assert.equal(sql(server, `SELECT count(*) FROM games WHERE white = '${player.id}' AND status = 0`), String(many));
  });
});
