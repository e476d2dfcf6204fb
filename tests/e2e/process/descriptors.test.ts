import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Client, http, play, start_game, until_health } from "../support/client";
import { own_server, restrict } from "../support/faults";
import { binary } from "../support/program";

test("a server turns newcomers away when it has no descriptors left, while its games go on", async (t) => {
  if (readFileSync(binary).includes("__ubsan_handle")) {
    return t.skip("UBSan opens a pipe to check a pointer, and takes its failure for a bad pointer.");
  }
  const server = await own_server(t);
  const table = await start_game(server);
  restrict(server, "nofile", readdirSync(`/proc/${server.pid}/fd`).length + 5);
  const visitors: Client[] = [];
  await assert.rejects(async () => {
    while (visitors.length < 50) visitors.push(await Client.hello(server));
  }, /503/);

  for (const { status, body } of await Promise.all(Array.from({ length: 20 }, () => http(server, "/healthz")))) {
    assert.deepEqual([status, body.code], [503, "unavailable"]);
  }
  await play(table, "32-28 19-23");
  await table.white.ok("resign", { game: table.game });
  await start_game(server, {}, [table.white, table.black]);
  assert.equal(server.stderr.match(/descriptors/g)?.length, 1, server.stderr);

  await Promise.all(visitors.map((visitor) => visitor.close()));
  await until_health(server, 200);
  await play(await start_game(server), "32-28");
});
