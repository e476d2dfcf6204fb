// The small files of tests/data/pdn_cases.json, each with what `pdn check --json` must say of its games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { run_command } from "../support/archive";
import { Client, http, play, start_game, type Json } from "../support/client";
import { Server } from "../support/server";

const cases: Json[] = JSON.parse(readFileSync(new URL("../../data/pdn_cases.json", import.meta.url), "utf8"));

for (const { name, text, saved_as = "utf-8", flags = [], games } of cases) {
  test(`pdn check: ${name}`, async () => {
    const bytes = execFileSync("iconv", ["-f", "utf-8", "-t", saved_as], { input: text });
    const report = JSON.parse((await run_command(["pdn", "check", "-", "--json", ...flags], bytes)).stdout);
    assert.equal(report.games.length, games.length);
    for (const [i, { error, ...fields }] of games.entries()) {
      const found = report.games[i];
      if (error) assert.ok(found.error.message.includes(error), found.error.message);
      else assert.equal(found.error, null);
      for (const field of Object.keys(fields)) assert.equal(found[field], fields[field], field);
    }
  });
}

test("an export has no clock past the standard's two digits of hours", async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const exported = async (days: number) => {
    const table = await start_game(server, { clock: { days } });
    await play(table, "32-28 19-23");
    return (await http(server, `/api/v1/games/${table.game}.pdn`)).body;
  };
  assert.match(await exported(3), /1\. 32-28 \{\[%clk 7\d:\d\d:\d\d\]\}/);
  assert.match(await exported(14), /TimeControl "1\/1209600"[^]*1\. 32-28 19-23 \*/);
});

test("a Frisian set-up keeps its count of king moves", async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const player = await Client.hello(server);
  const { game } = await player.ok("create", { variant: "frisian", opponent: "local", fen: "W:W33,K47:BK4,12:+0+347" });
  assert.match(await player.refused("illegal_move", "move", { game, ply: 0, move: "47-41" }), /three moves in a row/);
});
