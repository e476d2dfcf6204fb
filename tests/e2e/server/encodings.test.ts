import assert from "node:assert/strict";
import { test } from "node:test";
import { many_games, run_command } from "../support/archive";
import { http } from "../support/client";
import { own_server } from "../support/faults";

const game_of = (name: string) => `[White "${name}"]\n1. c3-d4 *\n`;
const cp1251 = Buffer.from(game_of("\xc1\xe5\xeb\xfb\xe5"), "latin1");

test("a code page that was guessed is named, and one that was given or is Unicode is not", async (t) => {
  const server = await own_server(t);
  const guess = async (body: Buffer | string, query = "") =>
    (await http(server, `/api/v1/import${query}`, { body })).body.guessed_encoding;
  assert.equal(await guess(cp1251), "WINDOWS-1251");
  assert.equal(await guess(cp1251, "?encoding=cp1251"), undefined);
  assert.equal(await guess(game_of("Белые")), undefined);
  assert.equal(await guess(game_of("plain")), undefined);

  for (const command of [
    ["pdn", "check", "-"],
    ["import", "--db", server.db, "-"],
  ]) {
    assert.match((await run_command(command, cp1251)).stderr, /guessed to be WINDOWS-1251.*--encoding/);
    assert.doesNotMatch((await run_command([...command, "--encoding", "cp1251"], cp1251)).stderr, /guessed/);
  }
});

test("the limit on an upload's games holds in an encoding that has to be named", async (t) => {
  const server = await own_server(t, { env: { CROWNHEAD_LIMITS_IMPORT_GAMES: "2" } });
  const upload = (count: number) =>
    http(server, "/api/v1/import?encoding=utf-16le", { body: Buffer.from(many_games(count), "utf16le") });
  assert.equal((await upload(2)).body.games.length, 2);
  assert.equal((await upload(3)).status, 413);
});
