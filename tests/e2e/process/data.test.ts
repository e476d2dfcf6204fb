// backup, restore, db check and the deleting of guests' games, through the real program.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { member, sign_in } from "../support/accounts";
import { resigned_game } from "../support/analysis";
import { many_games, run_command, sample_game } from "../support/archive";
import { Client, http, play, start_game } from "../support/client";
import { binary, Server, type ServerOptions } from "../support/server";

async function serve(t: TestContext, options?: ServerOptions): Promise<Server> {
  const server = await Server.start(options);
  t.after(() => server.close());
  return server;
}

const sql = (file: string, text: string) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 20000", file, text], { encoding: "utf8" }).trim();

async function succeeds(...words: string[]): Promise<string> {
  const { status, stdout, stderr } = await run_command(words);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

async function fails(cause: RegExp, ...words: string[]): Promise<void> {
  const { status, stdout, stderr } = await run_command(words);
  assert.equal(status, 1, stdout + stderr);
  assert.match(stdout + stderr, cause);
}

const status_of = async (server: Server, game: string) => (await http(server, `/api/v1/games/${game}`)).status;

test("a backup taken during play has every game acknowledged before it, and play goes on from it", async (t) => {
  const server = await serve(t);
  const table = await start_game(server);
  await play(table, "32-28 19-23");
  const busy = await Client.hello(server);
  const finished = [await resigned_game(busy, ["32-28"])];
  let backing_up = true;
  const playing = (async () => {
    while (backing_up) finished.push(await resigned_game(busy, ["32-28", "19-23"]));
  })();
  const before = [...finished];
  mkdirSync(join(server.dir, "copies"));
  const copy = (await succeeds("backup", "--db", server.db, join(server.dir, "copies"))).trim();
  backing_up = false;
  await playing;
  assert.match(copy, /copies\/x-\d{4}-\d\d-\d\d-\d{6}\.db$/);
  assert.match(await succeeds("db", "check", copy), /is sound/);
  assert.equal(readdirSync(join(server.dir, "copies")).length, 1);

  await play(table, "28x19");
  await fails(/Stop the server first/, "restore", "--db", server.db, copy);
  await server.kill();
  const kept = /kept as (.*)/.exec(await succeeds("restore", "--db", server.db, copy))![1];
  assert.equal(sql(kept, `SELECT ply FROM games WHERE id = '${table.game}'`), "3");

  await server.restart();
  for (const game of before) assert.equal(await status_of(server, game), 200);
  const white = await Client.hello(server, { token: table.white.token });
  assert.equal((await white.state(table.game)).ply, 2);
  await white.ok("move", { game: table.game, ply: 2, move: "28x19" });
});

test("a backup that runs out of room leaves the earlier one", async (t) => {
  const server = await serve(t);
  const copy = join(server.dir, "copy.db");
  await succeeds("backup", "--db", server.db, copy);
  const [earlier, names] = [readFileSync(copy), readdirSync(server.dir)];
  const result = spawnSync("bash", ["-c", 'ulimit -f 40; exec "$@"', "", binary, "backup", "--db", server.db, copy]);
  assert.equal(result.status, 1);
  assert.match(String(result.stderr), /^crownhead: Cannot back up/);
  assert.deepEqual([readFileSync(copy), readdirSync(server.dir)], [earlier, names]);
});

test("wrong files are refused with their cause, and nothing is made or changed", async (t) => {
  const server = await serve(t);
  await server.stop();
  const at = (name: string) => join(server.dir, name);
  writeFileSync(at("empty"), "");
  writeFileSync(at("letter"), "Dear member,\n".repeat(99));
  writeFileSync(at("cut"), readFileSync(server.db).subarray(0, 20_000));
  sql(at("other"), "CREATE TABLE recipes (name)");
  await succeeds("backup", "--db", server.db, at("newer"));
  sql(at("newer"), "PRAGMA user_version = 999");
  const before = readFileSync(server.db);

  const causes = {
    missing: /there is no file/,
    empty: /is empty/,
    letter: /not a database/,
    cut: /malformed|damaged/,
    other: /not a Crownhead database/,
    newer: /a newer Crownhead/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    await fails(cause, "restore", "--db", server.db, at(name));
    await fails(cause, "db", "check", "--db", at(name));
    await fails(cause, "backup", "--db", at(name), at("copy"));
  }
  await fails(/there is no folder/, "backup", "--db", server.db, at("nowhere/copy"));
  assert.deepEqual(readFileSync(server.db), before);
  assert.doesNotMatch(readdirSync(server.dir).join(), /missing|copy|partial|replaced/);
});

test("restore refuses a database that another program has open", async (t) => {
  const server = await serve(t);
  const copy = join(server.dir, "copy.db");
  await succeeds("backup", "--db", server.db, copy);
  await server.stop();
  const shell = spawn("sqlite3", [server.db]);
  t.after(() => shell.kill());
  shell.stdin.write("SELECT count(*) FROM games;\n");
  await once(shell.stdout, "data");
  await fails(new RegExp(`process ${shell.pid} has the database open`), "restore", "--db", server.db, copy);
});

test("a damaged game is named, keeps its backup from a plain restore, and can be removed", async (t) => {
  const server = await serve(t);
  const player = await Client.hello(server);
  const games = [];
  for (let i = 0; i < 3; i++) games.push(await resigned_game(player, ["32-28", "19-23"]));
  await server.restart();
  sql(server.db, `UPDATE games SET moves = x'2081' WHERE id != '${games[1]}'`);
  const named = new RegExp(`^game ${games[0]} is damaged: at ply 1.*\ngame ${games[2]} is damaged.*\nReplayed 3 games`);
  await fails(named, "db", "check", "--db", server.db);

  const [copy, restored] = [join(server.dir, "copy.db"), join(server.dir, "restored.db")];
  await succeeds("backup", "--db", server.db, copy);
  await fails(/nothing was changed/, "restore", "--db", restored, copy);
  await succeeds("restore", "--db", restored, copy, "--allow-damaged-games");

  for (const db of [server.db, restored]) {
    for (const game of [games[0], games[2]]) await succeeds("admin", "remove-game", "--db", db, game);
    assert.match(await succeeds("db", "check", "--db", db), /Replayed 1 game\. The database is sound/);
  }
  assert.equal(await status_of(server, games[0]), 404);
});

test("a file that lacks a table fails the check, and no flag restores it", async (t) => {
  const server = await serve(t);
  const [copy, target] = [join(server.dir, "copy.db"), join(server.dir, "restored.db")];
  await succeeds("backup", "--db", server.db, copy);
  sql(copy, "DROP TABLE sessions");
  await fails(/lacks the table sessions[^]*restore a backup/, "db", "check", copy);
  await fails(
    /lacks the table sessions[^]*nothing was changed/,
    "restore",
    "--db",
    target,
    "--allow-damaged-games",
    copy,
  );
  assert.ok(!readdirSync(server.dir).includes("restored.db"));
});

test("a backup of an older format is restored as it is, and the server upgrades it and keeps a copy", async (t) => {
  const server = await serve(t);
  await server.stop();
  const old = join(server.dir, "old.db");
  copyFileSync(new URL("../../data/formats/4.sqlite", import.meta.url), old);
  await succeeds("restore", "--db", server.db, old);
  await server.restart();
  assert.equal((await sign_in(server, "alice")).status, 200);
  assert.deepEqual((await http(server, "/api/v1/games/running")).body.moves, ["32-28", "19-23", "28x19"]);
  assert.equal(sql(`${server.db}.format-4`, "PRAGMA user_version"), "4");
});

test("what root makes in the service's folder is the service's", { skip: process.getuid?.() !== 0 }, async (t) => {
  const { dir } = await serve(t);
  const folder = join(dir, "service");
  const [db, copy, service] = [join(folder, "s.db"), join(dir, "copy.db"), 4242];
  mkdirSync(folder);
  chownSync(folder, service, service);
  const check_owners = () => {
    for (const name of readdirSync(folder)) assert.equal(statSync(join(folder, name)).uid, service, name);
  };

  assert.equal((await run_command(["import", "--db", db, "-"], sample_game)).status, 0);
  check_owners();
  copyFileSync(new URL("../../data/formats/3.sqlite", import.meta.url), copy);
  for (const words of [["restore", copy], ["admin", "mute", "alice"], ["backup", copy], ["db", "check"], ["export"]]) {
    await succeeds(...words, "--db", db);
    check_owners();
  }
});

test("guests' games go after guest_game_days, also from under a spectator, and all others stay", async (t) => {
  const server = await serve(t);
  const guest = await Client.hello(server, { name: "Passer-by" });
  const old = await resigned_game(guest, ["32-28"]);
  const uploads = (await http(server, "/api/v1/import", { body: many_games(45) })).body.games;
  const exported = await resigned_game(await Client.hello(server), ["31-27"]);
  const pdn = (await http(server, `/api/v1/games/${exported}.pdn`)).body;
  assert.match((await run_command(["import", "--db", server.db, "-"], pdn)).stdout, /1 already in the archive/);
  const members = await resigned_game(await member(server, "alice"), ["32-28"]);
  const running = (await start_game(server)).game;
  const recent = await resigned_game(await Client.hello(server), ["32-28"]);
  const age = (days: number, games: string) =>
    sql(server.db, `UPDATE guest_games SET since = since - ${days} * 86400 WHERE game IN (SELECT number ${games})`);
  age(29, "FROM games");
  age(2, `FROM games WHERE id != '${recent}'`);
  // It is the last to go.
  age(-0.5, `FROM games WHERE id = '${old}'`);

  await server.restart({ env: { CROWNHEAD_GUEST_GAME_DAYS: "30" } });
  const spectator = await Client.hello(server);
  // On a slow machine it may be gone already.
  if ((await spectator.request("watch", { game: old })).type === "ok")
    await spectator.next("removed", ({ game }) => game === old);

  for (const game of [old, uploads[0].id, uploads[44].id]) assert.equal(await status_of(server, game), 404);
  assert.deepEqual(sql(server.db, "SELECT id FROM games ORDER BY number").split("\n"), [
    exported,
    members,
    running,
    recent,
  ]);
  assert.equal(sql(server.db, "SELECT count(*) FROM players WHERE name = 'Passer-by'"), "0");
  assert.deepEqual((await Client.hello(server, { token: guest.token })).player, guest.player);
  assert.match(await succeeds("db", "check", "--db", server.db), /is sound/);
});
