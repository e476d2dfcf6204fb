// What an operator sees of a server: its settings, its log and its end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { member, password, sign_in } from "../support/accounts";
import { many_games, run_command, start_command } from "../support/archive";
import { Client, http, play, start_game } from "../support/client";
import { lock } from "../support/faults";
import { eventually } from "../support/page_checks";
import { binary, Server, type ServerOptions } from "../support/server";

async function start(t: TestContext, options: ServerOptions = {}): Promise<Server> {
  const server = await Server.start(options);
  t.after(() => server.close());
  return server;
}

test("config prints what is in force, a bad file stops the start, and a good one names the address to share", async (t) => {
  const { dir } = await start(t);
  const file = join(dir, "club.toml");
  const flags = ["--config", file, "--port", "0", "--db", join(dir, "club.db")];
  writeFileSync(file, '\uFEFFport = 9000\r\npublic_url = "https://club.example"\r\n');
  const { stdout } = await run_command(["config", ...flags]);
  assert.match(stdout, /^port = 0 {2}# from --port$/m);
  assert.match(stdout, /^public_url = "https:\/\/club.example" {2}# from .*club.toml, line 2$/m);

  const serving = start_command(["serve", ...flags]);
  await once(serving.child.stdout, "data");
  serving.child.kill();
  assert.match(
    (await serving.ended).stdout,
    /127\.0\.0\.1:\d+\/\nThe address to share is https:\/\/club.example\/\nTo make the first admin, open https:\/\/club.example\/setup#\w+\n$/,
  );

  writeFileSync(file, "\nmember_only = true\n");
  for (const command of ["config", "serve"]) {
    const { status, stderr } = await run_command([command, ...flags]);
    assert.equal(status, 1);
    assert.match(stderr, /line 2: .*"member_only".*nearest is "members_only"/);
  }
});

test("config refuses what serve would, and a start that fails says so in the log's format", async () => {
  assert.match((await run_command(["config", "--role", "gateway"])).stderr, /needs NATS/);
  const { status, stderr } = await run_command(["serve", "--port", "0", "--role", "gateway", "--log-format", "json"]);
  assert.equal(status, 1);
  assert.match(JSON.parse(stderr).message, /needs NATS/);
});

test("each command that reads the settings names the one that a variable meant, and runs all the same", async (t) => {
  const { db, dir } = await start(t);
  const env = { ...process.env, CROWNHEAD_BD: "other.db", CROWNHEAD_COLOUR_SCHEME: "hunter2" };
  const run = (...words: string[]) => spawnSync(binary, [...words, "--db", db], { cwd: dir, env, encoding: "utf8" });
  const doubt = 'The variable "CROWNHEAD_BD" is ignored. The nearest setting is CROWNHEAD_DB.';
  for (const words of [["config"], ["backup", "copy.db"], ["db", "check"], ["export"]]) {
    const { status, stderr } = run(...words);
    assert.equal(status, 0, stderr);
    assert.ok(stderr.includes(doubt) && !stderr.includes("COLOUR"), stderr);
  }
  assert.match(
    run("config").stdout,
    /^# The variable "CROWNHEAD_COLOUR_SCHEME" is ignored\. No setting has a name like it\.$/m,
  );
  const failed_start = run("serve", "--port", "0");
  assert.equal(failed_start.status, 1);
  assert.ok(failed_start.stderr.includes(doubt), failed_start.stderr);
});

test("the JSON log tells the start, the operator's commands and the stop, and holds no secret", async (t) => {
  const flags = ["--log-format", "json", "--log-level", "debug"];
  const server = await start(t, { flags, env: { CROWNHEAD_MEMBER_ONLY: "true", CROWNHEAD_PRIVATE: "true" } });
  const alice = await member(server, "alice");
  const guest = await Client.hello(server, { name: '","level":"error' });
  const { game, invite } = await alice.ok("create", { variant: "english", private: true, invite_only: true });
  await http(server, `/api/v1/games/${game}?token=${guest.token}`, { token: alice.token });
  await sign_in(server, "alice", "a wrong guess");
  await run_command(["admin", "mute", guest.player.id, "--db", server.db]);
  await server.stop();

  const lines = server.stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.ok(lines.every(({ time }) => new Date(time).toISOString() === time));
  const told = lines.map(({ level, message }) => `${level} ${message}`).join("\n");
  for (const line of [
    /^info Started crownhead \d.*x\.db/m,
    /^warning .*"CROWNHEAD_MEMBER_ONLY" is ignored.*CROWNHEAD_MEMBERS_ONLY/m,
    /^warning .*"CROWNHEAD_PRIVATE" is ignored.*CROWNHEAD_PRIVATE_GAMES/m,
    /^debug HTTP 401 to 127.0.0.1 for POST \/api\/v1\/sessions$/m,
    /^info Operator: "","level":"error" \(\w+\) is muted/m,
    /^info Stopping on SIGTERM/m,
  ]) {
    assert.match(told, line);
  }
  for (const secret of [alice.token, guest.token, password, "a wrong guess", game, invite]) {
    assert.ok(!server.stderr.includes(secret), secret);
  }
});

test("SIGTERM tells the clients and ends a search and an import, and play goes on after the restart", async (t) => {
  const server = await start(t);
  const table = await start_game(server);
  const { game, white, black } = table;
  await play(table, "32-28 19-23");
  const token = white.token;
  const upload = http(server, "/api/v1/import", { token, body: many_games(20_000) }).catch(() => null);
  const own_games = async () => (await http(server, `/api/v1/games?player=${white.player.id}`, { token })).body.games;
  await eventually(async () => (await own_games()).length > 1, true);
  await white.ok("create", { variant: "canadian", opponent: "bot", level: 10, color: "black" });

  await server.stop();
  await upload;
  assert.deepEqual([await white.closed, await black.closed], [1001, 1001]);
  assert.ok(!existsSync(`${server.db}.sock`));
  await server.restart();
  await (await Client.hello(server, { token })).ok("move", { game, ply: 2, move: "28x19" });
});

test("SIGTERM does not wait for a locked database, and what was acknowledged is kept", async (t) => {
  const server = await start(t);
  const table = await start_game(server);
  const { game, white, black } = table;
  await play(table, "32-28 19-23");
  const unlock = await lock(server);
  const waiting = white.request("move", { game, ply: 2, move: "28x19" }).catch(() => null);
  await server.stop().finally(unlock);
  assert.notEqual((await waiting)?.type, "ok");
  assert.equal(await black.closed, 1001);
  assert.match(server.stderr, /Stopped with work unfinished/);
  await server.restart();
  assert.deepEqual((await http(server, `/api/v1/games/${game}`)).body.moves, ["32-28", "19-23"]);
});
