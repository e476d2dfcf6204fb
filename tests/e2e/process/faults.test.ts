// A real server on a machine in trouble. Failed syncs and power cuts are in tests/faults.
import assert from "node:assert/strict";
import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, http, play, start_game, until_health } from "../support/client";
import { assert_sound, crowd_at, lock, own_server, restrict, sql } from "../support/faults";

describe("a server in trouble", { concurrency: true }, () => {
  it("refuses moves while its files cannot grow, and loses none that it told", async (t) => {
    const server = await own_server(t);
    const table = await start_game(server);
    const crowd = await crowd_at(t, server, { tables: 8 });
    await crowd.plays(100);

    const make_room = restrict(server, "fsize", 40_000);
    await crowd.until(() => crowd.unavailable > 0, "a refusal");
    await table.white.refused("unavailable", "move", { game: table.game, ply: 0, move: "32-28" });
    // Long enough for the server to have tried the disk again.
    for (const until = Date.now() + 2500; Date.now() < until; await sleep(100)) {
      const { status, body } = await http(server, "/healthz");
      assert.deepEqual([status, body.code], [503, "unavailable"]);
    }
    assert.equal((await table.black.state(table.game)).ply, 0);
    assert.match(server.stderr, /Database: disk I\/O error/);

    make_room();
    await until_health(server, 200);
    await crowd.plays(100);
    await server.kill();
    await server.restart();
    await crowd.verify();
    assert_sound(server);
  });

  it("tells nobody of a move while the database is locked, and charges no time for the wait", async (t) => {
    const server = await own_server(t);
    const table = await start_game(server, { clock: { initial: 600, increment: 0 } });
    const { game, white, black } = table;
    await play(table, "32-28");
    const began = Date.now();
    await play(table, "18-22");
    const unlock = await lock(server);
    for (const until = Date.now() + 9000; Date.now() < until;) {
      const move = white.refused("unavailable", "move", { game, ply: 2, move: "37-32" });
      await sleep(200);
      assert.equal((await black.state(game)).ply, 2);
      await move;
    }
    assert.deepEqual([white.events("move").length, black.events("move").length], [2, 2]);
    assert.equal((await http(server, "/healthz")).status, 503);

    await unlock();
    await until_health(server, 200);
    await play(table, "31-27");
    const { move, clock } = await black.next("move", ({ ply }) => ply === 3);
    assert.equal(move, "31-27");
    const forgiven = Date.now() - began - (600_000 - clock.white);
    assert.ok(forgiven > 7000, `only ${forgiven} ms of the wait were not charged`);
  });

  it("stops writing to a damaged database, and goes on once that is mended", async (t) => {
    const server = await own_server(t);
    const table = await start_game(server);
    await play(table, "32-28");
    await server.stop();
    const offset = Number(
      sql(server, "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'listings'"),
    );
    const file = openSync(server.db, "r+");
    t.after(() => closeSync(file));
    const page = Buffer.alloc(512);
    readSync(file, page, 0, page.length, offset);
    writeSync(file, Buffer.alloc(page.length, 0xa5), 0, page.length, offset);
    await server.restart();

    const black = await Client.hello(server, { token: table.black.token });
    const move = { game: table.game, ply: 1, move: "19-23" };
    assert.equal((await http(server, "/api/v1/games")).body.code, "unavailable");
    for (const until = Date.now() + 2500; Date.now() < until; await sleep(100)) {
      assert.equal((await http(server, "/healthz")).status, 503);
      await black.refused("unavailable", "move", move);
    }
    assert.match(server.stderr, /damaged/);

    writeSync(file, page, 0, page.length, offset);
    await until_health(server, 200);
    await black.ok("move", move);
    assert.deepEqual((await black.state(table.game)).moves, ["32-28", "19-23"]);
    assert.equal((await http(server, "/api/v1/games")).body.games.length, 1);
  });
});

// By itself, as its 600 clients keep this process too busy for the tests above.
it("a server takes everybody back at once after a crash", async (t) => {
  const server = await own_server(t, { env: { CROWNHEAD_LIMITS_REQUEST_SECONDS: "60" } });
  const tables = [];
  // Each socket is a descriptor here too, and a user may have only 1,024.
  while (tables.length < 300) tables.push(...(await Promise.all(Array.from({ length: 20 }, () => start_game(server)))));
  await server.kill();
  await Promise.all(tables.flatMap(({ white, black }) => [white.closed, black.closed]));
  await server.restart();

  const return_to = async (game: string, { token }: Client) => {
    const client = await Client.hello(server, { token });
    await client.ok("join", { game });
    return client;
  };
  await Promise.all(
    tables.map(async ({ game, white, black }) => {
      const back = await Promise.all([return_to(game, white), return_to(game, black)]);
      await back[0].ok("move", { game, ply: 0, move: "32-28" });
      assert.equal((await back[1].next("move")).move, "32-28");
    }),
  );
});
